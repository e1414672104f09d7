import { quote } from '../basics/errors.js'
import { Handle, identity, type Identity } from './handle.js'
import type { Place } from './place.js'
import { Phase, type StateBuffer } from './state-buffer.js'
import type { Tally } from '../schema/state-types.js'

/** A tally of one match. No rule can branch on it, which is why the solver may leave it out of a state. */
export class StateTally extends Handle implements Tally {
  readonly #buffer: StateBuffer
  readonly #place: Place

  constructor(buffer: StateBuffer, place: Place) {
    super()
    this.#buffer = buffer
    this.#place = place
  }

  get value(): number {
    const buffer = this.#buffer
    if (buffer.phase >= Phase.judging) {
      throw new Error(
        `${this.#place.path} is a tally, which only views, score, stage and invariants may read. If play depends on it, declare it with int().`,
      )
    }
    buffer.tallyReads++
    return buffer.doubles[this.#place.at]
  }

  set value(_value: number) {
    throw new TypeError(`${this.#place.path} is a tally: change it with add(amount).`)
  }

  add(amount: number): void {
    const { path, at } = this.#place
    this.#buffer.checkWritable(path)
    const { doubles } = this.#buffer
    if (typeof amount !== 'number' || !Number.isFinite(doubles[at] + amount)) {
      throw new RangeError(`Cannot add ${quote(amount)} to ${path}: a tally is a finite number.`)
    }
    doubles[at] += amount
  }

  toJSON(): { value: number } {
    return { value: this.value }
  }

  [identity](): Identity {
    return { buffer: this.#buffer, path: this.#place.path, members: ['add', 'value'] }
  }
}
