import { quote } from '../basics/errors.js'
import type { Seed } from '../basics/generator.js'
import { isCount } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import type { SharedStorage } from './entity-store.js'
import { checkFields, STATE_KINDS } from '../schema/fields.js'
import { Layout } from './layout.js'
import { QueryIndex } from './query-index.js'
import { SMALLEST_CAPACITY } from './state-buffer.js'
import { planState, type StatePlan } from './state-plan.js'
import { playMove } from './behind-actions.js'
import { completeGame } from '../schema/check-game.js'
import { checkJson } from '../schema/config/check-json.js'
import { resolveConfig, throwConfigError } from '../schema/config/resolve-config.js'
import { GameData } from './data.js'
import type { Game, RunnableGame } from '../schema/game.js'
import { idleWithoutMessages } from '../schema/message.js'
import { MoveTable } from './move-table.js'
import { isWide } from './random-move.js'

/** A game with one config: all that can be worked out once and shared by its matches. */
export class Rules {
  readonly game: RunnableGame
  readonly config: unknown
  readonly configText: string
  readonly players: number
  readonly plan: StatePlan
  readonly storage: SharedStorage
  readonly moves: MoveTable
  readonly systems: RunnableGame['systems']
  /** 1 if the first system would only play the move, which the step then does itself. */
  readonly firstSystem: number
  /** By system, 1 if it only answers messages. */
  readonly waitsForMessages: readonly number[]
  /** Whether its moves may have too many actions to list at every step. */
  readonly hasWideMoves: boolean
  /** Whether its state or its moves keep anything from a seat. Private events show only as they are emitted. */
  readonly hasSecrets: boolean
  /** `alone[seat]` is `[seat]`. */
  readonly alone: readonly (readonly number[])[]
  private sharedData: GameData | undefined

  constructor(game: RunnableGame, config: unknown) {
    this.game = game
    this.config = config
    this.configText = JSON.stringify(config)
    this.players = countPlayers(game, config)
    this.alone = Array.from({ length: this.players }, (_, seat) => [seat])
    const fields = typeof game.state === 'function' ? game.state({ config }) : (game.state ?? {})
    checkFields('state', fields, STATE_KINDS)
    this.plan = planState(fields, this.players)
    const layout = new Layout(game.components, this.plan)
    this.storage = { layout, index: new QueryIndex(layout), capacity: SMALLEST_CAPACITY }
    this.moves = new MoveTable(game, config)
    this.systems = [...game.systems]
    this.firstSystem = this.systems[0] === playMove ? 1 : 0
    this.waitsForMessages = this.systems.map((system) => (idleWithoutMessages.has(system) ? 1 : 0))
    this.hasWideMoves = isWide(this.moves)
    this.hasSecrets =
      this.plan.fields.some(({ secret }) => secret) || this.moves.moves.some(({ rules }) => rules.secret)
  }

  /** Data that was built without a draw is the same for every seed, and is built once if it can be shared. */
  dataFor(seed: Seed): GameData {
    if (this.sharedData?.serves(seed)) return this.sharedData
    const data = new GameData(this.game.data?.bind(this.game), this.config, seed)
    if (data.canBeShared) this.sharedData = data
    return data
  }
}

function countPlayers(game: RunnableGame, config: unknown): number {
  const players = typeof game.players === 'function' ? game.players({ config }) : (game.players ?? 1)
  if (!isCount(players, 1) || players > limits.players) {
    throw new RangeError(`A game has from 1 to ${grouped(limits.players)} "players", not ${quote(players)}.`)
  }
  if (players > 1 && game.toAct === undefined) {
    throw new TypeError(`A game for ${players} players needs "toAct", which says whose turn it is.`)
  }
  return players
}

const CONFIGS_KEPT_PER_GAME = 16
const cache = new WeakMap<Game, { whole: RunnableGame; byConfig: Map<string, Rules> }>()

/** The rules of `game` with `config` laid over its default. Throws a `ConfigError` for a bad config. */
export function rulesFor(game: Game, config?: unknown): Rules {
  let known = cache.get(game)
  if (known === undefined) {
    known = { whole: completeGame(game), byConfig: new Map() }
    cache.set(game, known).set(known.whole, known)
  }
  if (config !== undefined) checkJson(config, throwConfigError)
  const { whole, byConfig } = known
  const key = config === undefined ? '{}' : JSON.stringify(config)
  let rules = byConfig.get(key)
  if (rules === undefined) {
    rules = new Rules(
      whole,
      resolveConfig(whole.config, config === undefined ? {} : config, throwConfigError),
    )
    const [oldest] = byConfig.keys()
    if (byConfig.size === CONFIGS_KEPT_PER_GAME) byConfig.delete(oldest)
    byConfig.set(key, rules)
  }
  return rules
}
