import { ConfigError, SystemError } from '../basics/errors.js'
import { Stream, type Seed } from '../basics/generator.js'
import { Phase } from './memory.js'
import { ChanceSource, freeMemory, UNDECIDED } from './chance.js'
import type { Chance } from '../schema/chance.js'
import { checkSynchronous } from '../basics/synchronous.js'

type Build = (context: { config: unknown; chance: Chance }) => unknown

/**
 * What a game's `data` returned, frozen so that matches can share it. Typed arrays cannot be frozen, and a class or an
 * empty Map may keep a cache, so data with such open parts is never shared.
 */
export class GameData {
  readonly value: unknown
  /** The seed that it was built from, if it drew. Otherwise it is the same for every seed. */
  readonly seed: Seed | undefined
  /** For each open part, whether it is still as it was built. */
  private readonly watches: (() => boolean)[] = []

  constructor(build: Build | undefined, config: unknown, seed: Seed) {
    let drew = false
    const memory = freeMemory()
    const chance = new ChanceSource(memory).reseed(seed, Stream.data)
    chance.script = { choose: () => ((drew = true), UNDECIDED), rewind() {} }
    try {
      checkSynchronous((this.value = build?.({ config, chance })))
    } catch (cause) {
      // `data` is where a game can refuse a config for what its schema cannot see.
      throw cause instanceof ConfigError ? cause : new SystemError('data', 0, cause)
    }
    memory.phase = Phase.idle
    this.seed = drew ? seed : undefined
    this.seal()
  }

  get canBeShared(): boolean {
    return this.watches.length === 0
  }

  /** Whether a match with this seed may start on it. */
  serves(seed: Seed): boolean {
    return (this.seed === undefined || this.seed === seed) && this.isUnchanged()
  }

  isUnchanged(): boolean {
    const { watches } = this
    for (let at = 0; at < watches.length; at++) if (!watches[at]()) return false
    return true
  }

  private seal(): void {
    const seen = new Set<object>()
    // What a class holds is its own business, and stays open with it.
    const pending: [value: unknown, open: boolean][] = [[this.value, false]]
    for (const [value, inOpen] of pending) {
      if (typeof value !== 'object' || value === null || seen.has(value)) continue
      seen.add(value)
      const open =
        (inOpen || staysOpen(value)) &&
        !(Object.isFrozen(value) && !isCollection(value) && !ArrayBuffer.isView(value))
      const contents = contentsOf(value)
      if (open) this.watches.push(watch(value, contents))
      else lock(value)
      if (ArrayBuffer.isView(value)) continue
      for (let at = 0; at < contents.length; at++)
        if (typeof contents[at] === 'object') pending.push([contents[at], open])
    }
  }
}

function isCollection(value: object): value is Map<unknown, unknown> | Set<unknown> {
  return value instanceof Map || value instanceof Set
}

function staysOpen(value: object): boolean {
  if (isCollection(value)) return value.size === 0
  const prototype: unknown = Object.getPrototypeOf(value)
  return !Array.isArray(value) && prototype !== Object.prototype && prototype !== null
}

/** No getter is called, since one may build what it gives. */
function contentsOf(value: object): ArrayLike<unknown> {
  if (Array.isArray(value)) return value as unknown[]
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
  if (isCollection(value)) return value instanceof Map ? [...value.keys(), ...value.values()] : [...value]
  return Object.keys(value).map((key): unknown => Object.getOwnPropertyDescriptor(value, key)!.value)
}

function watch(value: object, contents: ArrayLike<unknown>): () => boolean {
  const built = contents instanceof Uint8Array ? contents.slice() : Array.from(contents)
  return () => {
    const now = contentsOf(value)
    for (let at = 0; at < built.length; at++) if (!Object.is(now[at], built[at])) return false
    return now.length === built.length
  }
}

function lock(value: object): void {
  if (isCollection(value) && Object.isExtensible(value)) {
    for (const method of ['set', 'add', 'delete', 'clear'])
      if (method in value) Object.defineProperty(value, method, { value: refuseChange })
  }
  Object.freeze(value)
}

function refuseChange(): never {
  throw new TypeError("A game's data never changes. Keep what does in its state.")
}
