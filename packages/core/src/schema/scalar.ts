import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { grouped } from '../basics/limits.js'

/** What a `oneOf` or a `bag` is made of. */
export type Name = string | number

/** Up to here, comparing with each name is faster than hashing. */
const MOST_NAMES_SCANNED = 8
const MOST_NAMES_SHOWN = 12

/** The values of one field, and the numbers that stand for them in the buffer. */
export class Scalar<Value = unknown> {
  readonly kind: 'int' | 'float' | 'bool' | 'oneOf'
  readonly start: Value
  /** The least and the greatest stored number. */
  readonly min: number
  readonly max: number
  /** By stored number, the value. Empty where the number is the value. */
  readonly names: readonly unknown[]
  readonly #places: Map<unknown, number> | undefined

  constructor(
    kind: Scalar['kind'],
    start: Value,
    range: { min: number; max: number; names?: readonly Name[] },
  ) {
    this.kind = kind
    this.start = start
    this.min = range.min
    this.max = range.max
    this.names = kind === 'bool' ? [false, true] : [...(range.names ?? [])]
    if (this.names.length > MOST_NAMES_SCANNED)
      this.#places = new Map(this.names.map((name, at) => [name, at]))
    this.encode(start, `The "start" of ${kind}()`)
    Object.freeze(this)
  }

  /** The number to store. `place` names the field in the error for a value that it cannot hold. */
  encode(value: unknown, place: string): number {
    if (this.names.length > 0) {
      const stored = this.placeOf(value)
      if (stored !== -1) return stored
    } else if (typeof value === 'number' && value >= this.min && value <= this.max) {
      if ((value | 0) === value || this.kind === 'float') return value
    }
    throw this.refusal(value, place)
  }

  decode(stored: number): Value {
    return (this.names.length > 0 ? this.names[stored] : stored) as Value
  }

  /** Where a value stands among the names, or -1. */
  placeOf(value: unknown): number {
    if (this.#places !== undefined) return this.#places.get(value) ?? -1
    const { names } = this
    for (let at = 0; at < names.length; at++) if (names[at] === value) return at
    return -1
  }

  /** Whether this number stands for a value. A write through a column can leave one that does not. */
  canStore(stored: number): boolean {
    return stored >= this.min && stored <= this.max && (this.kind === 'float' || Number.isInteger(stored))
  }

  refusal(value: unknown, place: string): Error {
    const hint =
      this.kind === 'oneOf' && typeof value === 'string'
        ? didYouMean(
            value,
            this.names.filter((name) => typeof name === 'string'),
          )
        : ''
    return new RangeError(`${place} cannot hold ${quote(value)}: it holds ${this.#describe()}.${hint}`)
  }

  #describe(): string {
    if (this.kind === 'float') return 'a number'
    if (this.kind === 'bool') return 'true or false'
    if (this.kind === 'int') return `a whole number from ${grouped(this.min)} to ${grouped(this.max)}`
    const more = this.names.length > MOST_NAMES_SHOWN ? ', …' : ''
    return `one of ${this.names.slice(0, MOST_NAMES_SHOWN).map(quote).join(', ')}${more}`
  }
}
