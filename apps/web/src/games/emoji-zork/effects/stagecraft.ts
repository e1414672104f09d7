import type { Hud } from '../hud/index.ts'
import type { Moment } from '../moment.ts'
import type { Scene } from '../scene/index.ts'
import type { Host } from '../types.ts'
import type { Animator } from './animator.ts'

/** What every effect works with. `now()` is the moment after the step, which is already drawn. */
export interface Stagecraft extends Animator {
  readonly host: Host
  readonly hud: Hud
  readonly scene: Scene
  readonly now: () => Moment
}

export const SHAKE: Keyframe[] = [0, -7, 6, -5, 3, 0].map((px) => ({ translate: `${px}px 0` }))

export const POP: Keyframe[] = [
  { scale: 0.3, opacity: 0 },
  { scale: 1.15, opacity: 1, offset: 0.25 },
  { scale: 1, opacity: 1, offset: 0.8 },
  { scale: 1, opacity: 0 },
]

export const RISE: Keyframe[] = [
  { translate: '0 0', opacity: 0 },
  { opacity: 1, offset: 0.1 },
  { opacity: 1, offset: 0.75 },
  { translate: '0 -1.2em', opacity: 0 },
]

/** A sideways offset that dies away as `t` goes from 0 to 1. */
export const tremble = (t: number) => 9 * Math.sin(t * 22) * (1 - t)
