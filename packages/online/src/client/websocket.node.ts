export { default } from 'ws'
