export { bindEntities, type EntityBinding } from './bind-entities.js'
export { createEventPlayer, type EventPlayer } from './event-player.js'
export { bindKeys, isGameKey } from './keys.js'
export { createStage, type Stage } from './stage.js'
