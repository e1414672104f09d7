import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { checkedSeats } from '../schema/seats.js'
import { StateBag, type Counts } from './bag.js'
import type { Decks, Passage } from './decks.js'
import { Handle, identity, type Identity } from './handle.js'
import type { Stack } from './knowledge.js'
import { viewerBit } from './layout.js'
import { Phase } from './memory.js'

const GIVEN: Passage = { isOpen: false, isByName: true, misled: 0 }
const MEMBERS = ['size', 'count', 'kinds', 'give', 'moveTo', 'show', 'showNone', 'knownTo']
const OF_A_LIST = ['length', 'at', 'indexOf', 'includes', 'giveAt']

/** A pile of a deck as rules see it. */
export class StatePile<Card = unknown> extends Handle {
  readonly #decks: Decks
  readonly #stack: Stack

  constructor(decks: Decks, stack: Stack) {
    super()
    this.#decks = decks
    this.#stack = stack
  }

  static stackOf(pile: unknown): Stack | undefined {
    return typeof pile === 'object' && pile !== null && #stack in pile ? pile.#stack : undefined
  }

  /** The other pile of a move, which must be of the same deck. `method` names the caller in errors. */
  static partnerOf({ place }: Stack, other: unknown, method: string): Stack {
    const stack = StatePile.stackOf(other)
    if (stack !== undefined && stack.place.deck === place.deck) return stack
    if (stack !== undefined)
      throw new TypeError(
        `${place.path} and ${stack.place.path} are piles of two decks, which no card passes between.`,
      )
    const found = other instanceof Handle ? other[identity]().path : quote(other)
    throw new TypeError(`${method} needs a pile of the same deck as ${place.path}, not ${found}.`)
  }

  get size(): number {
    return this.#stack.counts.size
  }

  get length(): number {
    return this.#stack.counts.size
  }

  count(card: Card): number {
    const counts = this.#stack.counts.read()
    return counts.at(counts.indexOf(card))
  }

  includes(card: Card): boolean {
    return card !== undefined && this.count(card) > 0
  }

  kinds(): Card[] {
    return this.#stack.counts.read().kinds() as Card[]
  }

