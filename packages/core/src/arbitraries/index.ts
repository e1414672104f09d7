export { emojiZorkConfig } from './emoji-zork-config.js'
export { crystalClimbConfig } from './crystal-climb-config.js'
