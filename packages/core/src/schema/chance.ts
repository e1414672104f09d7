import type { Bag, CardPile, List, ListPile, ReadonlyList } from './state-types.js'

/** A source of discrete choices. Each call is one draw, which a test can force and the solver can branch on. */
export interface Chance {
  /** A whole number from 0 to `count - 1`, each equally likely. */
  int(count: number): number
  /** One of the items, each equally likely. */
  pick<Item>(items: readonly Item[]): Item
  /** An index into `weights`, as likely as its share of their sum. */
  weighted(weights: ArrayLike<number>): number
}

/** The chance of a match, which also works on its bags and lists. */
export interface RuleChance extends Chance {
  /** One of the items, each equally likely. */
  pick<Item>(items: readonly Item[] | ReadonlyList<Item>): Item
  /** Takes one thing from a bag, each equally likely. */
  draw<Thing>(bag: Bag<Thing>): Thing
  /** Moves cards, by default one: from a bag at random, and from a list its top. Gives their names. */
  deal<Card>(from: CardPile<Card>, to: CardPile<Card>, count?: number): Card[]
  /** Moves a handful between bags. The solver walks each handful once, not each order. */
  deal<Thing>(from: Bag<Thing>, to: Bag<Thing>, count: number): Thing[]
  /** Adds dice whose faces are the bag's names. The solver walks each way that they fall once, not each order. */
  roll<Face>(bag: Bag<Face>, count: number): void
  /** Puts a list in random order, for when an order must exist. The solver walks every one. */
  shuffle<Item>(list: List<Item> | ListPile<Item> | Item[]): void
}
