import { quote } from '../basics/errors.js'
import { isCount, isRecord } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { Scalar, type Name } from './scalar.js'

/** What {@link deck} declares. */
export interface Deck<Card extends Name = Name> {
  readonly kind: 'deck'
  /** Each name once, in the order written. */
  readonly names: readonly Card[]
  /** Every card, in the order written. */
  readonly cards: readonly Card[]
}

/** A set of things that only move, from pile to pile: cards, tiles, roles. Its piles are `bag(cards)` and `list(cards)`. */
export function deck<const Card extends Name>(cards: readonly Card[]): Deck<Card>
/** The same, from how many there are of each name. */
export function deck<Card extends string>(counts: Readonly<Record<Card, number>>): Deck<Card>
export function deck(given: unknown): Deck {
  const isList = Array.isArray(given)
  if (!(isList || isRecord(given)) || Object.keys(given).length === 0)
    throw new TypeError(
      `deck() takes its cards, as in { guard: 5, priest: 2 } or ['jack', 'queen'], not ${quote(given)}.`,
    )
  const counts: [unknown, unknown][] = isList
    ? given.map((name: unknown) => [name, 1])
    : Object.entries(given)
  const cards: Name[] = []
  for (const [name, count] of counts) {
    if (typeof name !== 'string' && !Number.isFinite(name))
      throw new TypeError(`A card of deck() must be a string or a number, not ${quote(name)}.`)
    if (!isCount(count, 0))
      throw new RangeError(
        `The count of ${quote(name)} in deck() must be a whole number from 0, not ${quote(count)}.`,
      )
    if (cards.length + count > limits.deckCards)
      throw new RangeError(`A deck has at most ${grouped(limits.deckCards)} cards.`)
    for (let left = count; left > 0; left--) cards.push(name as Name)
  }
  const names = [...new Set(counts.map(([name]) => name as Name))]
  if (new Set(names.map(String)).size < names.length)
    throw new TypeError('deck() has one name both as text and as a number.')
  const made: Deck = Object.freeze({ kind: 'deck', names: Object.freeze(names), cards: Object.freeze(cards) })
  scalars.set(made, new Scalar('oneOf', names[0], { min: 0, max: names.length - 1, names }))
  return made
}

const scalars = new WeakMap<object, Scalar<Name>>()

/** The values of a deck's piles, if this is a deck. */
export function scalarOfDeck(given: unknown): Scalar<Name> | undefined {
  return scalars.get(given as object)
}
