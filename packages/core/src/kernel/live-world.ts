import { checkKeys } from '../basics/check-options.js'
import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { EntityStore, OUT_OF_ROOM } from './entity-store.js'
import { LiveState } from './live-state.js'
import { Header, Phase } from './state-buffer.js'
import type { Candidate } from './candidate.js'
import { ANY_EVENTS, audiences, copyOfEvent, type GameEvent } from '../schema/event.js'
import { Mailbox } from '../schema/message.js'
import { MatchChance } from './rule-chance.js'
import type { Rules } from './rules.js'
import { checkedSeats, endMatch } from './seats.js'
import { methodsOf, type WorldMethods } from './world-methods.js'
import { STATUSES, type Ending, type ReadonlyWorld, type Status, type World } from '../schema/world.js'

/** What a world keeps from rules. */
export class WorldCore {
  readonly rules: Rules
  readonly store: EntityStore
  readonly mailbox = new Mailbox()
  /** The action of the running step. */
  candidate: Candidate | undefined = undefined
  /** Where events go. Absent when nobody listens. */
  events: GameEvent[] | undefined = undefined
  /** Whether to refuse also what has always passed in play, such as an undeclared event. The fuzzer sets it. */
  strict = false
  /** Whether the match that ended last was given a winner or payoffs. It is no part of the state. */
  wasPaidOut = false

  constructor(rules: Rules) {
    this.rules = rules
    this.store = new EntityStore(rules.storage)
  }

  /** To be called after setup, a move and each system. */
  settle(): void {
    const { store } = this
    if (store.abandoned) throw OUT_OF_ROOM
    if (store.despawned.length === 0) return
    store.releaseDespawned()
    this.mailbox.keepOnly((target) => store.exists(target))
  }

  emit(event: GameEvent, options: { to?: unknown } | undefined): void {
    if (this.events !== undefined || options !== undefined || this.strict) this.record(event, options)
  }

  private record(event: GameEvent, options: { to?: unknown } | undefined): void {
    const to = options === undefined ? undefined : this.audience(options)
    if (this.strict) this.checkEvent(event)
    if (this.events === undefined) return
    const copy = copyOfEvent(event)
    if (to !== undefined) audiences.set(copy, to)
    this.events.push(copy)
  }

  end(ending: Ending): void {
    const { buffer } = this.store
    buffer.checkWritable('The world')
    if (buffer.words[Header.status] === 0) this.wasPaidOut = typeof ending !== 'string'
    endMatch(buffer, this.rules.plan, ending)
  }

  private audience(options: { to?: unknown }): number[] | undefined {
    if (typeof options === 'number')
      throw new TypeError(`To tell only one seat, write emit(event, { to: ${String(options)} }).`)
    checkKeys("emit's second argument", options, ['to'])
    // A seat that was misread as undefined must not tell everyone.
    return 'to' in options ? checkedSeats(options.to, this.rules.players, 'emit names a seat') : undefined
  }

  private checkEvent(event: unknown): void {
    this.store.buffer.checkWritable('The list of events')
    if (!isRecord(event) || typeof event.type !== 'string') {
      throw new TypeError(
        `emit takes an object with a type, as in emit({ type: 'rolled' }), not ${quote(event)}.`,
      )
    }
    const { events } = this.rules.game
    if (events === ANY_EVENTS || Object.hasOwn(events, event.type)) return
    throw new TypeError(
      `The event ${quote(event.type)} is not in the game's "events".${didYouMean(event.type, Object.keys(events))}`,
    )
  }
}

/** The world as rules see it. Its methods are its own closures, so that it can be destructured. */
export class LiveWorld {
  readonly world = this
  readonly state: LiveState
  readonly config: unknown
  readonly chance: MatchChance
  data: unknown = undefined
  action: unknown = undefined
  /** Absent only in a spectator's view. */
  player: number | undefined = 0
  readonly get: WorldMethods['get']
  readonly columns
  readonly query
  readonly only
  readonly has
  readonly exists
  readonly entities
  readonly inspect
  readonly spawn
  readonly despawn
  readonly add
  readonly remove
  readonly send
  readonly receive
  readonly emit
  readonly end
  readonly #core: WorldCore
  readonly #emit: unknown

  constructor(core: WorldCore) {
    const { store, rules } = core
    const { buffer } = store
    this.#core = core
    this.state = LiveState.of(rules.plan, buffer)
    this.config = rules.config
    this.chance = new MatchChance(buffer)

    const methods = methodsOf(core)
    this.get = methods.get
    this.columns = methods.columns
    this.query = methods.query
    this.only = methods.only
    this.has = methods.has
    this.exists = methods.exists
    this.entities = methods.entities
    this.inspect = methods.inspect
    this.spawn = methods.spawn
    this.despawn = methods.despawn
    this.add = methods.add
    this.remove = methods.remove
    this.send = methods.send
    this.receive = methods.receive
    this.emit = this.#emit = methods.emit
    this.end = methods.end
  }

  static coreOf(world: ReadonlyWorld | LiveWorld): WorldCore {
    return (world as LiveWorld).#core
  }

  /** As `emit`, for an event that the kit has just made of numbers. It needs no copy unless a game's code would see it. */
  static emitNew<Event extends GameEvent>(world: World<Event>, event: Event): void {
    if (#core in world && world.emit === world.#emit && !world.#core.strict) world.#core.events?.push(event)
    else world.emit(event)
  }

  get status(): Status {
    return STATUSES[this.#core.store.buffer.words[Header.status]]
  }
}

/** The one switch: whether the match was loaded from a save of the first release, and must play as that did. */
export function playsAsFirstRelease(world: ReadonlyWorld): boolean {
  return LiveWorld.coreOf(world).store.buffer.words[Header.firstRelease] === 1
}

/** A number that no other run of a step or of setup in this world has had, or 0 outside one. */
export function runningStep(world: ReadonlyWorld): number {
  const { buffer, answers } = LiveWorld.coreOf(world).store
  return buffer.phase === Phase.playing ? answers.step : 0
}
