import { defineComponent } from '../engine/index.js'

/**
 * A hit box of `width` × `height` px around a `Position`, which falls at `gravity` px/s² if it has a `Velocity`. With
 * `dropsThrough: 1` one-way platforms do not hold it.
 *
 * `movement` writes the rest in each tick: how far it `moved`, and on which side a tile `blocked` it (-1, 0 or 1, so
 * `blockedY` is 1 on a floor).
 */
export const Body = defineComponent('Body', {
  width: 1,
  height: 1,
  gravity: 0,
  maxFallSpeed: Infinity,
  dropsThrough: 'u8',
  movedX: 0,
  movedY: 0,
  blockedX: 'i32',
  blockedY: 'i32',
})
