import { didYouMean } from '../basics/did-you-mean.js'
import { ConfigError, messageOf, quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped } from '../basics/limits.js'
import type { ActionOf, ConfigOf, Game, PolicyContext, Searching, TrainedBot, ViewOf } from '../engine.js'
import { checkGame, runnable, type NamedPolicy, type Seated, type Simulator } from '../simulator.js'
import { checkBot } from './train/bot-file.js'
import { trainedPlayer } from './train/trained-player.js'

export interface PolicyInput extends PolicyContext, Seated, Searching {}
export type Policy = (context: PolicyInput) => string

/** A policy by its name, a trained bot, or a function like those in a game's `policies`. */
type PolicyOption<G extends Game, Name extends string> =
  | NamedPolicy<G, Name>
  | TrainedBot
  | ((
      context: PolicyContext<ActionOf<G>, ViewOf<G>, ConfigOf<G>> &
        Seated &
        Searching<ActionOf<G>, ViewOf<G>>,
    ) => ActionOf<G>)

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
  | { readonly kind: 'bot'; readonly bot: TrainedBot; readonly slips: number }
  | { readonly kind: 'search'; readonly playouts: number; readonly playout: Chosen | undefined }
  | { readonly kind: 'level'; readonly name: Level }
  | { readonly kind: 'optimal' }
)

export function isOptimal({ kind }: Chosen): boolean {
  return kind === 'optimal'
}

export type Level = 'easy' | 'fair' | 'hard'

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
export const MOST_PLAYOUTS = 10_000_000
const DEEPEST_SEARCH = 4
const ACTIONS_QUOTED = 100

const random: Policy = ({ legalActions, chance }) => chance.pick(legalActions)

/** The policies that are functions: `random`, then the game's own, which may replace it. */
export function policiesOf(game: Game): Map<string, Policy> {
  const own = runnable(game).policies ?? {}
  const policies = new Map<string, Policy>().set('random', random)
  for (const name of Object.keys(own)) policies.set(name, own[name])
  return policies
}

/** What the Lab takes as `policy` for a game: `random`, the game's own, its `bot`, `optimal` and, if it has turns, `mcts`. */
export function policyNames(game: Game): string[] {
  checkGame(game)
  const search = game.ticksPerSecond === undefined ? ['mcts'] : []
  return [...new Set([...policiesOf(game).keys(), ...(game.bot ? ['bot'] : []), 'optimal', ...search])]
}

export function checkPolicy(game: Game, given: unknown, path = 'options.policy', depth = 0): Chosen {
  const functions = policiesOf(game)
  // Results name their policy, so a bot's figures would pass for those of best play.
  if (functions.has('optimal')) {
    throw new ConfigError(
      'policies.optimal',
      'the Lab keeps this name for best play. Give the policy another.',
    )
  }
  const searchBy = (playouts: number, playout: unknown, name?: string): Chosen => {
    checkTurns(game, path)
    if (depth === DEEPEST_SEARCH) throw new ConfigError(path, 'a search plays its playouts by itself.')
    const by = checkPolicy(game, playout ?? 'random', path, depth + 1)
    if (by.kind === 'optimal') throw new ConfigError(path, '"optimal" plays no playouts. It needs no search.')
    const isPlain = by.kind === 'random'
    name ??= `mcts:${playouts}${isPlain ? '' : `+${by.name}`}`
    return { kind: 'search', name, playouts, playout: isPlain ? undefined : by }
  }
  const name = typeof given === 'string' ? given : ''
  const policy = name === given ? functions.get(name) : given
  if (isSearch(policy)) return searchBy(policy.playouts, policy.playout, name || undefined)
  if (typeof policy === 'function') {
    const kind = policy === random ? 'random' : 'function'
    return { kind, name: name === given ? name : `${policy.name || 'function'}()`, policy: policy as Policy }
  }
  if (isRecord(given) || (name === 'bot' && game.bot !== undefined)) {
    const bot = name ? checkBot(game.bot, 'bot') : checkBot(given, path)
    return { kind: 'bot', name: name || (bot.name ?? `bot-${bot.checksum.slice(0, 4)}`), bot, slips: 0 }
  }
  if (name === 'optimal') return { kind: name, name }
  if (name === 'easy' || name === 'fair' || name === 'hard') {
    checkTurns(game, path, name)
    if (game.bot !== undefined) checkBot(game.bot, 'bot')
    return { kind: 'level', name }
  }
  const [, searchName, playout] = /^(mcts(?::[^+]*)?)(?:\+(.*))?$/.exec(name) ?? []
  if (searchName !== undefined) return searchBy(playoutsIn(searchName, path), playout, name)
  const names = policyNames(game)
  const hint = didYouMean(name, names) || ` It has: ${names.join(', ')}.`
  throw new ConfigError(path, `${game.id} has no policy ${quote(given)}.${hint}`)
}

/** What `search` gives, or the same as plain data. */
function isSearch(policy: unknown): policy is { playouts: number; playout?: unknown } {
  return typeof (policy as { playouts?: unknown } | null | undefined)?.playouts === 'number'
}

function checkTurns(game: Game, path: string, name = 'mcts'): void {
  if (game.ticksPerSecond === undefined) return
  const problem = `${name} plays games with turns, and ${game.id} runs in real time. It has: ${policyNames(game).join(', ')}.`
  throw new ConfigError(path, problem)
}

export function playoutsIn(name: string, path: string): number {
  const playouts = name === 'mcts' ? DEFAULT_PLAYOUTS : Number(/^mcts:([1-9]\d*)$/.exec(name)?.[1])
  if (playouts <= MOST_PLAYOUTS) return playouts
  const problem = `mcts takes from 1 to ${grouped(MOST_PLAYOUTS)} playouts a move, as in "mcts:200", not ${quote(name)}.`
  throw new ConfigError(path, problem)
}

/** By the context that the Lab gave a policy, the position that it is about. */
export const positions = new WeakMap<PolicyInput, Simulator>()

/** A policy whose every choice the solver can walk. It gives `undefined` for `optimal`. */
export function findPolicy(game: Game, given: unknown): Policy | undefined {
  const chosen = checkPolicy(game, given)
  if (chosen.kind === 'optimal') return undefined
  if ('policy' in chosen) return chosen.policy
  if (chosen.kind === 'bot') {
    return (context) => {
      const simulator = positions.get(context)!
      return trainedPlayer(chosen.bot, simulator.rules).choose(simulator, context.player, context.chance, 0)
        .name
    }
  }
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
