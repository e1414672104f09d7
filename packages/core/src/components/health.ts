import { defineComponent } from '../engine/index.js'

/** Hearts or lives. `combat` keeps `current` between 0 and `max`; what 0 means is up to the game. */
export const Health = defineComponent('Health', { current: 1, max: 1 })
