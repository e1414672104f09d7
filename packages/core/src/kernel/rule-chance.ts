import { quote } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import type { RuleChance } from '../schema/chance.js'
import type { Bag, List } from '../schema/state-types.js'
import { checkedCount, StateBag } from './bag.js'
import { ChanceSource } from './chance.js'
import { StateList } from './list.js'

// The draws that each of these makes, and their order, are part of the save format.

// Filled anew for every draw. It is kept only to spare the allocation.
let weights = new Float64Array(64)

function roomForWeights(count: number): Float64Array {
  return count <= weights.length ? weights : (weights = new Float64Array(count * 2))
}

export class MatchChance extends ChanceSource implements RuleChance {
  draw<Thing>(bag: Bag<Thing>, more?: unknown): Thing {
    const counts = StateBag.countsOf(bag, 'chance.draw')
    const { room, scalar, place } = counts
    if (more !== undefined)
      throw new TypeError('chance.draw takes one thing. For several, use chance.deal(from, to, count).')
    if (counts.size === 0) throw new RangeError(`Cannot draw from ${place.path}: it is empty.`)
    let index = 0
    if (this.script === undefined) {
      for (let left = this.int(counts.size); left >= counts.at(index); index++) left -= counts.at(index)
    } else {
      const odds = roomForWeights(room)
      for (let name = 0; name < room; name++) odds[name] = counts.at(name)
      index = this.weightedUpTo(odds, room)
    }
    counts.change(index, -1)
    return scalar.names[index] as Thing
  }

  /** For each name in turn, one draw decides how many of it are in the handful, unless only one number is possible. */
  deal<Thing>(from: Bag<Thing>, to: Bag<Thing>, count: number): void {
    const source = StateBag.countsOf(from, 'chance.deal')
    const target = StateBag.countsOf(to, 'chance.deal')
    const { path } = source.place
    const { names } = source.scalar
    if (from === to) throw new RangeError(`Cannot deal from ${path} to itself.`)
    if (checkedHandful(count, path) > source.size)
      throw new RangeError(`Cannot deal ${count} from ${path}: it holds ${source.size}.`)
    target.checkRoom(count)
    // Whether this fails must not depend on the luck of the deal.
    for (let index = 0; index < names.length; index++)
      if (names[index] !== target.scalar.names[index] && source.at(index) > 0)
        target.scalar.encode(names[index], target.place.path)

    for (let index = 0, others = source.size, left = count; left > 0; index++) {
      const held = source.at(index)
      if (held === 0) continue
      others -= held
      const taken = this.drawTaken(held, others, left)
      if (taken === 0) continue
      source.change(index, -taken)
      target.change(target.scalar.placeOf(names[index]), taken)
      left -= taken
    }
  }

  /** For each face but the last, one draw decides how many of the dice that are left show it. */
  roll<Face>(bag: Bag<Face>, count: number): void {
    const counts = StateBag.countsOf(bag, 'chance.roll')
    counts.checkRoom(checkedHandful(count, counts.place.path))
    for (let index = 0, left = count; left > 0; index++) {
      const [dice, faces] = [left, counts.room - index]
      const ratio = (k: number) => (dice - k) / ((k + 1) * (faces - 1))
      const shown = faces === 1 ? dice : this.drawCount(0, dice, Math.floor((dice + 1) / faces), ratio)
      counts.change(index, shown)
      left -= shown
    }
  }

  /** From the last place to the second, one draw decides which of the items up to there goes in it. */
  shuffle<Item>(list: List<Item> | Item[]): void {
    if (!(list instanceof StateList || Array.isArray(list))) {
      const hint = list instanceof StateBag ? ' A bag has no order: draw from it.' : ''
      throw new TypeError(`chance.shuffle needs a list, not ${quote(list)}.${hint}`)
    }
    const items = Array.isArray(list) ? list : [...list]
    for (let place = items.length - 1; place > 0; place--) {
      const other = this.int(place + 1)
      ;[items[place], items[other]] = [items[other], items[place]]
    }
    if (!Array.isArray(list)) for (let place = 0; place < items.length; place++) list.set(place, items[place])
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

function checkedHandful(count: number, path: string): number {
  if (checkedCount(count, path) <= limits.handful) return count
  throw new RangeError(`A handful has at most ${grouped(limits.handful)} things, not ${grouped(count)}.`)
}
