import type { ConfigOf, Game } from '../../engine.js'
import type { Progress } from '../progress.js'
import type { Goal } from '../solve/goal.js'
import type { BestPlayOptions } from '../solve/job.js'
import type { Subject, SubjectOptions } from '../subject.js'
import type { Axis, AxisValue } from './axis.js'

/** What `sweep` takes. */
export interface SweepOptions<G extends Game = Game> extends SubjectOptions<G, Progress>, BestPlayOptions {
  /** One or two of: a range such as `'levels.4.milestone=120..160:10'`, a list such as `'maxHealth=3,5,8'`, or `{ path, values }`. */
  vary: string | Axis | readonly (string | Axis)[]
  /** A win chance from 0 to 1, or a value of the goal. The result's `nearest` is the point that comes closest. */
  target?: number
  /** Simulates each point with this many runs. Without it each point is solved. */
  runs?: number
  /** The default is `optimal` for solving and `random` for simulating. */
  policy?: string
  /** As for `simulate`. */
  maxSteps?: number
}

/** One row of a sweep's table. */
export interface SweepPoint {
  /** One for each axis. */
  values: AxisValue[]
  /** As `solve`'s: the win chance, seat 0's payoff or a total. When simulated, it is the mean. */
  value: number
  /** Exact when solved; the win rate when simulated. */
  winChance: number
  /** That of the win rate. Only when simulated. */
  interval: [low: number, high: number] | null
  /** Only when simulated. */
  meanScore: number | null
  /** Only when solved. */
  states: number | null
  /** Only when solved for best play. */
  exploitability: number | null
  /** Only when solved, and the point can be won. */
  bestScore: number | null
}

/** A sweep's table. Its `config` is the one before any value was varied. */
export interface SweepResult<G extends Game = Game> extends Subject<G> {
  /** What each point's `value` measures. */
  goal: Goal
  method: 'solve' | 'simulate'
  runs: number | null
  target: number | null
  axes: Axis[]
  /** The last axis varies fastest. */
  points: SweepPoint[]
  /** The first of the points nearest to `target`, with its place in `points` and its whole config. */
  nearest: (SweepPoint & { index: number; config: ConfigOf<G> }) | null
}
