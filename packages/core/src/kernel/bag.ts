import { quote } from '../basics/errors.js'
import { grouped } from '../basics/limits.js'
import { Handle, identity, type Identity } from './handle.js'
import type { Place } from './place.js'
import { notWritable, Phase, type StateBuffer } from './state-buffer.js'
import type { Bag } from '../schema/state-types.js'

const MOST_THINGS = 2_147_483_647

/** A bag of one match: its size, and a count for each name. */
export class StateBag<Thing = unknown> extends Handle implements Bag<Thing> {
  readonly #buffer: StateBuffer
  readonly #place: Place

  constructor(buffer: StateBuffer, place: Place) {
    super()
    this.#buffer = buffer
    this.#place = place
  }

  /** For chance, which works on the counts. `method` names the caller in the error for what is no bag. */
  static placeOf(bag: unknown, method: string): Place {
    if (typeof bag === 'object' && bag !== null && #place in bag) return bag.#place
    const found = bag instanceof Handle ? bag[identity]().path : quote(bag)
    throw new TypeError(`${method} needs a bag of the state, not ${found}.`)
  }

  /** Adds to the count of the name at `index`, which must not take it below 0. */
  static change(bag: StateBag, index: number, by: number): void {
    const { words, phase } = bag.#buffer
    const { path, at, sizeAt } = bag.#place
    if (phase !== Phase.playing) throw notWritable(path)
    if (words[sizeAt] + by > MOST_THINGS)
      throw new RangeError(`${path} holds at most ${grouped(MOST_THINGS)} things.`)
    words[at + index] += by
    words[sizeAt] += by
  }

  static wordsOf(bag: StateBag): Int32Array {
    return bag.#buffer.words
  }

  get size(): number {
    return this.#buffer.words[this.#place.sizeAt]
  }

  count(name: Thing): number {
    const { scalar, path, at } = this.#place
    return this.#buffer.words[at + scalar.encode(name, path)]
  }

  kinds(): Thing[] {
    const { words } = this.#buffer
    const { scalar, at, room } = this.#place
    const present: Thing[] = []
    for (let index = 0; index < room; index++)
      if (words[at + index] > 0) present.push(scalar.names[index] as Thing)
    return present
  }

  add(name: Thing, count = 1): void {
    const { scalar, path } = this.#place
    StateBag.change(this, scalar.encode(name, path), checkedCount(count, path))
  }

  remove(name: Thing, count = 1): void {
    const { scalar, path, at } = this.#place
    const index = scalar.encode(name, path)
    const held = this.#buffer.words[at + index]
    if (checkedCount(count, path) > held) {
      throw new RangeError(`Cannot remove ${count} of ${quote(name)} from ${path}: it holds ${held}.`)
    }
    StateBag.change(this, index, -count)
  }

  moveTo(other: Bag<Thing>): void {
    const to = StateBag.placeOf(other, 'moveTo')
    if (other === this) throw new RangeError(`${to.path} cannot be moved to itself.`)
    const kinds = this.kinds()
    for (const name of kinds) to.scalar.encode(name, to.path)
    for (const name of kinds) other.add(name, this.count(name))
    this.clear()
  }

  clear(): void {
    const { path, at, room, sizeAt } = this.#place
    this.#buffer.checkWritable(path)
    const { words } = this.#buffer
    for (let index = 0; index < room; index++) words[at + index] = 0
    words[sizeAt] = 0
  }

  /** Goes over a copy, so a loop may change the bag. */
  [Symbol.iterator](): Iterator<Thing> {
    return this.toJSON().values()
  }

  toJSON(): Thing[] {
    const { words } = this.#buffer
    const { scalar, at, room } = this.#place
    const things: Thing[] = []
    for (let index = 0; index < room; index++)
      for (let left = words[at + index]; left > 0; left--) things.push(scalar.names[index] as Thing)
    return things
  }

  [identity](): Identity {
    return {
      buffer: this.#buffer,
      path: this.#place.path,
      members: ['size', 'count', 'add', 'remove', 'kinds', 'moveTo', 'clear'],
      indexing: 'use count(name), or copy it with [...bag]',
    }
  }
}

export function checkedCount(count: number, path: string): number {
  if (Number.isInteger(count) && count >= 0) return count
  throw new RangeError(`A count for ${path} must be a whole number from 0, not ${quote(count)}.`)
}
