import { defineComponent } from '../engine/index.js'

/** Takes `blocks` off every hit, but lowers none below `floor`. The floor never raises a weaker hit. */
export const Armour = defineComponent('Armour', { blocks: 0, floor: 0 })
