import { defineComponent } from '../../index.js'

/** How far the player has come. The player is the one entity that has it. */
export const Progress = defineComponent('Progress', { level: 'i32', bombsPulled: 0 })
