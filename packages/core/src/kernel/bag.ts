import { quote } from '../basics/errors.js'
import { grouped } from '../basics/limits.js'
import type { Scalar } from '../schema/scalar.js'
import type { Bag } from '../schema/state-types.js'
import { Handle, identity, type Identity } from './handle.js'
import { MOST_NAMES_SCANNED, wordsOfCounts, type Place } from './layout.js'
import type { Memory } from './memory.js'

const MOST_THINGS = 2_147_483_647

/** A bag as the engine works on it: by the places of its names, with no check. */
export class Counts {
  readonly place: Place
  readonly scalar: Scalar
  readonly room: number
  /** The size, a count for each name and, if there are many, the bits of those that it holds. */
  readonly words: Int32Array
  /** Filled anew by `listPlaces`. */
  readonly places: Int32Array

  constructor(
    readonly memory: Memory,
    place: Place,
  ) {
    const { scalar, sizeAt } = place
    this.place = place
    this.scalar = scalar
    this.room = scalar.names.length
    this.places = new Int32Array(this.room)
    this.words = memory.wordsFrom(sizeAt, wordsOfCounts(this.room))
  }

  get size(): number {
    return this.words[0]
  }

  at(index: number): number {
    return this.words[1 + index]
  }

  /** The count must not go below 0. */
  change(index: number, by: number): void {
    const { words, room } = this
    const count = words[1 + index] + by
    words[1 + index] = count
    words[0] += by
    if (room <= MOST_NAMES_SCANNED) return
    if (count > 0) words[1 + room + (index >> 5)] |= 1 << index
    else words[1 + room + (index >> 5)] &= ~(1 << index)
  }

  /** Writes the places of which it holds any into `places`, and gives how many they are. */
  listPlaces(): number {
    const { words, room, places } = this
    let count = 0
    if (room <= MOST_NAMES_SCANNED) {
      for (let index = 0; index < room; index++) {
        places[count] = index
        count += Number(words[1 + index] > 0)
      }
      return count
    }
    for (let first = 0, at = 1 + room; first < room; first += 32, at++)
      for (let bits = words[at]; bits !== 0; bits &= bits - 1)
        places[count++] = first + 31 - Math.clz32(bits & -bits)
    return count
  }

  /** The names of which it holds any. */
  kinds(): unknown[] {
    const { names } = this.scalar
    const { places } = this
    const count = this.listPlaces()
    // Of the right length from the start, which is quicker than growing.
    const present = Array<unknown>(count)
    for (let at = 0; at < count; at++) present[at] = names[places[at]]
    return present
  }

  /** Each thing, in the order of the names. */
  things(): unknown[] {
    const { names } = this.scalar
    const things = Array<unknown>(this.size)
    const { places } = this
    for (let kind = 0, kinds = this.listPlaces(), at = 0; kind < kinds; kind++)
      for (let left = this.at(places[kind]); left > 0; left--) things[at++] = names[places[kind]]
    return things
  }

  /** The place of the thing that has so many before it. */
  nth(before: number): number {
    const { words } = this
    let index = 0
    for (let left = before; left >= words[1 + index]; index++) left -= words[1 + index]
    return index
  }

  indexOf(name: unknown): number {
    const index = this.scalar.placeOf(name)
    if (index < 0) throw this.scalar.refusal(name, this.place.path)
    return index
  }

  /** Itself, for a rule that is about to be told what it holds. */
  read(): this {
    this.memory.told |= this.place.hiddenFrom
    return this
  }

  clear(): void {
    const { places } = this
    for (let at = this.listPlaces() - 1; at >= 0; at--) this.change(places[at], -this.at(places[at]))
  }

  checkRoom(more: number): void {
    const { path } = this.place
    this.memory.checkWritable(path)
    if (this.words[0] + more > MOST_THINGS)
      throw new RangeError(`${path} holds at most ${grouped(MOST_THINGS)} things.`)
  }
}

/** A bag as rules see it. */
export class StateBag<Thing = unknown> extends Handle implements Bag<Thing> {
  readonly #counts: Counts

  constructor(memory: Memory, place: Place) {
    super()
    this.#counts = new Counts(memory, place)
  }

  /** `method` names the caller in the error for what is no bag. */
  static countsOf(bag: unknown, method: string): Counts {
    if (typeof bag === 'object' && bag !== null && #counts in bag) return bag.#counts
    const found = bag instanceof Handle ? bag[identity]().path : quote(bag)
    throw new TypeError(`${method} needs a bag of the state, not ${found}.`)
  }

  get size(): number {
    return this.#counts.size
  }

  count(name: Thing): number {
    const counts = this.#counts.read()
    return counts.at(counts.indexOf(name))
  }

  kinds(): Thing[] {
    return this.#counts.read().kinds() as Thing[]
  }

  add(name: Thing, count = 1): void {
    const counts = this.#counts
    const index = counts.indexOf(name)
    counts.checkRoom(checkedCount(count, counts.place.path))
    counts.change(index, count)
  }

  remove(name: Thing, count = 1): void {
    const counts = this.#counts
    const { path } = counts.place
    const index = counts.indexOf(name)
    if (checkedCount(count, path) > counts.at(index))
      throw new RangeError(
        `Cannot remove ${count} of ${quote(name)} from ${path}: it holds ${counts.at(index)}.`,
      )
    counts.memory.checkWritable(path)
    counts.memory.noteUse(counts.place, 'deck')
    counts.change(index, -count)
  }

  moveTo(other: Bag<Thing>): void {
    const target = StateBag.countsOf(other, 'moveTo')
    const { scalar, place } = target
    if (other === this) throw new RangeError(`${place.path} cannot be moved to itself.`)
    target.memory.noteUse(this.#counts.place, 'deck')
    target.memory.noteUse(place, 'deck')
    const kinds = this.kinds()
    for (const name of kinds) scalar.encode(name, place.path)
    for (const name of kinds) other.add(name, this.count(name))
    this.clear()
  }

  clear(): void {
    const counts = this.#counts
    counts.memory.checkWritable(counts.place.path)
    counts.clear()
  }

  /** Goes over a copy, so a loop may change the bag. */
  [Symbol.iterator](): Iterator<Thing> {
    return this.toJSON().values()
  }

  toJSON(): Thing[] {
    return this.#counts.read().things() as Thing[]
  }

  [identity](): Identity {
    const { memory, place } = this.#counts
    return {
      memory,
      path: place.path,
      members: ['size', 'count', 'add', 'remove', 'kinds', 'moveTo', 'clear'],
      indexing: 'use count(name), or copy it with [...bag]',
    }
  }
}

export function checkedCount(count: number, path: string): number {
  if (Number.isInteger(count) && count >= 0) return count
  throw new RangeError(`A count for ${path} must be a whole number from 0, not ${quote(count)}.`)
}
