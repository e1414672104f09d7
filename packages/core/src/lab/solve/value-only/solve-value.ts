import { checkOptions } from '../../../basics/check-options.js'
import type { Game } from '../../../engine.js'
import { subjectOf } from '../../subject.js'
import { assuming, type Assumptions } from '../assumptions.js'
import { checkGoal, solveJob, type SolveJob, type SolveOptions } from '../job.js'
import { Measure } from '../measure.js'
import { Solution } from '../solution.js'
import { SolveLimitError, solveLimits } from '../solve-limit-error.js'
import type { SolveResult } from '../solve.js'
import { UnsolvableError } from '../unsolvable-error.js'
import { GROWN, Oracle } from './oracle.js'
import { Search } from './search.js'
import { ValueTable } from './value-table.js'

/** What {@link solveValue} found. */
export interface SolvedValue<G extends Game = Game> extends Pick<
  SolveResult<G>,
  'game' | 'seed' | 'config' | 'policy' | 'goal' | 'value' | 'players' | 'simultaneous'
> {
  /** How many states it worked out. One that it forgot and worked out again counts again. */
  visits: number
}

/**
 * Finds the `value` that `solve` does, and nothing else, in games hundreds of times as large. The game must have no
 * secrets and no loops. `maxStates` limits the `visits`, to 2,000,000,000 by default.
 */
export function solveValue<G extends Game>(
  game: G,
  options: NoInfer<Omit<SolveOptions<G>, 'policy' | 'tolerance'>> = {},
): SolvedValue<G> {
  checkOptions(options, ['config', 'seed', 'maxStates', 'onProgress', 'maximize', 'minimize'])
  const job = solveJob(game, options, solveLimits.visits)
  if (job.rules.hasSecrets) {
    throw new UnsolvableError(
      'secrets',
      'it has secrets, which solveValue would let every seat see. Use solve.',
    )
  }
  checkGoal(job)
  return assuming(job, (assumptions) =>
    assumptions.sum || assumptions.orderMatters ? throughGraph<G>(job) : findValue<G>(job, assumptions),
  )
}

/** Only a graph of the whole game shows which totals a score can meet, and has room for a draw of the seat that moves. */
function throughGraph<G extends Game>(job: SolveJob): SolvedValue<G> {
  const { rules, seed, policyName, total } = job
  try {
    const { exploration, play } = new Solution({
      ...job,
      maxStates: Math.min(job.maxStates, solveLimits.states),
    })
    const { measure, graph, isSimultaneous } = exploration
    return {
      ...subjectOf<G>(rules, seed, policyName),
      goal: measure.goal,
      value: measure.valueOf(play.start().gains),
      players: rules.players,
      simultaneous: isSimultaneous,
      visits: graph.runningStates,
    }
  } catch (error) {
    const isTooLarge = error instanceof SolveLimitError && ['states', 'memory'].includes(error.reason)
    if (!isTooLarge || job.maxStates <= solveLimits.states) throw error
    const tallies = rules.tallyNames.join(', ')
    throw total?.of === 'score'
      ? new UnsolvableError(
          'tally',
          `the score reads a tally, and the game is too large to try every total. Name the tally itself as the goal: ${tallies}.`,
        )
      : new UnsolvableError(
          'players',
          'both seats may act at once, and the game is too large for solve. Use simulate.',
        )
  }
}

function findValue<G extends Game>(job: SolveJob, assumptions: Assumptions): SolvedValue<G> {
  const { rules, seed, policyName } = job
  const measure = new Measure(rules, assumptions)
  const table = new ValueTable()
  let visits = 0
  let gains: number | undefined
  // A world that has grown needs a new search, which soon catches up by the table.
  while (gains === undefined) {
    const oracle = new Oracle(job, measure, assumptions)
    const search = new Search(job, oracle, table)
    search.visits = visits
    try {
      gains = search.run()
      oracle.settle()
    } catch (error) {
      if (error !== GROWN) throw error
    }
    visits = search.visits
  }
  measure.checkRivalry()
  job.onProgress?.({ states: visits, explored: visits })
  const value = measure.goal === 'win' ? Math.min(1, gains + 0) : measure.valueOf(gains)
  return {
    ...subjectOf<G>(rules, seed, policyName),
    goal: measure.goal,
    value,
    players: rules.players,
    simultaneous: false,
    visits,
  }
}
