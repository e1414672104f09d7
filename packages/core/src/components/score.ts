import { defineComponent } from '../engine/index.js'

/** A running total, which `scoring` adds to. */
export const Score = defineComponent('Score', { points: 0 })
