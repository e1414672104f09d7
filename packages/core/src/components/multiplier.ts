import { defineComponent } from '../engine/index.js'

/** `scoring` multiplies the points that this entity gains by `factor`. */
export const Multiplier = defineComponent('Multiplier', { factor: 1 })
