import type { Container, PointData } from 'pixi.js'
import type { ListenOptions } from '../listen.js'
import { connectedGamepads } from './gamepad.js'

export interface AimOptions extends ListenOptions {
  /** The stage's canvas, or an element that lies exactly over it. */
  element: HTMLElement
  /** The container that holds the game's world, under any camera. */
  view: Pick<Container, 'toLocal'>
  /** Which stick of a gamepad aims. The default is the right one. */
  stick?: 'left' | 'right'
}

/** Where the player points, by mouse, finger or stick: whichever moved last. */
export interface Aim {
  /** The pointer in the game's world. It is absent until the pointer has moved, and once a stick has taken over. */
  point(): PointData | undefined
  /**
   * The direction from `origin`, clockwise from the right, as a whole number below `steps`: an argument for a move. It
   * stays as it was when nothing points.
   */
  angleFrom(origin: PointData, options?: { steps?: number }): number
}

/** A stick that springs back wobbles round its centre, which must not turn the aim. */
const LEAST_LEAN = 0.5

/** Starts following the pointer over an element. A finger that is on a button or a pad inside it does not aim. */
export function createAim({ element, view, stick = 'right', signal }: AimOptions): Aim {
  /** On the screen, so that a pointer at rest goes on aiming truly while the camera moves. */
  let pointer: PointData | undefined
  let turns = 0

  function track({ clientX: x, clientY: y, target }: PointerEvent): void {
    const control = (target as Element).closest('button, [data-held]')
    if (control === null || control === element) pointer = { x, y }
  }
  element.addEventListener('pointerdown', track, { signal })
  element.addEventListener('pointermove', track, { signal })

  function turnTo(x: number, y: number): void {
    if (x !== 0 || y !== 0) turns = Math.atan2(y, x) / (2 * Math.PI)
  }

  function point(): PointData | undefined {
    for (const pad of connectedGamepads()) {
      const [x = 0, y = 0] = pad?.axes.slice(stick === 'left' ? 0 : 2) ?? []
      if (Math.hypot(x, y) < LEAST_LEAN) continue
      pointer = undefined
      // A stick leans on the screen, against which the view may be turned.
      const [from, to] = [view.toLocal({ x: 0, y: 0 }), view.toLocal({ x, y })]
      turnTo(to.x - from.x, to.y - from.y)
    }
    if (pointer === undefined) return undefined
    const { left, top } = element.getBoundingClientRect()
    return view.toLocal({ x: pointer.x - left, y: pointer.y - top })
  }

  return {
    point,
    angleFrom(origin, { steps = 360 } = {}) {
      if (!(Number.isSafeInteger(steps) && steps > 0)) {
        throw new RangeError(`steps must be a whole number from 1, not ${steps}.`)
      }
      const target = point()
      if (target) turnTo(target.x - origin.x, target.y - origin.y)
      return (Math.round(turns * steps) + steps) % steps
    },
  }
}
