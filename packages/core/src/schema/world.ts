import type { Ask, AskAll } from './ask.js'
import type {
  Columns,
  Component,
  Declaring,
  Entity,
  Part,
  Query,
  ReadonlyColumns,
  ValuesOf,
} from './component.js'
import type { Addressed, Message } from './message.js'
import type { RuleChance } from './chance.js'

/** `'ended'` is a draw, or the end of a game that is played only for its score. */
export type Status = 'playing' | 'won' | 'lost' | 'ended'

export const STATUSES: readonly Status[] = ['playing', 'won', 'lost', 'ended']

/** How a match ends. `winner` and `payoffs` give the status `'ended'`, but a lone player who is the `winner` has `'won'`. Each winner has 1. */
export type Ending =
  | Exclude<Status, 'playing'>
  | { readonly winner: number | readonly number[] }
  | { readonly payoffs: readonly number[] }

/** Read access to a match: what views, refusals and renderers get. It can be destructured. */
export interface ReadonlyWorld<Config = unknown, Data = unknown, State = unknown> {
  /** What there is one of, as the game's `state` declares it. */
  readonly state: State
  /** The whole config, frozen. */
  readonly config: Config
  /** What the game's `data` returned. It never changes. */
  readonly data: Data
  readonly status: Status
  /** One entity's fields by name. Throws if it lacks the component, and so does a kept one once the entity is gone. */
  get<Fields>(this: void, entity: Entity, component: Declaring<Fields>): Readonly<ValuesOf<Fields>>
  /** A component's fields, indexed by entity, for loops over thousands. They hold until the step ends. */
  columns<Name extends string>(this: void, component: Declaring<Record<Name, unknown>>): ReadonlyColumns<Name>
  /** The entities that match now, in ascending order. A loop over them may spawn and despawn. */
  query(this: void, query: Query): readonly Entity[]
  /** The one matching entity. Throws if there are none or several. */
  only(this: void, query: Query): Entity
  has(this: void, entity: Entity, component: Component): boolean
  exists(this: void, entity: Entity): boolean
  /** Every live entity in ascending order. */
  entities(this: void): Entity[]
  /** A copy of an entity's stored numbers by component and field name, for tools. */
  inspect(this: void, entity: Entity): Record<string, Record<string, number>>
}

/**
 * What setup, moves and systems work on. A general system names only the events that it emits, as `World<MyEvent>`, and then
 * fits every game that declares them.
 */
export interface World<
  Event = never,
  Config = unknown,
  Action = unknown,
  Data = unknown,
  State = unknown,
> extends ReadonlyWorld<Config, Data, State> {
  /** Itself, so that `({ state, world }) => …` works. */
  readonly world: World<Event, Config, Action, Data, State>
  /** The action of this step: a move's as text, or the entry in the game's `actions`. Setup has none. */
  readonly action: Action
  /** The seat that made this step. In setup it is 0. */
  readonly player: number
  /** The other seats in playing order, from the one after `player`. */
  readonly others: number[]
  readonly ask: Ask
  readonly askAll: AskAll
  /** The only source of chance. */
  readonly chance: RuleChance
  get<Fields>(this: void, entity: Entity, component: Declaring<Fields>): ValuesOf<Fields>
  columns<Name extends string>(this: void, component: Declaring<Record<Name, unknown>>): Columns<Name>
  /** Creates an entity with the lowest free id. */
  spawn(this: void, ...parts: Part[]): Entity
  /** Removes an entity, if it exists, with every `'entity'` field and message that targets it. Its id is free once this system returns, and no waiting message holds it. */
  despawn(this: void, entity: Entity): void
  /** Gives an entity a component. If it has it already, all its fields are set anew. */
  add(this: void, entity: Entity, part: Part): void
  /** Takes a component from an entity, if it has it. */
  remove(this: void, entity: Entity, component: Component): void
  /** Leaves a message that a later system of this step must receive. It is copied, so later changes do not reach it. */
  send<Payload extends Addressed>(this: void, kind: Message<Payload>, message: NoInfer<Payload>): void
  /** Takes the waiting messages of a kind, in the order sent. */
  receive<Payload extends Addressed>(this: void, kind: Message<Payload>): readonly Payload[]
  /** Adds a copy of an event to those that `step` returns. With `to`, only those seats learn of it. Setup's are dropped. */
  readonly emit: (event: Event, options?: { readonly to?: number | readonly number[] }) => void
  /** Ends the match. The step's later systems still run, and the first result stands. */
  end(this: void, result: Ending): void
}

/** What `args`, `refuse`, `toAct`, `view`, `score` and `stage` get. */
export interface Reading<Config = unknown, Data = unknown, State = unknown, Player = number> {
  readonly state: State
  readonly world: ReadonlyWorld<Config, Data, State>
  readonly config: Config
  readonly data: Data
  /** The seat that is asking. */
  readonly player: Player
  /** The other seats in playing order. */
  readonly others: number[]
}
