import { defineComponent } from '../engine/index.js'

/**
 * A body that projectiles hit. A shot takes one of its `hitsLeft`, a piercing shot all, even of `Infinity`. At 0, shots
 * pass through, so raise it for a target that outlasts its first hit.
 */
export const Target = defineComponent('Target', { hitsLeft: 1 })
