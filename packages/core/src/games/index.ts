export * from './crystal-climb/index.js'
export * from './emoji-zork/index.js'
export { createNewMoon, newMoon } from './new-moon/index.js'
export type { OrbKind } from './new-moon/orb-kinds.js'
