import { defineComponent } from '../engine/index.js'

/** A body that projectiles hit. A shot takes one of its `hitsLeft`, a piercing shot all. At 0, shots pass through. */
export const Target = defineComponent('Target', { hitsLeft: 1 })
