import { defineComponent } from '../engine/index.js'

/** The centre of an entity, in px. The origin is top left, and y grows downward. */
export const Position = defineComponent('Position', { x: 0, y: 0 })
