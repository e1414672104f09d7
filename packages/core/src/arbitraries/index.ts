export { emojiZorkConfig } from './emoji-zork-config.js'
export { crystalClimbConfig } from './crystal-climb-config.js'
export { newMoonConfig } from './new-moon-config.js'
export { playthrough, reachableMatch, type Playthrough, type PlaythroughOptions } from './playthrough.js'
