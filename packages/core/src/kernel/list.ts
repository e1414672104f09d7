import { grouped } from '../basics/limits.js'
import { Handle, identity, type Identity } from './handle.js'
import { cellsOf, notWhole, read, readAll, write, type Place } from './place.js'
import type { StateBuffer } from './state-buffer.js'
import type { List } from '../schema/state-types.js'

/** A list of one match. It checks a change whole before it makes any of it. */
export class StateList<Value = unknown> extends Handle implements List<Value> {
  readonly #buffer: StateBuffer
  readonly #place: Place

  constructor(buffer: StateBuffer, place: Place) {
    super()
    this.#buffer = buffer
    this.#place = place
  }

  get length(): number {
    return this.#buffer.words[this.#place.sizeAt]
  }

  set length(_length: number) {
    throw new TypeError(`The length of ${this.#place.path} cannot be set: use clear, pop or removeAt.`)
  }

  at(index: number): Value | undefined {
    if (!Number.isInteger(index)) throw notWhole(this.#place, 'An index', index)
    const { length } = this
    const from = index < 0 ? index + length : index
    return from >= 0 && from < length ? read(this.#buffer, this.#place, from) : undefined
  }

  indexOf(value: Value): number {
    const { scalar, path } = this.#place
    // A misspelt name would never be found, and nothing would say why.
    if (scalar.kind === 'oneOf' && value !== undefined) scalar.encode(value, path)
    const { length } = this
    for (let index = 0; index < length; index++)
      if (read(this.#buffer, this.#place, index) === value) return index
    return -1
  }

  includes(value: Value): boolean {
    return this.indexOf(value) !== -1
  }

  set(index: number, value: Value): void {
    const place = this.#place
    this.#buffer.checkWritable(place.path)
    write(this.#buffer, place, this.#within(index, this.length), place.scalar.encode(value, place.path))
  }

  push(...values: Value[]): void {
    if (values.length > 1) {
      this.#checkRoom(values.length)
      for (const value of values) this.#place.scalar.encode(value, this.#place.path)
    }
    for (let at = 0; at < values.length; at++) this.insert(this.length, values[at])
  }

  pop(): Value {
    if (this.length === 0) throw new RangeError(`Cannot pop from ${this.#place.path}: it is empty.`)
    return this.removeAt(-1)
  }

  insert(index: number, value: Value): void {
    const buffer = this.#buffer
    const place = this.#place
    buffer.checkWritable(place.path)
    this.#checkRoom(1)
    const { length } = this
    const from = this.#within(index, length + 1)
    const stored = place.scalar.encode(value, place.path)
    if (from < length)
      cellsOf(buffer, place).copyWithin(place.at + from + 1, place.at + from, place.at + length)
    write(buffer, place, from, stored)
    buffer.words[place.sizeAt] = length + 1
  }

  removeAt(index: number): Value {
    const buffer = this.#buffer
    const place = this.#place
    buffer.checkWritable(place.path)
    const { length } = this
    const from = this.#within(index, length)
    const value = read<Value>(buffer, place, from)
    if (from < length - 1)
      cellsOf(buffer, place).copyWithin(place.at + from, place.at + from + 1, place.at + length)
    // Equal contents must be equal states.
    write(buffer, place, length - 1, 0)
    buffer.words[place.sizeAt] = length - 1
    return value
  }

  clear(): void {
    const buffer = this.#buffer
    const place = this.#place
    buffer.checkWritable(place.path)
    cellsOf(buffer, place).fill(0, place.at, place.at + this.length)
    buffer.words[place.sizeAt] = 0
  }

  /** Goes over a copy, so a loop may change the list. */
  [Symbol.iterator](): Iterator<Value> {
    return this.toJSON().values()
  }

  toJSON(): Value[] {
    return readAll(this.#buffer, this.#place, 0, this.length)
  }

  [identity](): Identity {
    return {
      buffer: this.#buffer,
      path: this.#place.path,
      members: ['length', 'at', 'set', 'push', 'pop', 'insert', 'removeAt', 'indexOf', 'includes', 'clear'],
      indexing: 'use at(index) and set(index, value), or copy it with [...list]',
    }
  }

  #within(index: number, end: number): number {
    if (!Number.isInteger(index)) throw notWhole(this.#place, 'An index', index)
    const from = index < 0 ? index + this.length : index
    if (from >= 0 && from < end) return from
    throw new RangeError(`${this.#place.path} has no index ${index}: its length is ${this.length}.`)
  }

  #checkRoom(more: number): void {
    const { path, room } = this.#place
    if (this.length + more > room) throw new RangeError(`${path} is full: its "max" is ${grouped(room)}.`)
  }
}
