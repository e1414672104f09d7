import type { Game } from '../../engine.js'
import type { Interval } from '../intervals.js'
import type { WithPolicy } from '../policies.js'
import { checkListener } from '../progress.js'
import { workAlone } from '../rounds.js'
import type { Counts } from '../simulate/result.js'
import type { RunOptions } from '../simulate/runner.js'
import type { Goal } from '../solve/goal.js'
import type { Subject } from '../subject.js'
import { BalancePlan } from './balance-plan.js'

/** What {@link balance} takes. With `maximize` or `minimize`, that total stands in for the payoff. */
export interface BalanceOptions<G extends Game = Game> extends RunOptions<G> {
  /** For usual play, and again for each move that is banned. */
  runs: number
  /** The bot in every seat. The default is `mcts:20`, or `random` in real time. */
  policy?: string
  /** Tests only these, such as `'buy'` with each of its cards, or `'buy:sword'`. The default is all. */
  moves?: readonly string[]
  /** The bots that `skill` has beside `random` and `policy`: by default `mcts:5`, `mcts:20` and `mcts:100`. `[]` skips it. */
  ladder?: readonly string[]
}

/** A difference between two ways to play the same seeds. Its interval is widened for the number of such comparisons. */
export interface Comparison {
  change: number
  /** All the intervals of a result's comparisons hold together 95 times in 100. */
  interval: Interval
}

/**
 * - `must-have`: without it a seat loses a quarter of its usual payoff, or of the spread of a payoff that is no win rate.
 * - `useful`: it loses less than that.
 * - `dead`: it loses nothing, and the bot seldom picks the move or never can.
 * - `spare`: it loses under a tenth and under 5 points, though the bot picks the move. Another may do the same job.
 * - `trap`: it does better.
 * - `forced`: nothing else was ever legal beside it.
 * - `unclear`: there were too few runs to tell.
 */
export type Verdict = 'must-have' | 'useful' | 'dead' | 'spare' | 'trap' | 'forced' | 'unclear'

/** `change` is the payoff of a seat that may not use the move, unless nothing else is legal, less its usual payoff. */
export interface MoveBalance extends Comparison {
  /** A move, `cast`, or a move with its first argument, `cast:strike`. */
  action: string
  /** How often it is chosen when it is legal. */
  share: number
  /** At how many choices it was legal. */
  legal: number
  verdict: Verdict
}

/** A bot in each seat in turn, with `random` in the others. */
export interface Rung {
  policy: string
  /** At most 200 for a search. */
  runs: number
  payoff: number
  /** The 95% interval of `payoff`. */
  interval: Interval
  /** Over `random`. */
  gain: Comparison
}

export interface Finding {
  topic: 'outcome' | 'seats' | 'skill' | 'moves' | 'length'
  /** Whether it names something to mend. */
  alarm: boolean
  headline: string
  /** The figures behind it, with their intervals. */
  text: string
}

/** What {@link balance} found. The counts are those that `simulate` gives for the same options. */
export interface BalanceResult<G extends Game = Game> extends Subject<G>, Omit<Counts, 'byPolicy'> {
  fingerprint: string
  /** What payoffs and changes measure. A lone player's game that is never won, lost or paid is measured by its score. */
  goal: Goal
  /** The same in words: `win rate`, in which a draw is a share of a win, `mean payoff`, `mean score` and so on. */
  measure: string
  /** In plain words, with the alarms first. */
  findings: Finding[]
  /** `edge` is the seat's payoff less the mean of all seats. */
  seats: (Counts['seats'][number] & { edge: Comparison })[]
  /** From `random` up. */
  skill: Rung[]
  /** From the most missed to the least. */
  moves: MoveBalance[]
  /** How many comparisons were allowed for. */
  comparisons: number
}

/**
 * Is the game fair, is it luck, and which move is broken? It bans each move in turn for one seat, and plays the same
 * seeds again: the restricted play of Jaffe et al., AIIDE 2012.
 */
export function balance<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<BalanceOptions<G>, G, Name>,
): BalanceResult<G> {
  return workAlone(new BalancePlan(game, options as BalanceOptions<G>), checkListener(options.onProgress))
}
