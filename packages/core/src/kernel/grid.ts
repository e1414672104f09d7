import { Handle, identity, type Identity } from './handle.js'
import { cellsOf, notWhole, read, readAll, write, type Place } from './place.js'
import type { StateBuffer } from './state-buffer.js'
import type { Grid } from '../schema/state-types.js'

/** A grid of one match, stored row by row. */
export class StateGrid<Value = unknown> extends Handle implements Grid<Value> {
  readonly #buffer: StateBuffer
  readonly #place: Place
  readonly #width: number
  readonly #height: number
  // Copied from the place, since a board is read many times in a step.
  readonly #at: number
  readonly #names: readonly Value[] | undefined

  constructor(buffer: StateBuffer, place: Place) {
    super()
    this.#buffer = buffer
    this.#place = place
    this.#width = place.width
    this.#height = (place.room / place.width) | 0
    this.#at = place.at
    this.#names = place.scalar.names.length > 0 ? (place.scalar.names as Value[]) : undefined
  }

  get width(): number {
    return this.#width
  }

  get height(): number {
    return this.#height
  }

  get(x: number, y: number): Value | undefined {
    const cell = this.#cellAt(x, y)
    if (cell < 0) return undefined
    const names = this.#names
    return names === undefined
      ? read(this.#buffer, this.#place, cell)
      : names[this.#buffer.words[this.#at + cell]]
  }

  set(x: number, y: number, value: Value): void {
    const place = this.#place
    this.#buffer.checkWritable(place.path)
    const cell = this.#cellAt(x, y)
    if (cell < 0) throw this.#noCell(x, y)
    write(this.#buffer, place, cell, place.scalar.encode(value, place.path))
  }

  fill(value: Value): void {
    const { path, scalar, at, room } = this.#place
    this.#buffer.checkWritable(path)
    cellsOf(this.#buffer, this.#place).fill(scalar.encode(value, path), at, at + room)
  }

  where(value: Value): { x: number; y: number }[] {
    const { path, scalar, at, room } = this.#place
    const [cells, wanted] = [cellsOf(this.#buffer, this.#place), scalar.encode(value, path)]
    const found = []
    for (let cell = 0; cell < room; cell++)
      if (cells[at + cell] === wanted) found.push({ x: cell % this.#width, y: (cell / this.#width) | 0 })
    return found
  }

  [Symbol.iterator](): Iterator<Value> {
    return readAll<Value>(this.#buffer, this.#place, 0, this.#place.room).values()
  }

  toJSON(): Value[][] {
    const rows: Value[][] = []
    for (let from = 0; from < this.#place.room; from += this.#width)
      rows.push(readAll(this.#buffer, this.#place, from, from + this.#width))
    return rows
  }

  [identity](): Identity {
    return {
      buffer: this.#buffer,
      path: this.#place.path,
      members: ['width', 'height', 'get', 'where', 'set', 'fill'],
      indexing: 'use get(x, y) and set(x, y, value)',
    }
  }

  /** -1 outside. */
  #cellAt(x: number, y: number): number {
    if (!(Number.isInteger(x) && Number.isInteger(y))) throw this.#noCell(x, y)
    return x >= 0 && x < this.#width && y >= 0 && y < this.#height
      ? ((y | 0) * this.#width + (x | 0)) | 0
      : -1
  }

  #noCell(x: number, y: number): Error {
    const place = this.#place
    return Number.isInteger(x) && Number.isInteger(y)
      ? new RangeError(`${place.path} has no cell (${x}, ${y}): it is ${this.#width} × ${this.#height}.`)
      : notWhole(place, 'A coordinate', Number.isInteger(x) ? y : x)
  }
}
