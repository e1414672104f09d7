import { SystemError } from '../basics/errors.js'
import type { Component, Entity, Part, Query } from '../schema/component.js'
import type { Backstage } from '../schema/edition.js'
import type { GameEvent } from '../schema/event.js'
import type { Addressed, Message } from '../schema/message.js'
import { STATUSES, type Ending, type Status } from '../schema/world.js'
import type { Asker } from './asker.js'
import type { Entities } from './entities.js'
import { Header, type Layout } from './layout.js'
import type { Mailbox } from './mailbox.js'
import type { Memory } from './memory.js'
import { Candidate } from './move.js'
import type { Options } from './questions.js'
import type { Row } from './row.js'
import type { MatchChance } from './rule-chance.js'

/** What a world's methods work on: the kernel. */
interface Host extends Backstage {
  readonly memory: Memory
  readonly entities: Entities
  readonly mailbox: Mailbox
  readonly chance: MatchChance
  readonly state: Row
  readonly listed: Candidate[]
  readonly asker: Asker
  readonly layout: Layout
  emit(event: GameEvent, options: { to?: unknown } | undefined): void
  end(ending: Ending): void
}

/** The world as rules see it. Its methods are its own closures, so that it can be destructured. */
export class LiveWorld {
  readonly world = this
  readonly state: Row
  readonly chance: MatchChance
  config: unknown = undefined
  data: unknown = undefined
  action: unknown = undefined
  /** Absent only in a spectator's view. */
  player: number | undefined = 0
  readonly '@backstage': Host
  readonly get: (entity: Entity, component: Component, more?: unknown) => Row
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
  readonly ask
  readonly askAll

  constructor(host: Host) {
    const { entities, mailbox, memory, asker } = host
    const { queries } = entities
    this.state = host.state
    this.chance = host.chance
    this['@backstage'] = host
    // `map` and its kin pass an index and a list too, which is no mistake. A second component is.
    this.get = (entity: Entity, component: Component, more?: unknown) =>
      more === undefined ? entities.get(entity, component) : tooMany('get')
    this.columns = (component: Component, more?: unknown) =>
      typeof more === 'object' ? tooMany('columns') : entities.table(component)
    this.query = (query: Query, more?: unknown) =>
      typeof more === 'object' ? tooMany('query') : queries.list(query, host)
    this.only = (query: Query, more?: unknown) =>
      typeof more === 'object' ? tooMany('only') : queries.only(query)
    this.has = (entity: Entity, component: Component, more?: unknown) =>
      typeof more === 'object' ? tooMany('has') : entities.has(entity, component)
    this.exists = (entity: Entity) => entities.exists(entity)
    this.entities = () => entities.all()
    this.inspect = (entity: Entity) => entities.inspect(entity)
    this.spawn = (...parts: Part[]) => entities.spawn(parts)
    this.despawn = (entity: Entity, more?: unknown, mapped?: unknown) =>
      more !== undefined && typeof mapped !== 'object' ? tooMany('despawn') : entities.despawn(entity)
    this.add = (entity: Entity, part: Part, more?: unknown) =>
      typeof more === 'object' ? tooMany('add') : entities.add(entity, part)
    this.remove = (entity: Entity, component: Component, more?: unknown) =>
      typeof more === 'object' ? tooMany('remove') : entities.remove(entity, component)
    this.send = (kind: Message<Addressed>, message: Addressed) => {
      memory.checkWritable('The world')
      mailbox.send(kind, message)
    }
    this.receive = (kind: Message<Addressed>) => mailbox.take(kind)
    this.emit = (event: GameEvent, options?: { to?: unknown }, mapped?: unknown) =>
      host.emit(event, mapped === undefined ? options : undefined)
    this.end = (ending: Ending) => host.end(ending)
    this.ask = (seat: number, name: string, choices?: unknown, options?: Options) =>
      asker.ask(seat, name, choices, options)
    this.askAll = (seats: number[], name: string, choices?: unknown, options?: Options) =>
      asker.askAll(seats, name, choices, options)
  }

  get others(): number[] {
    const { player = -1 } = this
    const { players } = this['@backstage'].layout
    const others = []
    for (let ahead = 1; others.length < players - Number(player >= 0); ahead++)
      others.push((player + ahead) % players)
    return others
  }

  get status(): Status {
    return STATUSES[this['@backstage'].memory.words[Header.status]]
  }
}

/** The error for a rule that has thrown. */
export function failure(world: LiveWorld, rule: string, cause: unknown): SystemError {
  return new SystemError(rule, world['@backstage'].memory.words[Header.steps], cause)
}

function tooMany(method: string): never {
  const cure =
    method === 'query' || method === 'only'
      ? 'For several components, pass defineQuery({ all: [A, B] }).'
      : `Call it once for each${method === 'add' ? ', and give values as Component.with({ … })' : ''}.`
  throw new TypeError(`${method} was given too many arguments. ${cure}`)
}
