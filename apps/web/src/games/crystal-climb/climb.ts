import type { EventOf, ViewOf } from '@orrery/core'
import type { crystalClimb } from '@orrery/core/games'
import type { ScreenHost } from '../../shell/index.ts'

export type Climb = typeof crystalClimb
export type ClimbHost = ScreenHost<Climb>
export type ClimbView = ViewOf<Climb>
export type ClimbEvent = EventOf<Climb>
export type SetPiece = ClimbView['setPieces'][number]
export type TimerKind = keyof ClimbView['timers']

/** What one frame is drawn from. */
export interface Moment {
  readonly view: ClimbView
  /** The time to animate by, in ticks with their fraction. It stands still under reduced motion. */
  readonly ambientTicks: number
}

export const TIMER_KINDS: readonly TimerKind[] = ['crystal', 'pendant']
export const ACHIEVEMENT = 'crystal-hunter'
