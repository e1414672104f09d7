import { checkOptions } from '../basics/check-options.js'
import { didYouMean } from '../basics/did-you-mean.js'
import { ConfigError, IllegalActionError, messageOf, quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped } from '../basics/limits.js'
import type { ActionOf, Chance, ConfigOf, Game, Match, PolicyContext, ViewOf } from '../engine.js'
import { actorIn, checkGame, runnable, simulatorOf, type NamedPolicy, type Seated } from '../simulator.js'
import { Mcts } from './bots/mcts.js'
import { checkTotal, type GoalOptions } from './solve/goal.js'

export interface PolicyInput extends PolicyContext, Seated {}
export type Policy = (context: PolicyInput) => string

/** A policy by its name, or a function like those in a game's `policies`. */
type PolicyOption<G extends Game, Name extends string> =
  | NamedPolicy<G, Name>
  | ((context: PolicyContext<ActionOf<G>, ViewOf<G>, ConfigOf<G>> & Seated) => ActionOf<G>)

/** Options as a function takes them: with the game's own policy names, and with a function allowed in place of one. */
export type WithPolicy<Options, G extends Game, Name extends string> = NoInfer<
  Omit<Options, 'policy' | 'policies'>
> & {
  [Key in keyof Options & ('policy' | 'policies')]?: Key extends 'policy'
    ? PolicyOption<NoInfer<G>, Name>
    : readonly PolicyOption<NoInfer<G>, Name>[]
}

/** A policy that was asked for, checked. Results give its `name`. */
export type Chosen = { readonly name: string } & (
  | { readonly kind: 'random' | 'function'; readonly policy: Policy }
  | { readonly kind: 'search'; readonly playouts: number }
  | { readonly kind: 'optimal' }
)

/** A policy threw, or chose an action that is not legal. */
export class PolicyError extends Error {
  override readonly name = 'PolicyError'
  readonly policy: string

  constructor(policy: string, problem: string, options?: { cause?: unknown }) {
    super(`Policy ${quote(policy)} ${problem}`, options)
    this.policy = policy
  }
}

const DEFAULT_PLAYOUTS = 1000
const MOST_PLAYOUTS = 10_000_000
const ACTIONS_QUOTED = 100
const CHOICE_OPTIONS = ['policy', 'chance', 'player', 'maximize', 'minimize']

const random: Policy = ({ legalActions, chance }) => chance.pick(legalActions)

/** The policies that are functions: `random`, then the game's own, which may replace it. */
export function policiesOf(game: Game): Map<string, Policy> {
  return new Map([['random', random], ...Object.entries(runnable(game).policies ?? {})])
}

/** What the Lab takes as `policy` for a game: `random`, the game's own, `optimal` and, if it has turns, `mcts`. */
export function policyNames(game: Game): string[] {
  checkGame(game)
  const search = game.ticksPerSecond === undefined ? ['mcts'] : []
  return [...new Set([...policiesOf(game).keys(), 'optimal', ...search])]
}

export function checkPolicy(game: Game, given: unknown, path = 'options.policy'): Chosen {
  const names = policyNames(game)
  const functions = policiesOf(game)
  // Results name their policy, so a bot's figures would pass for those of best play.
  if (functions.has('optimal')) {
    throw new ConfigError(
      'policies.optimal',
      'the Lab keeps this name for best play. Give the policy another.',
    )
  }
  if (typeof given === 'function')
    return { kind: 'function', name: `${given.name || 'function'}()`, policy: given as Policy }
  const name = typeof given === 'string' ? given : ''
  const policy = functions.get(name)
  if (policy !== undefined && name === given)
    return { kind: policy === random ? 'random' : 'function', name, policy }
  if (name === 'optimal') return { kind: name, name }
  if (/^mcts(:|$)/.test(name)) return { kind: 'search', name, playouts: playoutsIn(name, game, path) }
  const hint = didYouMean(name, names) || ` It has: ${names.join(', ')}.`
  throw new ConfigError(path, `${game.id} has no policy ${quote(given)}.${hint}`)
}

