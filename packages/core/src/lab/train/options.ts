import type { ConfigInputOf, Game, Seed, TrainedBot } from '../../engine.js'
import type { Interval } from '../intervals.js'
import type { Progress } from '../progress.js'
import type { Goal, GoalOptions } from '../solve/goal.js'
import type { Subject } from '../subject.js'

/** What `train` takes. It stops at the first of `seconds` and `games`, and with neither after a minute. */
export interface TrainOptions<G extends Game = Game> extends GoalOptions {
  seconds?: number
  /** Without `seconds`, the same seed gives the same bot, on any number of threads. */
  games?: number
  config?: ConfigInputOf<G>
  /** The default is 0. */
  seed?: Seed
  /** An earlier bot to go on from. */
  from?: TrainedBot
  /** A game that is still going after this many steps is a draw, or a loss for a lone player. The default is 5,000. */
  maxSteps?: number
  /** Called now and then while it works. What it throws stops the work. */
  onProgress?: (progress: TrainProgress) => void
}

/** `done` and `total` count games or, where time runs out first, seconds. */
export interface TrainProgress extends Progress {
  games: number
  curve: CurvePoint[]
  /** Of the curve, as far as is known. */
  measure: string
  /** The best so far, once there is one. */
  bot: TrainedBot | undefined
}

/** How the bot did after so many games of this training. */
export interface CurvePoint {
  games: number
  /** Against `random` and each of the game's own policies, from every seat. A lone player has one result, with no rival. */
  results: { rival: string | null; runs: number; value: number; interval: Interval }[]
}

/** What `train` gives. */
export interface TrainResult<G extends Game = Game> extends Omit<Subject<G>, 'policy'> {
  /** The best that it met. */
  bot: TrainedBot
  curve: CurvePoint[]
  /** The place in `curve` at which that bot was tried. */
  best: number
  /** What the curve's values measure. A lone player's game that is never won, lost or paid is played for its score. */
  goal: Goal
  /** The same in words: `win rate`, `mean payoff`, `mean score` and so on. */
  measure: string
}
