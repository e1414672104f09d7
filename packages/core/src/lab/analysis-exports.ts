export { chooseAction, PolicyError, policyNames } from './policies.js'
