import { checkOptions } from '../../basics/check-options.js'
import type { ActionOf, Game } from '../../engine.js'
import type { WithPolicy } from '../policies.js'
import type { Stage } from '../readings.js'
import { subjectOf, type Subject } from '../subject.js'
import type { Goal } from './goal.js'
import { BEST_PLAY_OPTIONS, solveJob, type SolveJob, type SolveOptions } from './job.js'
import { findLines, type SolverLine } from './line.js'
import { Solution } from './solution.js'
import { FIRST_RUNNING } from './state-graph.js'
import { winnable } from './values.js'

/**
 * What {@link solve} found. With a `policy`, every figure covers only what that policy can reach. With two players, a
 * win is an ending that pays seat 0 more than seat 1.
 */
export interface SolveResult<G extends Game = Game> extends Subject<G> {
  /** What `value` measures. */
  goal: Goal
  /** The win chance, seat 0's expected payoff, or the expected total. */
  value: number
  /** The mean of what each seat could gain by a best response, which also bounds the error of `value`. `null` for a policy. */
  exploitability: number | null
  players: number
  /** Whether the game has secret fields, moves or answers. If not, best play sees the whole state. */
  secrets: boolean
  /** Whether several seats can be to act at once. Where their order can matter, each is as likely to be first. */
  simultaneous: boolean
  /** For one player, the best there is, whatever the goal. */
  winChance: number
  /** How many different states a running match can be in. */
  states: number
  /** The highest score of any win, with the luckiest draws. `null` also if it reads a tally with too many totals to try. */
  bestScore: number | null
  /** The fewest actions of any win, with the luckiest draws. `null` exactly when the game cannot be won. */
  shortestWin: number | null
  /** How many states are still running but can no longer be won. */
  deadEnds: number
  /** For a game that cannot be won: the furthest stage that can be reached, and the highest score there. `null` as `bestScore` is. */
  failsAt: { stage: Stage | null; score: number } | null
  /** A shortest line of play that shows each figure. */
  lines: Record<'bestScore' | 'shortestWin' | 'deadEnd' | 'failsAt', SolverLine<ActionOf<G>> | null>
}

/**
 * Finds what a game is worth by trying every action and every draw. Throws a `SolveLimitError` if it is too large, and
 * an `UnsolvableError` if it is of a kind that has no such answer.
 */
export function solve<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<SolveOptions<G>, G, Name> = {},
): SolveResult<G> {
  checkOptions(options, ['config', 'seed', 'policy', 'maxStates', 'onProgress', ...BEST_PLAY_OPTIONS])
  const job = solveJob(game, options as SolveOptions<G>)
  return summarise(job, new Solution(job))
}

export function summarise<G extends Game>(job: SolveJob, { exploration, play }: Solution): SolveResult<G> {
  const { rules, seed, policy, policyName } = job
  const { graph, measure } = exploration
  const canWin = winnable(graph)
  let deadEnds = 0
  for (let state = FIRST_RUNNING; state < graph.states; state++) deadEnds += 1 - canWin[state]
  const shown = findLines(exploration, deadEnds === 0 ? undefined : canWin.indexOf(0, FIRST_RUNNING))
  const line = (name: keyof typeof shown) => (shown[name]?.line ?? null) as SolverLine<ActionOf<G>> | null
  const { gains, winChance } = play.start()
  return {
    ...subjectOf<G>(rules, seed, policyName),
    goal: measure.goal,
    value: measure.valueOf(gains),
    exploitability: policy === undefined ? play.exploitability : null,
    players: rules.players,
    secrets: rules.hasSecrets || exploration.sights !== undefined,
    simultaneous: exploration.isSimultaneous,
    winChance,
    states: graph.runningStates,
    bestScore: shown.bestScore?.score ?? null,
    shortestWin: shown.shortestWin?.line.steps.length ?? null,
    deadEnds,
    failsAt: shown.failsAt ? { stage: shown.failsAt.stage, score: shown.failsAt.score } : null,
    lines: {
      bestScore: line('bestScore'),
      shortestWin: line('shortestWin'),
      deadEnd: line('deadEnd'),
      failsAt: line('failsAt'),
    },
  }
}
