import { Position, type MatchOf } from '@orrery/core'
import type { Aim, Buttons } from '@orrery/pixi'
import type { PointData } from 'pixi.js'
import { Cannon, LEAN_PER_TICK, MAX_LEAN, type default as gallery } from './game.ts'

/** Turns the barrel by the keys, or towards the pointer. A shot that is asked for meanwhile waits until it is there. */
export function createGunner({ world }: MatchOf<typeof gallery>, aim: Aim) {
  let pointer: PointData | undefined
  let mark: PointData | undefined
  let isShotDue = false

  function leanToGo(): number {
    if (!mark) return 0
    const cannon = world.only(Cannon)
    const { x, y } = world.get(cannon, Position)
    const wanted = (mark.x - x) / Math.max(y - mark.y, 1)
    return Math.max(-MAX_LEAN, Math.min(MAX_LEAN, wanted)) - world.get(cannon, Cannon).lean
  }

  return {
    /** Where the pointer has sent the barrel, until a key takes over. */
    get mark() {
      return mark
    },
    action: ({ held, pressed }: Buttons<'left' | 'right' | 'fire'>) => {
      // A mouse at rest must not pull the barrel back from where the keys took it.
      const point = aim.point()
      const hasMoved = point?.x !== pointer?.x || point?.y !== pointer?.y
      if (hasMoved && (!isShotDue || pressed.fire)) mark = pointer = point
      if (held.left !== held.right) mark = undefined
      isShotDue ||= pressed.fire
      const toGo = leanToGo()
      // A little over half a turn, so that the barrel never swings to and fro.
      if (Math.abs(toGo) > 0.6 * LEAN_PER_TICK) return toGo < 0 ? 'left' : 'right'
      if (!isShotDue) return held.left === held.right ? 'wait' : held.left ? 'left' : 'right'
      isShotDue = false
      return 'fire'
    },
  }
}
