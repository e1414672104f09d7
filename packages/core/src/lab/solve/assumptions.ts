import type { Total } from './goal.js'
import type { SolveJob } from './job.js'
import type { Simulator } from '../../simulator.js'
import { readScore } from '../readings.js'
import { ScoreSum } from './tallies/score-sum.js'
import { TallyWatch, type TallyMask } from './tallies/tallies.js'

/** What a search takes for granted, and only play can disprove. */
export interface Assumptions {
  readonly goal: Total | 'win' | 'payoff'
  /** The tallies that are part of a state, since their totals have turned out to matter. */
  readonly kept: TallyMask
  /** Where the goal is the score, and that has read another tally. */
  readonly sum?: ScoreSum
  /** For a game with no declared secret: whether its questions may hide something, once one has been met that might. */
  readonly questionsHide?: boolean
  /** Whether it can matter which of two seats that may both act is the quicker. Chance then decides that. */
  readonly orderMatters?: boolean
}

export class Disproved extends Error {
  constructor(readonly better: Assumptions) {
    super()
  }
}

export function keeping(assumptions: Assumptions, tallies: TallyMask): Disproved {
  return new Disproved({ ...assumptions, kept: assumptions.kept | tallies, sum: undefined })
}

/** Begins `search` again whenever what it assumed is disproved. */
export function assuming<Result>(
  { rules, total }: SolveJob,
  search: (assumptions: Assumptions) => Result,
): Result {
  let assumptions: Assumptions = { goal: total ?? (rules.players === 1 ? 'win' : 'payoff'), kept: 0 }
  for (;;) {
    try {
      return search(assumptions)
    } catch (error) {
      if (!(error instanceof Disproved)) throw error
      assumptions = error.better
    }
  }
}

/** The simulator stands at an ending. Gives the tallies that the goal's score has read. */
export function checkEnding(assumptions: Assumptions, simulator: Simulator): TallyMask {
  const { goal, kept, sum } = assumptions
  // A lone player who is paid, as at blackjack, has no win chance to speak of.
  if (goal === 'win' && simulator.status === 'ended' && simulator.payoff(0) !== 1)
    throw new Disproved({ ...assumptions, goal: 'payoff' })
  if (typeof goal === 'string' || goal.of !== 'score' || simulator.rules.tallyNames.length === 0) return 0
  const watch = new TallyWatch(simulator, kept)
  watch.call(readScore)
  if (watch.read !== 0 && sum === undefined)
    throw new Disproved({ ...assumptions, sum: new ScoreSum(simulator, kept) })
  return watch.read
}
