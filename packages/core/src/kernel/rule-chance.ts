import { quote } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import type { RuleChance } from '../schema/chance.js'
import type { Edition } from '../schema/edition.js'
import type { Bag, CardPile, List, ListPile } from '../schema/state-types.js'
import { checkedCount, StateBag, type Counts } from './bag.js'
import { ChanceSource } from './chance.js'
import { DEALT, type Decks } from './decks.js'
import type { Stack } from './knowledge.js'
import type { Viewers } from './layout.js'
import { StateList } from './list.js'
import type { Memory } from './memory.js'
import { makesOrLoses, StatePile } from './pile.js'

// The draws that each of these makes, and their order, are part of the save format.

// Filled anew for every draw. It is kept only to spare the allocation.
let weights = new Float64Array(64)

function roomForWeights(count: number): Float64Array {
  return count <= weights.length ? weights : (weights = new Float64Array(count * 2))
}

/** The match's chance. Whatever it tells a rule, no seat has seen. */
export class MatchChance extends ChanceSource implements RuleChance {
  constructor(private readonly host: { readonly decks: Decks; readonly edition: Edition }) {
    super(host.decks.memory)
  }

  override int(count: number, most?: unknown, mapped?: unknown): number {
    return this.tell(super.int(count, most, mapped))
  }

  override weighted(weights: ArrayLike<number>, more?: unknown, mapped?: unknown): number {
    return this.tell(super.weighted(weights, more, mapped))
  }

  draw<Thing>(bag: Bag<Thing>, more?: unknown): Thing {
    if (bag instanceof StatePile) throw makesOrLoses(StatePile.stackOf(bag)!, 'chance.draw')
    const counts = StateBag.countsOf(bag, 'chance.draw')
    const { scalar, place } = counts
    if (more !== undefined)
      throw new TypeError('chance.draw takes one thing. For several, use chance.deal(from, to, count).')
    if (counts.size === 0) throw new RangeError(`Cannot draw from ${place.path}: it is empty.`)
    const index = this.tell(this.drawOne(counts))
    this.memory.noteUse(place, 'deck')
    counts.change(index, -1)
    return scalar.names[index] as Thing
  }

  deal<Thing>(from: Bag<Thing> | CardPile<Thing>, to: Bag<Thing> | CardPile<Thing>, count?: number): Thing[] {
    const stack = StatePile.stackOf(from)
    const target = stack && StatePile.partnerOf(stack, to, 'chance.deal')
    const source = stack?.counts ?? StateBag.countsOf(from, 'chance.deal')
    const into = target?.counts ?? StateBag.countsOf(to, 'chance.deal')
    const { place, scalar } = source
    const wanted = checkedHandful(stack === undefined ? count! : (count ?? 1), place.path)
    if (from === to) throw new RangeError(`Cannot deal from ${place.path} to itself.`)
    if (wanted > source.size)
      throw new RangeError(`Cannot deal ${wanted} from ${place.path}: it holds ${source.size}.`)
    into.checkRoom(wanted)
    const dealt =
      stack === undefined
        ? this.dealThings(source, into, wanted)
        : this.dealCards(stack, target!, wanted, count === undefined)
    const names = Array<Thing>(wanted)
    for (let at = 0; at < wanted; at++) names[at] = scalar.names[this.count(dealt[at])] as Thing
    const hiddenFrom = place.hiddenFrom & into.place.hiddenFrom
    return hiddenFrom === 0 || !this.host.decks.follows ? names : noticed(names, this.memory, hiddenFrom)
  }

  /** For each face but the last, one draw decides how many of the dice that are left show it. */
  roll<Face>(bag: Bag<Face>, count: number): void {
    const counts = StateBag.countsOf(bag, 'chance.roll')
    counts.checkRoom(checkedHandful(count, counts.place.path))
    this.memory.noteUse(counts.place, 'dice')
    for (let index = 0, left = count; left > 0; index++) {
      const [dice, faces] = [left, counts.room - index]
      const ratio = (k: number) => (dice - k) / ((k + 1) * (faces - 1))
      const shown = faces === 1 ? dice : this.drawCount(0, dice, Math.floor((dice + 1) / faces), ratio)
      counts.change(index, this.count(shown))
      left -= shown
    }
  }

  /** From the last place to the second, one draw decides which of the items up to there goes in it. */
  shuffle<Item>(list: List<Item> | ListPile<Item> | Item[]): void {
    const stack = StatePile.stackOf(list)
    if (stack?.order !== undefined) {
      this.memory.checkWritable(stack.place.path)
      this.host.decks.forgetOrder(stack)
      return this.permute(stack.order, stack.counts.size)
    }
    if (Array.isArray(list)) return (this.permute(list, list.length), void this.tell(0))
    if (!(list instanceof StateList)) {
      const hint =
        list instanceof StateBag || stack ? ' A bag has no order: what is dealt from it comes at random.' : ''
      throw new TypeError(`chance.shuffle needs a list, not ${quote(list)}.${hint}`)
    }
    const items = [...list] as Item[]
    this.memory.noteUse(StateList.placeOf(list), 'deck')
    this.permute(items, items.length)
    for (let place = 0; place < items.length; place++) list.set(place, items[place])
  }

