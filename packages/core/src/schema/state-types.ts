import type {
  BagField,
  GridField,
  ListField,
  PerPlayerField,
  PileField,
  ScalarField,
  SecretField,
  TallyField,
} from './fields.js'

/** A `list` as readers see it. */
export interface ReadonlyList<Value> extends Iterable<Value> {
  readonly length: number
  /** A negative index counts from the end. Outside the list it gives `undefined`. */
  at(index: number): Value | undefined
  indexOf(value: Value): number
  includes(value: Value): boolean
}

/** An ordered pile in the state. */
export interface List<Value> extends ReadonlyList<Value> {
  set(index: number, value: Value): void
  push(...values: Value[]): void
  /** Takes the last value, which must be there. */
  pop(): Value
  insert(index: number, value: Value): void
  removeAt(index: number): Value
  clear(): void
}

/** A `grid` as readers see it. Iteration goes row by row. */
export interface ReadonlyGrid<Value> extends Iterable<Value> {
  readonly width: number
  readonly height: number
  /** Outside the grid it gives `undefined`. */
  get(x: number, y: number): Value | undefined
  /** The cells that hold a value, row by row. */
  where(value: Value): { x: number; y: number }[]
}

/** A board in the state. */
export interface Grid<Value> extends ReadonlyGrid<Value> {
  set(x: number, y: number, value: Value): void
  fill(value: Value): void
}

/** A `bag` as readers see it. Iteration gives each thing, in the order of the names. */
export interface ReadonlyBag<Thing> extends Iterable<Thing> {
  readonly size: number
  count(name: Thing): number
  /** The names of which it holds at least one. */
  kinds(): Thing[]
}

/** Counts with no order in the state. */
export interface Bag<Thing> extends ReadonlyBag<Thing> {
  add(name: Thing, count?: number): void
  remove(name: Thing, count?: number): void
  /** Empties this bag into another. */
  moveTo(other: Bag<Thing>): void
  clear(): void
}

/** A pile of a deck as readers see it. */
export interface ReadonlyPile<Card> extends ReadonlyBag<Card> {
  /** For a `view`: the cards that a seat knows to be here, and `null` for each other. */
  knownTo(player: number | undefined): (Card | null)[]
}

/** A pile of a deck. Cards only move between piles, and the engine keeps what each seat has seen of that. */
export interface CardPile<Card> extends ReadonlyPile<Card> {
  /** Moves cards to the top of a pile, or to the place `at` from its bottom. With `open`, all see them. */
  give(cards: Card | readonly Card[], to: CardPile<Card>, options?: { at?: number; open?: boolean }): void
  /** Moves all its cards, in their order. */
  moveTo(to: CardPile<Card>): void
  /** Those seats, or all, see what it holds, or the card at one place. */
  show(options?: { to?: number | readonly number[]; at?: number }): void
  /** All learn that it holds none of these. */
  showNone(cards: Card | readonly Card[]): void
}

/** The names of the cards of all decks. */
export type CardsIn<Fields> = {
  [Key in keyof Fields]: Opened<Fields[Key]> extends PileField<infer Card>
    ? Card
    : Fields[Key] extends PerPlayerField<infer Own>
      ? CardsIn<Own>
      : never
}[keyof Fields]

/** A pile with an order, whose top is its end. */
export type ListPile<Card> = CardPile<Card> &
  ReadonlyList<Card> & {
    /** As `give`, for the card that lies at a place, unread. All see which place it leaves, and which it takes. */
    giveAt(place: number, to: CardPile<Card>, options?: { at?: number; open?: boolean }): void
  }

export interface ReadonlyTally {
  /** For views, `score`, `stage` and invariants. Any other rule that reads it fails. */
  readonly value: number
}

export interface Tally extends ReadonlyTally {
  add(amount: number): void
}

type Opened<Field> = Field extends SecretField<infer Of> ? Of : Field

type Held<Field> =
  Field extends ScalarField<infer Value>
    ? Value
    : Field extends PileField<infer Card, infer Order>
      ? Order extends 'list'
        ? ListPile<Card>
        : CardPile<Card>
      : Field extends ListField<infer Value>
        ? List<Value>
        : Field extends GridField<infer Value>
          ? Grid<Value>
          : Field extends BagField<infer Thing>
            ? Bag<Thing>
            : Field extends PerPlayerField<infer Fields>
              ? readonly StateOf<Fields>[]
              : Tally

type ScalarKeys<Fields> = {
  [Key in keyof Fields]: Opened<Fields[Key]> extends ScalarField ? Key : never
}[keyof Fields]

/** The `state` that moves and systems get for an object of fields: `StateOf<typeof fields>`. */
export type StateOf<Fields> = { -readonly [Key in ScalarKeys<Fields>]: Held<Opened<Fields[Key]>> } & {
  readonly [Key in Exclude<keyof Fields, ScalarKeys<Fields>>]: Held<Opened<Fields[Key]>>
}

type Read<Field> =
  Field extends ScalarField<infer Value>
    ? Value
    : Field extends PileField<infer Card, infer Order>
      ? ReadonlyPile<Card> & (Order extends 'list' ? ReadonlyList<Card> : unknown)
      : Field extends ListField<infer Value>
        ? ReadonlyList<Value>
        : Field extends GridField<infer Value>
          ? ReadonlyGrid<Value>
          : Field extends BagField<infer Thing>
            ? ReadonlyBag<Thing>
            : Field extends PerPlayerField<infer Fields>
              ? readonly ReadonlyStateOf<Fields>[]
              : ReadonlyTally

/** The `state` that readers get for an object of fields. */
export type ReadonlyStateOf<Fields> = { readonly [Key in keyof Fields]: Read<Opened<Fields[Key]>> }

type Shown<Field, Hidden> =
  Field extends ScalarField<infer Value>
    ? Value | Hidden
    : Field extends
          | ListField<infer Value>
          | BagField<infer Value extends string | number>
          | PileField<infer Value extends string | number>
      ? (Value | Hidden)[]
      : Field extends GridField<infer Value>
        ? (Value | Hidden)[][]
        : Field extends PerPlayerField<infer Fields>
          ? VisibleState<Fields>[]
          : Field extends TallyField
            ? number | Hidden
            : never

/** The view of a game that has no `view`. Lists and bags are arrays, a grid is its rows, and a secret is `null`. */
export type VisibleState<Fields> = {
  -readonly [Key in keyof Fields]: Fields[Key] extends SecretField<infer Of>
    ? Shown<Of, null>
    : Shown<Fields[Key], never>
}

/** A value as it leaves the engine: whatever part of the state it holds has been copied into plain JSON. */
export type Plain<Value> = Value extends string | ((...args: never[]) => unknown)
  ? Value
  : Value extends readonly unknown[]
    ? { [Key in keyof Value]: Plain<Value[Key]> }
    : Value extends ReadonlyGrid<infer Cell>
      ? Cell[][]
      : Value extends ReadonlyList<infer Item> | ReadonlyBag<infer Item>
        ? Item[]
        : Value extends object
          ? { [Key in keyof Value]: Plain<Value[Key]> }
          : Value
