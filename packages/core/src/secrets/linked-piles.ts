import type { ChanceSource } from '../kernel/chance.js'
import type { Memo } from '../kernel/knowledge.js'

const FRESH_SHUFFLES = 12
const SWAPS_A_CARD = 16

/** One pile's part in a deal. */
interface Share {
  readonly memo: Memo
  /** Its stretch of the cards. */
  readonly from: number
  readonly to: number
  /** By name: how many of those it must get, and may, and has. */
  readonly least: number[]
  readonly most: number[]
  readonly has: Int32Array
  /** The cards that were seen to go in, and stay. */
  readonly pinned: number[]
  /** For a list, the positions whose cards are not known. */
  readonly open: number[]
  /** By name, the cards that stay. */
  readonly staying: number[]
}

/**
 * Deals the unknown cards of linked piles again, from what one viewer knows of them. Each deal that this allows is about as
 * likely as a shuffle makes it. A card that is known only by counting, as four of five guards are when one card has left,
 * is shuffled with the rest: to keep it still would make rare cards far too likely.
 */
export class LinkedPiles {
  /** The largest is last, since it takes what is left. */
  private readonly shares: Share[] = []
  /** In the order of their names, so that nothing remains of where they lay. */
  private readonly cards: number[] = []

  constructor(memos: readonly Memo[]) {
    const names = memos[0].stack.counts.scalar.names.map((_, card) => card)
    const leastOf = (memo: Memo) => names.map((card) => (memo.isCounted ? memo.looseOf(card) : 0))
    const sizeOf = (memo: Memo) => leastOf(memo).reduce((sum, count) => sum + count, memo.unknown)
    for (const memo of memos.toSorted((one, other) => sizeOf(one) - sizeOf(other))) {
      const { counts, order } = memo.stack
      const least = leastOf(memo)
      const staying = memo.known().map((count, card) => count - least[card])
      const from = this.cards.length
      for (const card of names) this.cards.push(...copies(card, counts.at(card) - staying[card]))
      this.shares.push({
        memo,
        from,
        to: this.cards.length,
        least,
        most: least.map((count, card) => (memo.mayHide(card) ? Infinity : count)),
        has: new Int32Array(names.length),
        pinned: memo.isCounted ? [] : names.flatMap((card) => copies(card, memo.looseOf(card))),
        open: Array.from(order?.subarray(0, counts.size).keys() ?? []).filter((at) => !memo.knowsPlace(at)),
        staying,
      })
    }
    this.cards.sort((one, other) => one - other)
  }

  get hidesAnything(): boolean {
    return this.cards.length > 0 || this.shares[0].open.length > 0
  }

  deal(chance: ChanceSource): void {
    const cards = this.cards.slice()
    const dealt = this.shares.at(-1)!.from
    let fits = false
    for (let tries = 0; !fits && tries < FRESH_SHUFFLES; tries++) {
      shuffle(cards, dealt, chance)
      fits = this.count(cards)
    }
    if (!fits) this.mix(this.match(cards, chance), chance)
    for (const { memo, from, to, has, pinned, open, staying } of this.shares) {
      const { counts, order } = memo.stack
      counts.clear()
      for (let card = 0; card < has.length; card++)
        if (staying[card] + has[card] > 0) counts.change(card, staying[card] + has[card])
      if (order === undefined) continue
      const unplaced = shuffle(cards.slice(from, to).concat(pinned), open.length, chance)
      for (let at = 0; at < open.length; at++) order[open[at]] = unplaced[at]
    }
  }

  /** Gives whether each pile may have its stretch of these. */
  private count(cards: readonly number[]): boolean {
    for (const { from, to, least, most, has } of this.shares) {
      has.fill(0)
      for (let at = from; at < to; at++) if (++has[cards[at]] > most[cards[at]]) return false
      for (let card = 0; card < has.length; card++) if (has[card] < least[card]) return false
    }
    return true
  }

  /** Puts the cards in some order that fits. A card for which there is no room sends another on to make some. */
  private match(cards: number[], chance: ChanceSource): number[] {
    const hands = this.shares.map((share) => ({
      share,
      sure: share.least.flatMap((count, card) => copies(card, count)),
      unknown: [] as number[],
    }))
    const left = [...this.cards]
    for (const { sure } of hands) for (const card of sure) left.splice(left.indexOf(card), 1)
    const place = (card: number, tried: Set<unknown>): boolean =>
      shuffle([...hands], hands.length, chance).some(({ share: { memo }, unknown }) => {
        if (!memo.mayHide(card) || tried.has(memo)) return false
        if (unknown.length < memo.unknown) return unknown.push(card) > 0
        tried.add(memo)
        const gone = unknown.findIndex((other) => place(other, tried))
        if (gone !== -1) unknown[gone] = card
        return gone !== -1
      })
    for (const card of shuffle(left, left.length, chance)) place(card, new Set())
    cards.splice(0, Infinity, ...hands.flatMap(({ sure, unknown }) => [...sure, ...unknown]))
    this.count(cards)
    return cards
  }

  /** Swaps cards at random wherever both piles allow it. */
  private mix(cards: number[], chance: ChanceSource): void {
    const { shares } = this
    const dealt = shares.at(-1)!.from
    const mayTrade = ({ has, least, most }: Share, lost: number, gained: number) =>
      has[lost] > least[lost] && has[gained] < most[gained]
    for (let swaps = SWAPS_A_CARD * dealt; swaps > 0; swaps--) {
      const [here, there] = [chance.quick(dealt), chance.quick(cards.length)]
      const [one, other] = [shares.find(({ to }) => here < to)!, shares.find(({ to }) => there < to)!]
      const [first, second] = [cards[here], cards[there]]
      if (!mayTrade(one, first, second) || !mayTrade(other, second, first)) continue
      one.has[(cards[there] = first)]--
      other.has[first]++
      other.has[(cards[here] = second)]--
      one.has[second]++
    }
  }
}

function copies(card: number, count: number): number[] {
  return Array<number>(count).fill(card)
}

/** Draws the first `count` places at random. */
function shuffle<Item>(items: Item[], count: number, chance: ChanceSource): Item[] {
  for (let at = 0; at < count; at++) {
    const other = at + chance.quick(items.length - at)
    const item = items[at]
    items[at] = items[other]
    items[other] = item
  }
  return items
}
