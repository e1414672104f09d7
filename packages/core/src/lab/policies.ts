import type { Chance } from '../engine/chance.js'
import { checkOptions } from '../engine/check-options.js'
import { didYouMean } from '../engine/did-you-mean.js'
import { ConfigError, IllegalActionError, messageOf, quote } from '../engine/errors.js'
import { runnable, type Game, type PolicyContext } from '../engine/game.js'
import type { Match } from '../engine/match.js'

export type Policy = (context: PolicyContext) => string

/** A policy threw, or chose an action that is not legal. */
export class PolicyError extends Error {
  override readonly name = 'PolicyError'
  readonly policy: string

  constructor(policy: string, problem: string, options?: { cause?: unknown }) {
    super(`Policy ${quote(policy)} ${problem}`, options)
    this.policy = policy
  }
}

const random: Policy = ({ legalActions, chance }) => chance.pick(legalActions)

/** The policies that need no solver: `random`, then the game's own, which may replace it. */
export function policiesOf(game: Game): Map<string, Policy> {
  return new Map([['random', random], ...Object.entries(runnable(game).policies ?? {})])
}

/** What the Lab takes as `policy` for a game: `random`, the game's own, and `optimal`. */
export function policyNames(game: Game): string[] {
  return [...new Set([...policiesOf(game).keys(), 'optimal'])]
}

/** Gives `undefined` for `optimal`, which only the solver can play. */
export function findPolicy(game: Game, name: unknown): Policy | undefined {
  const names = policyNames(game)
  if (typeof name === 'string' && names.includes(name)) return policiesOf(game).get(name)
  const hint = (typeof name === 'string' && didYouMean(name, names)) || ` It has: ${names.join(', ')}.`
  throw new ConfigError('options.policy', `${game.id} has no policy ${quote(name)}.${hint}`)
}

/** Asks a policy, and gives the place of its choice among the first `count` of `legal`. */
export function askPolicy(
  name: string,
  policy: Policy,
  context: PolicyContext,
  legal: readonly string[] = [...context.legalActions],
  count = legal.length,
): number {
  let action: string
  try {
    action = policy(context)
  } catch (cause) {
    throw new PolicyError(name, `failed: ${messageOf(cause)}`, { cause })
  }
  for (let place = 0; place < count; place++) if (legal[place] === action) return place
  const listed = legal.slice(0, count).join(', ')
  throw new PolicyError(name, `chose ${quote(action)}, but the legal actions are: ${listed}.`)
}

/** The action that `random` or one of the game's own policies would play now. The match is not changed. */
export function chooseAction<Action extends string>(
  match: Match<Action>,
  options: { policy: string; chance: Chance },
): Action {
  checkOptions(options, ['policy', 'chance'])
  const policy = findPolicy(match.game, options.policy)
  if (policy === undefined) {
    throw new ConfigError(
      'options.policy',
      '"optimal" needs a solver: use createSolver(game).odds(match).best.',
    )
  }
  const legalActions = match.legalActions()
  if (legalActions.length === 0) throw new IllegalActionError(options.policy, 'match-over')
  const context = {
    legalActions: [...legalActions],
    config: match.config,
    chance: options.chance,
    get view() {
      return match.view()
    },
  }
  return legalActions[askPolicy(options.policy, policy, context)]
}
