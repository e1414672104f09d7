import { defineComponent } from '../engine/index.js'

/** A stack of `count` like things that `holder` has, or nobody if it is 0. What `kind` stands for is up to the game. */
export const Item = defineComponent('Item', { holder: 'entity', kind: 0, count: 1 })
