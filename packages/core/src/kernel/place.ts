import { quote } from '../basics/errors.js'
import type { Scalar } from '../schema/scalar.js'
import type { StateBuffer } from './state-buffer.js'

/** One field of the state, at its place in the buffer. */
export interface Place {
  /** As errors name it: `state.seats[1].hand`. */
  readonly path: string
  readonly scalar: Scalar
  /** The word that holds the size of a list or a bag. */
  readonly sizeAt: number
  /** Where its values start: among the buffer's doubles if they are floats, and otherwise among its words. */
  readonly at: number
  /** How many values it has room for. */
  readonly room: number
  readonly width: number
}

export function cellsOf(buffer: StateBuffer, { scalar }: Place): Int32Array | Float64Array {
  return scalar.kind === 'float' ? buffer.doubles : buffer.words
}

export function read<Value>(buffer: StateBuffer, { scalar, at }: Place, index: number): Value {
  return (
    scalar.kind === 'float' ? buffer.doubles[at + index] : scalar.decode(buffer.words[at + index])
  ) as Value
}

export function write(buffer: StateBuffer, { scalar, at }: Place, index: number, stored: number): void {
  if (scalar.kind === 'float') buffer.doubles[at + index] = stored
  else buffer.words[at + index] = stored
}

export function readAll<Value>(buffer: StateBuffer, place: Place, from: number, to: number): Value[] {
  const values: Value[] = []
  for (let index = from; index < to; index++) values.push(read(buffer, place, index))
  return values
}

export function notWhole({ path }: Place, what: string, value: unknown): Error {
  return new RangeError(`${what} of ${path} must be a whole number, not ${quote(value)}.`)
}
