import type { Game } from '../../engine.js'
import type { Interval } from '../intervals.js'
import type { Counts } from '../simulate/result.js'
import type { RunOptions } from '../simulate/runner.js'
import type { Goal } from '../solve/goal.js'
import type { Subject } from '../subject.js'

/** What `balance` takes. With `maximize` or `minimize`, that total stands in for the payoff. */
export interface BalanceOptions<G extends Game = Game> extends RunOptions<G> {
  /** For usual play, and again for each move that is banned or forced. The default is 1,000. */
  runs?: number
  /** The bot in every seat. Without one it trains a bot, on 40 games for each run. In real time the default is `random`. */
  policy?: string
  /** Strategies to play against each other, for `matchups`. */
  policies?: readonly string[]
  /** Tests only these, such as `'buy'` with each of its cards, or `'buy:sword'`. The default is all. */
  moves?: readonly string[]
  /** The bots that `skill` has beside `random` and `policy`: `[]` skips it. The default is those of
 `mcts:5`, `mcts:20` and `mcts:100` that are quick for the game's length. */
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
 * - `dead`: it loses nothing, the bot seldom picks the move, and a seat that is made to does worse, even than by passing.
 * - `spare`: it loses under a tenth and under 5 points, though the move is no bad one. Another may do the same job.
 * - `trap`: it does better.
 * - `untried`: the bot never picked the move, or never could, so only `forced` says what it is worth.
 * - `unclear`: there were too few runs to tell.
 */
export type Verdict = 'must-have' | 'useful' | 'dead' | 'spare' | 'trap' | 'untried' | 'unclear'

/** `change` is the payoff of a seat that may not use the move, unless nothing else is legal, less its usual payoff. */
export interface MoveBalance extends Comparison {
  /** A move, `cast`, or a move with its first argument, `cast:strike`. */
  action: string
  /** How often it is chosen when it is legal. */
  share: number
  /** At how many choices it was legal. */
  legal: number
  /** The change in the payoff of a seat that makes the move at its first two chances. */
  forced: Comparison
  /**
   * For a move that the bot shuns, where a move without arguments is legal beside it: what taking it at the first two
   * chances gains over that one, while all other seats pass. It tells a useless card from one that is only outshone.
   */
  overPassing: (Comparison & { pass: string }) | null
  /** `null` for a move without which the game cannot go on. */
  verdict: Verdict | null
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

/** A policy in each seat in turn, with its rival in the others. A lone player only plays the same seeds as its rival. */
export interface Matchup extends Rung {
  rival: string
  /** Over what the rival gets in its place. */
  gain: Comparison
}

export interface Finding {
  topic: 'outcome' | 'bot' | 'strategies' | 'seats' | 'skill' | 'moves' | 'length'
  /** Whether it names something to mend. */
  alarm: boolean
  headline: string
  /** The figures behind it, with their intervals. */
  text: string
}

/** What `balance` found. The counts are those that `simulate` gives for the same options. */
export interface BalanceResult<G extends Game = Game> extends Subject<G>, Omit<Counts, 'byPolicy'> {
  fingerprint: string
  /** What payoffs and changes measure. A lone player's game that is never won, lost or paid is measured by its score. */
  goal: Goal
  /** The same in words: `win rate`, in which a draw is a share of a win, `mean payoff`, `mean score` and so on. */
  measure: string
  /** In plain words: the win rate or the seats' edge, then the alarms from the gravest, and then the rest. */
  findings: Finding[]
  /** `edge` is the seat's payoff less the mean of all seats. */
  seats: (Counts['seats'][number] & { edge: Comparison })[]
  /** From `random` up. */
  skill: Rung[]
  /** Each of `policies` against each other. */
  matchups: Matchup[]
  /** If it trained its bot: on how many games, and how that does against `random` and the game's own policies. */
  trained: { games: number; matchups: Matchup[] } | null
  /** From the most missed to the least. */
  moves: MoveBalance[]
  /** How many comparisons were allowed for. */
  comparisons: number
}
