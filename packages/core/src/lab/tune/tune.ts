import type { Game } from '../../engine.js'
import type { Interval } from '../intervals.js'
import type { WithPolicy } from '../policies.js'
import { checkListener } from '../progress.js'
import { workAlone } from '../rounds.js'
import type { RunOptions } from '../simulate/runner.js'
import type { Subject } from '../subject.js'
import type { Axis, AxisValue } from '../sweep/axis.js'
import { TunePlan } from './tune-plan.js'

/** What {@link tune} takes. */
export interface TuneOptions<G extends Game = Game> extends RunOptions<G> {
  /** Up to 50 axes, as for `sweep`: `'hp=40..70'`. */
  vary: string | Axis | readonly (string | Axis)[]
  /**
   * A value for any of `winRate`, the mean `steps`, `score` or tally, a seat's payoff (`seats.0`), or the share of runs
   * that get to a stage (`stages.3`).
   */
  targets: Readonly<Record<string, number>>
  /** How near is near enough, by target. The default is 2% of it, or 0.02 for a share, and less near 0 and 1. */
  within?: Readonly<Record<string, number>>
  /** The runs of the last measurement, and the most that one config gets. Without it a small game is solved, and another gets 5,000. */
  runs?: number
  /** The default is `optimal` for a small game and no `runs`, and otherwise `random`. */
  policy?: string
}

/** What {@link tune} found. Its `config` is the whole tuned one, or the nearest if the targets were not reached. */
export interface TuneResult<G extends Game = Game> extends Subject<G> {
  /** The search found every figure `within` its target, and the interval of the fresh runs does not deny it. */
  reached: boolean
  /** By target, from seeds that the search never used: those that `simulate` plays with the same `runs` and `seed`. */
  measured: Record<string, number>
  /** The 95% interval of each. A solved figure is both its ends. */
  intervals: Record<string, Interval>
  /** The search's rough figures for the config that it began with: the given one, moved on to the axes. */
  before: Record<string, number>
  /** `from` is `null` for a key that is new. */
  changes: { path: string; from: AxisValue | null; to: AxisValue }[]
  targets: Record<string, number>
  within: Record<string, number>
  fingerprint: string
  method: 'solve' | 'simulate'
  /** Behind `measured`. */
  runs: number | null
  /** All the work, with the last measurement. */
  spent: { configs: number; runs: number }
}

/**
 * Finds a config that meets the targets, and changes as little as it can: few values, each by a small part of its range.
 * The search is guided by a model, so on a rugged game it can miss a config that exists.
 */
export function tune<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<TuneOptions<G>, G, Name>,
): TuneResult<G> {
  return workAlone(new TunePlan(game, options as TuneOptions<G>), checkListener(options.onProgress))
}
