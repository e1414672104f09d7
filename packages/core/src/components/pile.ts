import { defineComponent } from '../engine/index.js'

/**
 * `count` like things in the bag or deck of `holder`, for `draw`. What `kind` stands for is up to the game. A count,
 * unlike one entity a thing, gives the solver no states that differ only in which of them was drawn.
 */
export const Pile = defineComponent('Pile', { holder: 'entity', kind: 'i32', count: 0 })