  private permute(items: Record<number, unknown>, length: number): void {
    for (let place = length - 1; place > 0; place--) {
      const other = this.count(super.int(place + 1))
      const item = items[place]
      items[place] = items[other]
      items[other] = item
    }
  }

  /** Adds how a draw fell to the move's luck. */
  private count(result: number): number {
    this.memory.luck = Math.imul(this.memory.luck ^ (result + 1), 0x2c1b3c6d) ^ (this.memory.luck >>> 15)
    return result
  }

  /** The same, for one that the rule is given. */
  private tell(result: number): number {
    this.memory.told = -1
    return this.count(result)
  }

  /** The place of one thing's name. */
  private drawOne(counts: Counts): number {
    if (this.script === undefined) return counts.nth(super.int(counts.size))
    const odds = roomForWeights(counts.room)
    for (let name = 0; name < counts.room; name++) odds[name] = counts.at(name)
    return this.weightedUpTo(odds, counts.room)
  }

  /** For each name in turn, one draw decides how many of it are in the handful, unless only one number is possible. */
  private drawHandful(source: Counts, count: number): number[] {
    const handful: number[] = []
    for (let index = 0, others = source.size; handful.length < count; index++) {
      const held = source.at(index)
      if (held === 0) continue
      others -= held
      for (let taken = this.drawTaken(held, others, count - handful.length); taken > 0; taken--)
        handful.push(index)
    }
    return handful
  }

  private dealThings(source: Counts, target: Counts, count: number): number[] {
    const { names } = source.scalar
    // Whether this fails must not depend on the luck of the deal.
    for (let index = 0; index < names.length; index++)
      if (names[index] !== target.scalar.names[index] && source.at(index) > 0)
        target.scalar.encode(names[index], target.place.path)
    this.memory.noteUse(source.place, 'deck')
    this.memory.noteUse(target.place, 'deck')
    const handful = this.drawHandful(source, count)
    for (const index of handful) {
      source.change(index, -1)
      target.change(target.scalar.placeOf(names[index]), 1)
    }
    return handful
  }

  /** From bag to bag, a script draws the handful by name, which has fewer branches. Otherwise each card is one draw. */
  private dealCards(from: Stack, to: Stack, count: number, isSingle: boolean): number[] {
    const { decks, edition } = this.host
    const { counts, order } = from
    const isHandful = order === undefined && to.order === undefined && !isSingle
    const isByName =
      isHandful && ((this.script !== undefined && !this.script.onlyWatches) || edition.dealsByName === true)
    const dealt = isByName ? this.drawHandful(counts, count) : Array<number>(count)
    for (let at = 0; at < count; at++) {
      const top = counts.size - 1
      if (!isByName) dealt[at] = order === undefined ? this.drawOne(counts) : order[top]
      decks.move(from, dealt[at], order === undefined ? 0 : top, to, to.counts.size, DEALT)
    }
    // However they were drawn, a rule must get the same list.
    for (let at = 1; isHandful && at < count; at++) {
      const card = dealt[at]
      let back = at
      for (; back > 0 && dealt[back - 1] > card; back--) dealt[back] = dealt[back - 1]
      dealt[back] = card
    }
    return dealt
  }

  /** How many of `held` like things are among `wanted` that are taken from them and `rest` others. */
  private drawTaken(held: number, rest: number, wanted: number): number {
    if (held === 1 && rest >= wanted && this.script === undefined) {
      // The same sums as `drawCount` makes, for the usual deck with one of each card.
      const ratio = wanted / (rest - wanted + 1)
      return (wanted + 1) * 2 < rest + 3 ? this.toss(1, ratio) : this.toss(1 / ratio, 1)
    }
    return this.drawCount(
      Math.max(0, wanted - rest),
      Math.min(held, wanted),
      Math.floor(((wanted + 1) * (held + 1)) / (held + rest + 2)),
      (k) => ((held - k) * (wanted - k)) / ((k + 1) * (rest - wanted + k + 1)),
    )
  }

  /**
   * A number from `least` to `most`, where `k + 1` is `ratio(k)` times as likely as `k`. The weights are built outward
   * from the likeliest, so that none overflows.
   */
  private drawCount(least: number, most: number, likeliest: number, ratio: (k: number) => number): number {
    if (least === most) return least
    const odds = roomForWeights(most + 1)
    const peak = Math.min(Math.max(likeliest, least), most)
    odds[peak] = 1
    for (let k = peak; k < most; k++) odds[k + 1] = odds[k] * ratio(k)
    for (let k = peak - 1; k >= 0; k--) odds[k] = k < least ? 0 : odds[k + 1] / ratio(k)
    return this.weightedUpTo(odds, most + 1)
  }
}

/** Cards that were dealt face down. Few rules look at them, and one that does is noted. */
function noticed<Card>(cards: Card[], memory: Memory, hiddenFrom: Viewers): Card[] {
  return new Proxy(cards, {
    get(_cards, key) {
      if (key !== 'length') memory.told |= hiddenFrom
      return Reflect.get(cards, key) as unknown
    },
  })
}

function checkedHandful(count: number, path: string): number {
  if (checkedCount(count, path) <= limits.handful) return count
  throw new RangeError(`A handful has at most ${grouped(limits.handful)} things, not ${grouped(count)}.`)
}
