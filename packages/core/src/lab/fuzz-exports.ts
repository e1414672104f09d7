export type { FuzzFailure } from './fuzz/failure.js'
export { fuzz } from './fuzz/fuzz.js'
export type { FuzzOptions, FuzzResult } from './fuzz/options.js'
