import { quote } from '../basics/errors.js'
import { grouped } from '../basics/limits.js'
import type { Scalar } from '../schema/scalar.js'
import type { Bag } from '../schema/state-types.js'
import { Handle, identity, type Identity } from './handle.js'
import { MOST_NAMES_SCANNED, type Place } from './layout.js'
import type { Memory } from './memory.js'

const MOST_THINGS = 2_147_483_647

/** A bag as the engine works on it: by the places of its names, with no check. */
export class Counts {
  readonly place: Place
  readonly scalar: Scalar
  readonly room: number
  /** The size, a count for each name and, if there are many, the bits of those that it holds. */
  readonly words: Int32Array

  constructor(
    readonly memory: Memory,
    place: Place,
  ) {
    const { scalar, room, sizeAt } = place
    this.place = place
    this.scalar = scalar
    this.room = room
    this.words = memory.wordsFrom(sizeAt, 1 + room + (room > MOST_NAMES_SCANNED ? Math.ceil(room / 32) : 0))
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

  /** The first place from `index` of which it holds any, or `room`. */
  next(index: number): number {
    const { words, room } = this
    if (room <= MOST_NAMES_SCANNED) {
      while (index < room && words[1 + index] === 0) index++
      return index
    }
    for (; index < room; index = (index | 31) + 1) {
      const bits = words[1 + room + (index >> 5)] >>> index
      if (bits !== 0) return index + 31 - Math.clz32(bits & -bits)
    }
    return room
  }

  clear(): void {
    const { words } = this
    for (let at = 0; at < words.length; at++) words[at] = 0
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
    return this.#counts.at(this.#indexOf(name))
  }

  kinds(): Thing[] {
    const counts = this.#counts
    const names = counts.scalar.names as Thing[]
    const present: Thing[] = []
    for (let index = counts.next(0); index < names.length; index = counts.next(index + 1))
      present.push(names[index])
    return present
  }

  add(name: Thing, count = 1): void {
    const counts = this.#counts
    const index = this.#indexOf(name)
    counts.checkRoom(checkedCount(count, counts.place.path))
    counts.change(index, count)
  }

  remove(name: Thing, count = 1): void {
    const counts = this.#counts
    const { path } = counts.place
    const index = this.#indexOf(name)
    if (checkedCount(count, path) > counts.at(index))
      throw new RangeError(
        `Cannot remove ${count} of ${quote(name)} from ${path}: it holds ${counts.at(index)}.`,
      )
    counts.memory.checkWritable(path)
    counts.change(index, -count)
  }

  moveTo(other: Bag<Thing>): void {
    const { scalar, place } = StateBag.countsOf(other, 'moveTo')
    if (other === this) throw new RangeError(`${place.path} cannot be moved to itself.`)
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
    const counts = this.#counts
    const names = counts.scalar.names as Thing[]
    const things: Thing[] = []
    for (let index = counts.next(0); index < names.length; index = counts.next(index + 1))
      for (let left = counts.at(index); left > 0; left--) things.push(names[index])
    return things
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

  #indexOf(name: Thing): number {
    const { scalar, place } = this.#counts
    const index = scalar.placeOf(name)
    if (index < 0) throw scalar.refusal(name, place.path)
    return index
  }
}

export function checkedCount(count: number, path: string): number {
  if (Number.isInteger(count) && count >= 0) return count
  throw new RangeError(`A count for ${path} must be a whole number from 0, not ${quote(count)}.`)
}
