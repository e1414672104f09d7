import { defineComponent } from '../engine/index.js'

/** In px/s. `movement` moves every entity that has this, a `Position` and a `Body`. */
export const Velocity = defineComponent('Velocity', { x: 0, y: 0 })
