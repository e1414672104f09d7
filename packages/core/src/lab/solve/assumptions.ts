import { Simulator } from '../../simulator.js'
import type { Total } from './goal.js'
import type { SolveJob } from './job.js'
import { ScoreTerms } from './tallies.js'

/** What a search takes for granted, and only play can disprove. */
export interface Assumptions {
  readonly goal: Total | 'win' | 'payoff'
  /** Only for a game with a score and tallies. */
  readonly terms: ScoreTerms | undefined
  /** For a game with no declared secret: whether its questions may hide something, once one has been met that might. */
  readonly questionsHide?: boolean
}

export class Disproved extends Error {
  constructor(readonly better: Assumptions) {
    super()
  }
}

/** Begins `search` again whenever what it assumed is disproved. */
export function assuming<Result>(
  { rules, total }: SolveJob,
  terms: ScoreTerms | undefined,
  search: (assumptions: Assumptions) => Result,
): Result {
  let assumptions: Assumptions = { goal: total ?? (rules.players === 1 ? 'win' : 'payoff'), terms }
  for (;;) {
    try {
      return search(assumptions)
    } catch (error) {
      if (!(error instanceof Disproved)) throw error
      assumptions = error.better
    }
  }
}

export function firstTerms({ rules, seed }: SolveJob): ScoreTerms | undefined {
  const simulator = new Simulator(rules)
  if (rules.game.score === undefined || simulator.rules.tallyNames.length === 0) return undefined
  simulator.start(seed)
  return new ScoreTerms(simulator)
}

/** The simulator stands at an ending. */
export function checkEnding(assumptions: Assumptions, simulator: Simulator): void {
  const terms = assumptions.terms?.check(simulator)
  if (terms !== undefined) throw new Disproved({ ...assumptions, terms })
  // A lone player who is paid, as at blackjack, has no win chance to speak of.
  if (assumptions.goal === 'win' && simulator.status === 'ended' && simulator.payoff(0) !== 1) {
    throw new Disproved({ ...assumptions, goal: 'payoff' })
  }
}
