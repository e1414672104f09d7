import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { grouped } from '../basics/limits.js'

/** What a `oneOf` or a `bag` is made of. */
export type Name = string | number

const MOST_NAMES_SHOWN = 12

/** The values of one field, of the state or of a component, and the numbers that stand for them in memory. */
export class Scalar<Value = unknown> {
  readonly kind: 'int' | 'float' | 'bool' | 'oneOf'
  readonly start: Value
  /** The least and the greatest stored number. */
  readonly min: number
  readonly max: number
  /** By stored number, the value. Empty where the number is the value. */
  readonly names: readonly unknown[]
  /** Where a value stands among the names, or -1. */
  readonly placeOf: (value: unknown) => number
  /** Whether a value is a number that may be stored. */
  readonly fits: (value: unknown) => value is number

  constructor(
    kind: Scalar['kind'],
    start: Value,
    { min, max, names = [] }: { min: number; max: number; names?: readonly Name[] },
  ) {
    this.kind = kind
    this.start = start
    this.min = min
    this.max = max
    this.names = kind === 'bool' ? [false, true] : names.map(interned)
    this.placeOf = finderOf(this.names)
    this.fits = kind === 'float' ? isNumber : wholeFrom(min, max)
    this.encode(start, `The "start" of ${kind}()`)
    Object.freeze(this)
  }

  /** The number to store. `place` names the field in the error for a value that it cannot hold. */
  encode(value: unknown, place: string): number {
    if (this.names.length > 0) {
      const stored = this.placeOf(value)
      if (stored !== -1) return stored
    } else if (this.fits(value)) return value
    throw this.refusal(value, place)
  }

  decode(stored: number): Value {
    return (this.names.length > 0 ? this.names[stored] : stored) as Value
  }

  refusal(value: unknown, place: string): Error {
    const texts = this.names.filter((name) => typeof name === 'string')
    const hint = typeof value === 'string' ? didYouMean(value, texts) : ''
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

/** JS engines compare the keys of objects by their addresses, and other text letter by letter. */
export function interned<Value extends Name>(name: Value): Value {
  return typeof name === 'string' ? (Object.keys({ [name]: 0 })[0] as Value) : name
}

function finderOf(names: readonly unknown[]): Scalar['placeOf'] {
  if (names.length > 4) {
    const places = new Map(names.map((name, at) => [name, at]))
    return (value) => places.get(value) ?? -1
  }
  const [first, second = first, third = first, fourth = first] = names
  return (value) =>
    value === first ? 0 : value === second ? 1 : value === third ? 2 : value === fourth ? 3 : -1
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value)

function wholeFrom(min: number, max: number): Scalar['fits'] {
  return (value): value is number =>
    typeof value === 'number' && (value | 0) === value && value >= min && value <= max
}
