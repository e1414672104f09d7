import { didYouMean } from '../basics/did-you-mean.js'
import { Phase, type Memory } from './memory.js'

/** What a handle says of itself in an error. */
export interface Identity {
  readonly memory: Memory
  readonly path: string
  /** What it has, where that is not its own keys. */
  readonly members?: readonly string[]
  /** What to write in place of `handle[0]`. */
  readonly indexing?: string
}

const MOST_DEPTH = 1000

export const identity = Symbol('identity')

/**
 * An object through which rules reach into memory. A key that it lacks falls through to a trap at the end of its
 * prototype chain, so that a misspelling fails even in sloppy mode, and costs the keys that it has nothing.
 */
export abstract class Handle {
  abstract [identity](): Identity
  /** A copy of what it holds, in plain JSON. */
  abstract toJSON(): unknown

  /** Without this, `state.turns > 3` would compare "[object Object]" with 3, and be false for ever. */
  [Symbol.toPrimitive](hint: string): string {
    const { path, members = Object.keys(this) } = this[identity]()
    if (hint === 'string') return JSON.stringify(this.toJSON())
    throw new TypeError(`${path} is no number. It has: ${members.join(', ')}.`)
  }

  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    return this.toJSON()
  }
}

Object.setPrototypeOf(
  Handle.prototype,
  new Proxy(
    {},
    {
      get(plain, key, handle: Handle): unknown {
        if (typeof key === 'symbol' || key in plain) return Reflect.get(plain, key, handle)
        // Consoles and test runners probe objects for keys, so only a rule is held to this.
        if (handle[identity]().memory.phase <= Phase.looking) return undefined
        throw noSuchKey(handle, key)
      },
      set(_plain, key, _value, handle: Handle): never {
        throw noSuchKey(handle, String(key))
      },
    },
  ),
)

function noSuchKey(handle: Handle, key: string): Error {
  const { path, members = Object.keys(handle), indexing } = handle[identity]()
  if (indexing !== undefined && /^-?\d/.test(key)) return new TypeError(`${path} is no array: ${indexing}.`)
  const hint = didYouMean(key, members) || (members.length > 0 ? ` It has: ${members.join(', ')}.` : '')
  return new TypeError(`${path} has no "${key}".${hint}`)
}

/** A copy that shares nothing with memory, nor with whoever made the value. What is not JSON is passed on as it is. */
export function plainCopy<Value>(value: Value, depth = 0): Value {
  if (typeof value !== 'object' || value === null) return value
  if (depth > MOST_DEPTH)
    throw new RangeError('It is not plain JSON: it holds itself, or is nested too deep.')
  if (Array.isArray(value)) return value.map((item: unknown) => plainCopy(item, depth + 1)) as Value
  if (value.constructor !== Object) {
    const prototype: unknown = Object.getPrototypeOf(value)
    if (prototype !== null && prototype !== Object.prototype)
      return value instanceof Handle ? (value.toJSON() as Value) : value
  }
  // A spread makes `__proto__` an own key, which the assignment below then finds.
  const copy = { ...value } as Record<string, unknown>
  for (const key in value) {
    const child = value[key]
    if (typeof child === 'object' && child !== null) copy[key] = plainCopy(child, depth + 1)
  }
  return copy as Value
}

/** Whether a value may hold a part of the state. Looking is several times faster than copying. */
export function holdsHandle(value: object, depth = 0): boolean {
  if (depth > MOST_DEPTH) return true
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const item: unknown = value[at]
      if (typeof item === 'object' && item !== null && holdsHandle(item, depth + 1)) return true
    }
    return false
  }
  if (value.constructor !== Object) return true
  for (const key in value) {
    const child = (value as Record<string, unknown>)[key]
    if (typeof child === 'object' && child !== null && holdsHandle(child, depth + 1)) return true
  }
  return false
}
