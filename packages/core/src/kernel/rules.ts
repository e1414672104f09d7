import { quote } from '../basics/errors.js'
import type { Seed } from '../basics/generator.js'
import { isCount } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { completeGame } from '../schema/check-game.js'
import { checkJson } from '../schema/config/check-json.js'
import { resolveConfig, throwConfigError } from '../schema/config/resolve-config.js'
import { receivers, TODAY, type Edition } from '../schema/edition.js'
import { checkFields, STATE_KINDS } from '../schema/fields.js'
import type { Game, RunnableGame } from '../schema/game.js'
import { Answers } from './answers.js'
import { SMALLEST_CAPACITY } from './arena.js'
import { GameData } from './data.js'
import { Layout } from './layout.js'
import type { Use } from './memory.js'
import { MoveTable } from './move-table.js'

/** A game with one config: all that can be worked out once and shared by its matches. */
export class Rules {
  readonly game: RunnableGame
  readonly config: unknown
  readonly configText: string
  readonly edition: Edition
  readonly players: number
  readonly layout: Layout
  readonly moves: MoveTable
  readonly answers = new Answers()
  // Copied from the game, whose shape and frozen lists V8 reads slowly.
  readonly systems: RunnableGame['systems']
  /** By system, whether it has nothing to do while no message waits. */
  readonly onlyReceives: readonly boolean[]
  readonly toAct: RunnableGame['toAct']
  /** Whether its state or its moves keep anything from a seat. Private events show only as they are emitted. */
  readonly hasSecrets: boolean
  /** `alone[seat]` is `[seat]`. */
  readonly alone: readonly (readonly number[])[]
  /** As results name them. One in `perPlayer` stands once a seat, as `seats.0.tricks`. */
  readonly tallyNames: readonly string[]
  /** The most entities that its matches have needed room for, so that later ones do not have to grow into it. At 0, images have no columns. */
  capacity: number
  /** Whether a rule has been seen to ask. From then on each move keeps its start, to be run again from there. */
  asks: boolean
  /** The front as setup finds it, once a match has started. */
  firstWords: Int32Array | undefined = undefined
  /** By path, what its matches have been seen to do with secret bags and lists that are no piles. */
  readonly uses = new Map<string, Use>()
  private sharedData: GameData | undefined

  constructor(game: RunnableGame, config: unknown, edition: Edition) {
    this.game = game
    this.config = config
    this.configText = JSON.stringify(config)
    this.edition = edition
    this.players = countPlayers(game, config)
    this.alone = Array.from({ length: this.players }, (_, seat) => [seat])
    const fields = typeof game.state === 'function' ? game.state({ config }) : (game.state ?? {})
    checkFields('state', fields, STATE_KINDS)
    this.layout = new Layout(fields, this.players, game.components)
    this.capacity = game.components.length > 0 ? SMALLEST_CAPACITY : 0
    this.moves = new MoveTable(game, config, this.layout)
    this.systems = [...game.systems]
    this.onlyReceives = this.systems.map((system) => receivers.has(system))
    this.toAct = game.toAct
    this.asks = game.asks === true
    this.hasSecrets = this.layout.hasSecrets || this.moves.moves.some(({ secret }) => secret)
    this.tallyNames = this.layout.tallies.map(({ path }) =>
      path.slice('state.'.length).replace(/\[(\d+)\]/, '.$1'),
    )
  }

  /** Data that was built without a draw is the same for every seed, and is built once if it can be shared. */
  dataFor(seed: Seed): GameData {
    if (this.sharedData?.serves(seed)) return this.sharedData
    const data = new GameData(this.game.data?.bind(this.game), this.config, seed)
    if (data.canBeShared) this.sharedData = data
    return data
  }

  /** How another's matches differ from these, if they do. */
  differenceFrom(other: Rules): 'game' | 'config' | undefined {
    if (other.game !== this.game) return 'game'
    return other.configText === this.configText ? undefined : 'config'
  }
}

function countPlayers(game: RunnableGame, config: unknown): number {
  const players = typeof game.players === 'function' ? game.players({ config }) : (game.players ?? 1)
  if (!isCount(players, 1) || players > limits.players) {
    throw new RangeError(`A game has from 1 to ${grouped(limits.players)} "players", not ${quote(players)}.`)
  }
  if (players > 1 && game.toAct === undefined && !(game.asks && game.moves === undefined)) {
    throw new TypeError(`A game for ${players} players needs "toAct", which says whose turn it is.`)
  }
  return players
}

const CONFIGS_KEPT_PER_GAME = 16
const cache = new WeakMap<Game, { whole: RunnableGame; byConfig: Map<string, Rules> }>()

/** The rules of `game` with `config` laid over its default. Throws a `ConfigError` for a bad config. */
export function rulesFor(game: Game, config?: unknown, edition = TODAY): Rules {
  let known = cache.get(game)
  if (known === undefined) {
    known = { whole: completeGame(game), byConfig: new Map() }
    cache.set(game, known).set(known.whole, known)
  }
  if (config !== undefined) checkJson(config, throwConfigError)
  const { whole, byConfig } = known
  const text = config === undefined ? '{}' : JSON.stringify(config)
  const key = edition === TODAY ? text : `${edition.format}${text}`
  let rules = byConfig.get(key)
  if (rules === undefined) {
    rules = new Rules(
      whole,
      resolveConfig(whole.config, config === undefined ? {} : config, throwConfigError),
      edition,
    )
    const [oldest] = byConfig.keys()
    if (byConfig.size === CONFIGS_KEPT_PER_GAME) byConfig.delete(oldest)
    byConfig.set(key, rules)
  }
  return rules
}
