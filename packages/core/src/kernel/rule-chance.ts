import { quote } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import { checkedCount, StateBag } from './bag.js'
import { StateList } from './list.js'
import type { Bag, List, ReadonlyList } from '../schema/state-types.js'
import { ChanceSource, type Chance } from './chance.js'

// The draws that each of these makes, and their order, are part of the save format.

/** The chance of a match, which also works on its bags and lists. */
export interface RuleChance extends Chance {
  /** One of the items, each equally likely. */
  pick<Item>(items: readonly Item[] | ReadonlyList<Item>): Item
  /** Takes one thing from a bag, each equally likely. That is how to write a shuffled deck. */
  draw<Thing>(bag: Bag<Thing>): Thing
  /** Moves a handful between bags. The solver walks each handful once, not each order. */
  deal<Thing>(from: Bag<Thing>, to: Bag<Thing>, count: number): void
  /** Adds dice whose faces are the bag's names. The solver walks each way that they fall once, not each order. */
  roll<Face>(bag: Bag<Face>, count: number): void
  /** Puts a list in random order, for when an order must exist. The solver walks every one. */
  shuffle<Item>(list: List<Item> | Item[]): void
}

// Filled anew for every draw. It is kept only to spare the allocation.
let weights = new Float64Array(64)

export function roomForWeights(count: number): Float64Array {
  return count <= weights.length ? weights : (weights = new Float64Array(count * 2))
}

export class MatchChance extends ChanceSource implements RuleChance {
  draw<Thing>(bag: Bag<Thing>, more?: unknown): Thing {
    const { path, scalar, at, room, sizeAt } = StateBag.placeOf(bag, 'chance.draw')
    if (more !== undefined)
      throw new TypeError('chance.draw takes one thing. For several, use chance.deal(from, to, count).')
    const words = StateBag.wordsOf(bag as StateBag)
    if (words[sizeAt] === 0) throw new RangeError(`Cannot draw from ${path}: it is empty.`)
    const fraction = this.unscriptedFraction()
    let index = 0
    if (fraction === undefined) {
      const counts = roomForWeights(room)
      for (let name = 0; name < room; name++) counts[name] = words[at + name]
      index = this.weightedUpTo(counts, room)
    } else {
      for (let left = Math.floor(fraction * words[sizeAt]); left >= words[at + index]; index++)
        left -= words[at + index]
    }
    StateBag.change(bag as StateBag, index, -1)
    return scalar.names[index] as Thing
  }

  /** For each name in turn, one draw decides how many of it are in the handful, unless only one number is possible. */
  deal<Thing>(from: Bag<Thing>, to: Bag<Thing>, count: number): void {
    const { path, scalar, at, room } = StateBag.placeOf(from, 'chance.deal')
    const target = StateBag.placeOf(to, 'chance.deal')
    if (from === to) throw new RangeError(`Cannot deal from ${path} to itself.`)
    if (checkedHandful(count, path) > from.size)
      throw new RangeError(`Cannot deal ${count} from ${path}: it holds ${from.size}.`)
    const words = StateBag.wordsOf(from as StateBag)
    // Whether this fails must not depend on the luck of the deal.
    for (let index = 0; index < room; index++)
      if (words[at + index] > 0) target.scalar.encode(scalar.names[index], target.path)

    for (let index = 0, others = from.size, left = count; left > 0; index++) {
      const held = words[at + index]
      if (held === 0) continue
      others -= held
      const [wanted, rest] = [left, others]
      const taken = this.drawCount(
        Math.max(0, wanted - rest),
        Math.min(held, wanted),
        Math.floor(((wanted + 1) * (held + 1)) / (held + rest + 2)),
        (k) => ((held - k) * (wanted - k)) / ((k + 1) * (rest - wanted + k + 1)),
      )
      if (taken === 0) continue
      StateBag.change(from as StateBag, index, -taken)
      to.add(scalar.names[index] as Thing, taken)
      left -= taken
    }
  }

  /** For each face but the last, one draw decides how many of the dice that are left show it. */
  roll<Face>(bag: Bag<Face>, count: number): void {
    const { path, room } = StateBag.placeOf(bag, 'chance.roll')
    for (let index = 0, left = checkedHandful(count, path); left > 0; index++) {
      const [dice, faces] = [left, room - index]
      const shown =
        faces === 1
          ? dice
          : this.drawCount(
              0,
              dice,
              Math.floor((dice + 1) / faces),
              (k) => (dice - k) / ((k + 1) * (faces - 1)),
            )
      StateBag.change(bag as StateBag, index, shown)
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
