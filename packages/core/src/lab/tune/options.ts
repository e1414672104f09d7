import type { Game } from '../../engine.js'
import type { Interval } from '../intervals.js'
import type { RunOptions } from '../simulate/runner.js'
import type { Subject } from '../subject.js'
import type { Axis, AxisValue } from '../sweep/axis.js'

/** What `tune` takes. */
export interface TuneOptions<G extends Game = Game> extends RunOptions<G> {
  /** Up to 50 axes, as for `sweep`: `'hp=40..70'`. */
  vary: string | Axis | readonly (string | Axis)[]
  /**
   * A value for any of `winRate`, the mean `steps`, `score` or tally, a seat's payoff (`seats.0`), that of one of
   * the `policies` (`policy.witch`), or the share of runs that get to a stage (`stages.3`).
   */
  targets: Readonly<Record<string, number>>
  /** How near is near enough, by target. The default is 2% of it, or 0.02 for a share, and less near 0 and 1. */
  within?: Readonly<Record<string, number>>
  /** The runs that a likely config gets, or more if they cannot show that it meets the targets. Without it a small game is solved, and another gets 5,000. */
  runs?: number
  /** The default is `optimal` for a small game and no `runs`, and otherwise `random`. */
  policy?: string
  /** One for each seat, in place of `policy`. */
  policies?: readonly string[]
  /** Moves `policies` on by one seat with each run. */
  rotate?: boolean
}

/** What `tune` found. Its `config` is the whole tuned one, or the nearest if the targets were not reached. */
export interface TuneResult<G extends Game = Game> extends Subject<G> {
  /** Whether each of the `intervals` lies wholly `within` its target. */
  reached: boolean
  /** By target, from seeds that the search never used: those that `simulate` plays with this result's `runs` and `seed`. */
  measured: Record<string, number>
  /** The 95% interval of each. A solved figure is both its ends. */
  intervals: Record<string, Interval>
  /** The search's rough figures for the config that it began with: the given one, moved on to the axes. */
  before: Record<string, number>
  /** `from` is `null` for a key that is new. */
  changes: { path: string; from: AxisValue | null; to: AxisValue }[]
  targets: Record<string, number>
  within: Record<string, number>
  /** Stands for what the rules and the policies do. */
  fingerprint: string
  method: 'solve' | 'simulate'
  /** Behind `measured`. */
  runs: number | null
  /** All the work, with the last measurement. */
  spent: { configs: number; runs: number }
}
