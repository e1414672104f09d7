import { checkCount } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import { checkSeed, type Seed } from '../../basics/generator.js'
import type { Game } from '../../engine.js'
import { rulesFor, undeclaredSecret, type Rules } from '../../simulator.js'
import type { Ban } from '../bots/ban.js'
import { checkPolicy, findPolicy, type Policy } from '../policies.js'
import { checkListener } from '../progress.js'
import type { SubjectOptions } from '../subject.js'
import { checkTotal, goalOf, type Goal, type GoalOptions, type Total } from './goal.js'
import { solveLimits } from './solve-limit-error.js'
import { UnsolvableError } from './unsolvable-error.js'

export const DEFAULT_TOLERANCE = 0.001

/** How far a solve has come. The total is not known until the two are equal. */
export interface SolveProgress {
  /** The states found so far. */
  states: number
  /** Those whose moves have all been tried. */
  explored: number
}

/** What decides best play. */
export interface BestPlayOptions extends GoalOptions {
  /** For two players with secrets: the most `exploitability` that will do. The default is 0.001. */
  tolerance?: number
}

export const BEST_PLAY_OPTIONS = ['maximize', 'minimize', 'tolerance']

/** What {@link solve} takes. */
export interface SolveOptions<G extends Game = Game>
  extends SubjectOptions<G, SolveProgress>, BestPlayOptions {
  /** Solves the game as this policy plays it, in every seat. The default is `optimal`, which is best play. */
  policy?: string
}

/** The options of a solve, checked. */
export interface SolveJob {
  readonly rules: Rules
  readonly seed: Seed
  readonly policyName: string
  /** Absent for best play. */
  readonly policy: Policy | undefined
  /** Best play is then of the game in which one seat is under this ban. */
  readonly ban?: Ban
  readonly total: Total | undefined
  readonly tolerance: number
  readonly maxStates: number
  readonly onProgress?: (progress: SolveProgress) => void
}

export function solveJob<G extends Game>(
  game: G,
  options: SolveOptions<G>,
  usualMaxStates?: number,
): SolveJob {
  const {
    config,
    seed = 0,
    policy = 'optimal',
    tolerance = DEFAULT_TOLERANCE,
    maxStates,
    onProgress,
  } = options
  const rules = rulesFor(game, config)
  if (!(Number.isFinite(tolerance) && tolerance > 0)) {
    throw new ConfigError(
      'options.tolerance',
      `must be a number above 0, such as 0.001, not ${quote(tolerance)}.`,
    )
  }
  return {
    rules,
    seed: checkSeed(seed),
    policyName: checkPolicy(game, policy).name,
    policy: findPolicy(game, policy),
    total: checkTotal(rules, options),
    tolerance,
    maxStates: checkMaxStates(rules, maxStates, usualMaxStates),
    onProgress: checkListener(onProgress),
  }
}

/** What the job's players play for, as far as can be told before they have played. */
export function goalIn({ total, rules }: SolveJob): Goal {
  return total ? goalOf(total) : rules.players === 1 ? 'win' : 'payoff'
}

export function checkGoal({ rules, total, policy }: SolveJob): void {
  if (rules.players === 2 && total !== undefined && policy === undefined) {
    throw new UnsolvableError(
      'players',
      `two players play for their payoffs, not for ${quote(total.name)}. Leave the goal out, or name a policy, or use simulate.`,
    )
  }
  const undeclared = policy === undefined ? undeclaredSecret(rules) : undefined
  if (undeclared !== undefined) throw new UnsolvableError('secrets', undeclared)
}

function checkMaxStates({ game }: Rules, maxStates: unknown, usual: number = solveLimits.states): number {
  if (maxStates !== undefined) return checkCount('maxStates', maxStates)
  return game.ticksPerSecond === undefined ? usual : solveLimits.realTimeStates
}
