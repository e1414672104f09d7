export { crystalClimb } from './crystal-climb/index.js'
export { emojiZork } from './emoji-zork/index.js'
export { createNewMoon, newMoon } from './new-moon/index.js'
export type { OrbKind } from './new-moon/orb.js'
