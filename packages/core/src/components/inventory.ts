import { defineComponent } from '../engine/index.js'

/** Marks an entity that `inventory` may give items to: a player, a chest, a room. */
export const Inventory = defineComponent('Inventory')
