import { quote } from '../basics/errors.js'
import { grouped } from '../basics/limits.js'
import type { List } from '../schema/state-types.js'
import { Handle, identity, type Identity } from './handle.js'
import type { Place } from './layout.js'
import type { Cells, Memory } from './memory.js'

/** A list as rules see it. It checks a change whole before it makes any of it. */
export class StateList<Value = unknown> extends Handle implements List<Value> {
  readonly #memory: Memory
  readonly #place: Place
  readonly #size: Int32Array
  readonly #cells: Cells

  constructor(memory: Memory, place: Place) {
    super()
    this.#memory = memory
    this.#place = place
    this.#size = memory.wordsFrom(place.sizeAt, 1)
    this.#cells = memory.cellsOf(place)
  }

  static placeOf(list: StateList): Place {
    return list.#place
  }

  get length(): number {
    return this.#size[0]
  }

  set length(_length: number) {
    throw new TypeError(`The length of ${this.#place.path} cannot be set: use clear, pop or removeAt.`)
  }

  at(index: number): Value | undefined {
    const from = this.#fromStart(index)
    return from >= 0 && from < this.length ? this.#read(from) : undefined
  }

  indexOf(value: Value): number {
    const { scalar, path } = this.#place
    // A misspelt name would never be found, and nothing would say why.
    if (scalar.kind === 'oneOf' && value !== undefined) scalar.encode(value, path)
    for (let index = 0; index < this.length; index++) if (this.#read(index) === value) return index
    return -1
  }

  includes(value: Value): boolean {
    return this.indexOf(value) !== -1
  }

  set(index: number, value: Value): void {
    const stored = this.#toWrite(value)
    this.#cells[this.#within(index, this.length)] = stored
  }

  push(...values: Value[]): void {
    if (values.length > 1) {
      this.#checkRoom(values.length)
      for (const value of values) this.#toWrite(value)
    }
    for (let at = 0; at < values.length; at++) this.insert(this.length, values[at])
  }

  pop(): Value {
    if (this.length === 0) throw new RangeError(`Cannot pop from ${this.#place.path}: it is empty.`)
    return this.removeAt(-1)
  }

  insert(index: number, value: Value): void {
    const stored = this.#toWrite(value)
    this.#checkRoom(1)
    const { length } = this
    const from = this.#within(index, length + 1)
    if (from < length) this.#cells.copyWithin(from + 1, from, length)
    this.#cells[from] = stored
    this.#size[0] = length + 1
  }

  removeAt(index: number): Value {
    this.#memory.checkWritable(this.#place.path)
    const { length } = this
    const from = this.#within(index, length)
    const value = this.#read(from)
    this.#memory.noteUse(this.#place, 'deck')
    if (from < length - 1) this.#cells.copyWithin(from, from + 1, length)
    // Equal contents must be equal states.
    this.#cells[length - 1] = 0
    this.#size[0] = length - 1
    return value
  }

  clear(): void {
    this.#memory.checkWritable(this.#place.path)
    for (let index = this.length - 1; index >= 0; index--) this.#cells[index] = 0
    this.#size[0] = 0
  }

  /** Goes over a copy, so a loop may change the list. */
  [Symbol.iterator](): Iterator<Value> {
    return this.toJSON().values()
  }

  toJSON(): Value[] {
    const values: Value[] = []
    for (let index = 0, { length } = this; index < length; index++) values.push(this.#read(index))
    return values
  }

  [identity](): Identity {
    return {
      memory: this.#memory,
      path: this.#place.path,
      members: ['length', 'at', 'set', 'push', 'pop', 'insert', 'removeAt', 'indexOf', 'includes', 'clear'],
      indexing: 'use at(index) and set(index, value), or copy it with [...list]',
    }
  }

  #read(index: number): Value {
    this.#memory.told |= this.#place.hiddenFrom
    return this.#place.scalar.decode(this.#cells[index]) as Value
  }

  #toWrite(value: Value): number {
    const { scalar, path } = this.#place
    this.#memory.checkWritable(path)
    return scalar.encode(value, path)
  }

  #fromStart(index: number): number {
    if (Number.isInteger(index)) return index < 0 ? index + this.length : index
    throw new RangeError(`An index of ${this.#place.path} must be a whole number, not ${quote(index)}.`)
  }

  #within(index: number, end: number): number {
    const from = this.#fromStart(index)
    if (from >= 0 && from < end) return from
    throw new RangeError(`${this.#place.path} has no index ${index}: its length is ${this.length}.`)
  }

  #checkRoom(more: number): void {
    const { path, room } = this.#place
    if (this.length + more > room) throw new RangeError(`${path} is full: its "max" is ${grouped(room)}.`)
  }
}