  at(index: number): Card | undefined {
    const { counts } = this.#stack
    const position = this.#position(index, 'at')
    if (position < 0 || position >= counts.size) return undefined
    return counts.read().scalar.names[this.#stack.order![position]] as Card
  }

  indexOf(card: Card): number {
    this.#position(0, 'indexOf')
    const { order, counts } = this.#stack
    return this.includes(card) ? order!.indexOf(counts.indexOf(card)) : -1
  }

  give(cards: Card | readonly Card[], to: unknown, options?: { at?: number; open?: boolean }): void {
    const from = this.#writable()
    const target = StatePile.partnerOf(from, to, 'give')
    if (options === undefined && !Array.isArray(cards))
      return this.#giveOne(cards as Card, target, undefined, GIVEN)
    if (options !== undefined) checkKeys('give', options, ['at', 'open'])
    const at =
      options?.at === undefined ? undefined : (to as StatePile).#position(options.at, 'give with "at"')
    // A position may come from a draw or a secret answer, and then only those who know that know it.
    const passage = {
      isOpen: Boolean(options?.open),
      isByName: true,
      misled: at === undefined ? 0 : this.#decks.memory.told,
    }
    const all = (Array.isArray(cards) ? cards : [cards]) as readonly Card[]
    for (let each = 0; each < all.length; each++)
      this.#giveOne(all[each], target, at === undefined ? at : at + each, passage)
  }

  giveAt(place: number, to: unknown, options: { at?: number; open?: boolean } = {}): void {
    const from = this.#writable()
    const target = StatePile.partnerOf(from, to, 'giveAt')
    checkKeys('giveAt', options, ['at', 'open'])
    const position = this.#heldPosition(place, 'giveAt')
    const at =
      options.at === undefined ? undefined : (to as StatePile).#position(options.at, 'giveAt with "at"')
    const passage = { isOpen: Boolean(options.open), isByName: false, misled: 0 }
    this.#decks.move(from, from.order![position], position, target, this.#landing(target, at), passage)
  }

  moveTo(to: unknown): void {
    const from = this.#writable()
    const target = StatePile.partnerOf(from, to, 'moveTo')
    if (target === from) throw new RangeError(`${from.place.path} cannot be moved to itself.`)
    this.#decks.moveAll(from, target)
  }

  show(options: { to?: number | readonly number[]; at?: number } = {}): void {
    const stack = this.#writable()
    const { players, everybody } = this.#decks.layout
    checkKeys('show', options, ['to', 'at'])
    // A seat that was misread as undefined must not show everyone.
    const seats = 'to' in options ? checkedSeats(options.to, players, 'show names a seat') : undefined
    const viewers = seats?.reduce((bits, seat) => bits | viewerBit(seat, players), 0) ?? everybody
    if (!('at' in options)) return this.#decks.show(stack, viewers)
    this.#decks.show(stack, viewers, this.#heldPosition(options.at!, 'show with "at"'))
  }

  showNone(cards: Card | readonly Card[]): void {
    const stack = this.#writable()
    const { counts, place } = stack
    const all = (Array.isArray(cards) ? cards : [cards]) as readonly Card[]
    // A playout looks only for what it holds, which is quicker, and leaves a misspelt card to other play.
    const named = this.#decks.follows ? all.map((card) => counts.indexOf(card)) : []
    for (let at = 0, kinds = counts.listPlaces(); at < kinds; at++) {
      const name = counts.scalar.names[counts.places[at]] as Card
      if (all.includes(name))
        throw new RangeError(`${place.path} cannot show that it has no ${quote(name)}: it has one.`)
    }
    this.#decks.teach(stack, -1, (memo) => named.forEach((card) => memo.ruleOut(card)))
  }

  knownTo(player: number | undefined): (Card | null)[] {
    const { counts, order, memos, place } = this.#stack
    const { players } = this.#decks.layout
    if (counts.memory.phase >= Phase.judging)
      throw new Error(`Only a view may ask what a seat knows of ${place.path}.`)
    if (player !== undefined) checkedSeats(player, players, 'knownTo names a seat')
    const memo = memos.at(player ?? players)
    if (memo === undefined) return this.toJSON()
    const names = counts.scalar.names as Card[]
    const known: (Card | null)[] = []
    for (let card = 0; order === undefined && card < names.length; card++)
      for (let left = memo.looseOf(card); left > 0; left--) known.push(names[card])
    for (let at = known.length; at < counts.size; at++)
      known.push(memo.knowsPlace(at) ? names[order![at]] : null)
    return known
  }

  /** Goes over a copy, so a loop may move the cards. */
  [Symbol.iterator](): Iterator<Card> {
    return this.toJSON().values()
  }

  toJSON(): Card[] {
    const { order, counts } = this.#stack
    const { names } = counts.read().scalar
    if (order === undefined) return counts.things() as Card[]
    const cards = Array<Card>(counts.size)
    for (let at = 0; at < cards.length; at++) cards[at] = names[order[at]] as Card
    return cards
  }

  [identity](): Identity {
    const { counts, place, order } = this.#stack
    return {
      memory: counts.memory,
      path: place.path,
      members: order === undefined ? MEMBERS : [...MEMBERS, ...OF_A_LIST],
      indexing: `use ${order === undefined ? 'count(card)' : 'at(index)'}, or copy it with [...pile]`,
    }
  }

  static {
    for (const method of ['add', 'remove', 'push', 'pop', 'set', 'clear', 'insert', 'removeAt']) {
      const value = function (this: StatePile) {
        throw makesOrLoses(this.#stack, method)
      }
      Object.defineProperty(this.prototype, method, { value })
    }
  }

  #giveOne(name: Card, to: Stack, at: number | undefined, passage: Passage): void {
    const from = this.#stack
    const { counts, order, place } = from
    const card = counts.indexOf(name)
    if (counts.at(card) === 0)
      throw new RangeError(`Cannot give ${quote(name)} from ${place.path}: it holds none.`)
    let position = order === undefined ? 0 : counts.size - 1
    while (order !== undefined && order[position] !== card) position--
    this.#decks.move(from, card, position, to, this.#landing(to, at), passage)
  }

  /** Where in a pile a card from this one comes to lie: by default on top. */
  #landing(to: Stack, at: number | undefined): number {
    const top = to.counts.size - (to === this.#stack ? 1 : 0)
    if (at !== undefined && !(at >= 0 && at <= top))
      throw new RangeError(`${to.place.path} has no place ${at} for a card: it holds ${top}.`)
    return at ?? top
  }

  #heldPosition(index: number, method: string): number {
    const position = this.#position(index, method)
    if (position < 0 || position >= this.size)
      throw new RangeError(`${this.#stack.place.path} has no card at ${index}: it holds ${this.size}.`)
    return position
  }

  #writable(): Stack {
    const stack = this.#stack
    stack.counts.memory.checkWritable(stack.place.path)
    return stack
  }

  /** A negative index counts from the top. */
  #position(index: number, method: string): number {
    const { order, place, counts } = this.#stack
    if (order === undefined)
      throw new TypeError(`${place.path} is a bag, which has no order for ${method}. Declare it with list().`)
    if (!Number.isInteger(index))
      throw new RangeError(`An index of ${place.path} must be a whole number, not ${quote(index)}.`)
    return index < 0 ? index + counts.size : index
  }
}

/** What a bag or a pile holds, for a rule that has given it as choices. */
export function countsIn(given: unknown): Counts | undefined {
  return (
    StatePile.stackOf(given)?.counts ?? (given instanceof StateBag ? StateBag.countsOf(given, '') : undefined)
  )?.read()
}

export function makesOrLoses({ place }: Stack, method: string): Error {
  return new TypeError(
    `${method} would make or lose a card of ${place.path}, which is the pile of a deck. Move cards with give(card, to), or chance.deal(from, to).`,
  )
}