function playoutsIn(name: string, game: Game, path: string): number {
  if (game.ticksPerSecond !== undefined) {
    const problem = `mcts plays games with turns, and ${game.id} runs in real time. It has: ${policyNames(game).join(', ')}.`
    throw new ConfigError(path, problem)
  }
  const playouts = name === 'mcts' ? DEFAULT_PLAYOUTS : Number(/^mcts:([1-9]\d*)$/.exec(name)?.[1])
  if (playouts <= MOST_PLAYOUTS) return playouts
  const problem = `mcts takes from 1 to ${grouped(MOST_PLAYOUTS)} playouts a move, as in "mcts:200", not ${quote(name)}.`
  throw new ConfigError(path, problem)
}

/** A policy whose every choice the solver can walk. It gives `undefined` for `optimal`. */
export function findPolicy(game: Game, given: unknown): Policy | undefined {
  const chosen = checkPolicy(game, given)
  if (chosen.kind !== 'search') return 'policy' in chosen ? chosen.policy : undefined
  const problem = `${chosen.name} samples its playouts, so it has no exact odds. Use simulate, or give sweep a number of runs.`
  throw new ConfigError('options.policy', problem)
}

export function callPolicy(name: string, policy: Policy, context: PolicyInput): string {
  try {
    return policy(context)
  } catch (cause) {
    throw new PolicyError(name, `failed: ${messageOf(cause)}`, { cause })
  }
}

export function notLegal(name: string, action: unknown, legal: readonly string[]): PolicyError {
  const more = legal.length > ACTIONS_QUOTED ? ` and ${grouped(legal.length - ACTIONS_QUOTED)} more` : ''
  const listed = legal.slice(0, ACTIONS_QUOTED).join(', ') + more
  return new PolicyError(name, `chose ${quote(action)}, but the legal actions are: ${listed}.`)
}

/** Asks a policy about a match. It gets a list and a view of its own, since it may sort them. */
export function askAbout<Action extends string>(
  { match, player = match.toAct[0] }: { match: Match<Action>; player?: number },
  name: string,
  policy: Policy,
  makeChance: () => Chance,
): Action {
  let chance: Chance | undefined
  let view: unknown
  let legalActions: string[] | undefined
  const action = callPolicy(name, policy, {
    player,
    config: match.config,
    get legalActions() {
      return (legalActions ??= match.legalActions({ player }))
    },
    get view() {
      return (view ??= match.view({ player }))
    },
    get chance() {
      return (chance ??= makeChance())
    },
  }) as Action
  if (match.refusal(action, { player }) === undefined) return action
  throw notLegal(name, action, match.legalActions({ player }))
}

/**
 * The action that a policy would play now for `player`, by default the first that is to act. `mcts` plays for the
 * seat's payoff, or for `maximize` or `minimize`. The match is not changed.
 */
export function chooseAction<Action extends string, View = unknown, Config = unknown>(
  match: Match<Action> & { view(): View; readonly config: Config },
  options: GoalOptions & {
    policy: string | NoInfer<(context: PolicyContext<Action, View, Config> & Seated) => Action>
    chance: Chance
    player?: number
  },
): Action {
  if (!hasMethod(match, 'legalActions'))
    throw new ConfigError('match', `must be a match, not ${quote(match)}.`)
  checkOptions(options, CHOICE_OPTIONS)
  const { chance } = options
  const player = actorIn(options, match.players, CHOICE_OPTIONS) ?? match.toAct[0]
  if (!hasMethod(chance, 'pick')) {
    throw new ConfigError('options.chance', `must be what createChance gives, not ${quote(chance)}.`)
  }
  const chosen = checkPolicy(match.game, options.policy)
  if (chosen.kind === 'optimal') {
    throw new ConfigError(
      'options.policy',
      '"optimal" needs a solver: use createSolver(game).odds(match).best.',
    )
  }
  if (!match.toAct.includes(player))
    throw new IllegalActionError(chosen.name, match.status === 'playing' ? 'not-your-turn' : 'match-over')
  const simulator = simulatorOf(match)
  const { rules } = simulator
  const total = checkTotal(rules, options)
  if (chosen.kind === 'search') {
    return new Mcts(rules, chosen.playouts, total).choose(simulator, player, chance).name as Action
  }
  if (chosen.kind === 'function') return askAbout({ match, player }, chosen.name, chosen.policy, () => chance)
  return (simulator.sample(player, chance) ?? simulator.stuck()).name as Action
}

function hasMethod(value: unknown, name: string): boolean {
  return isRecord(value) && typeof value[name] === 'function'
}
