import type { Seed, Status } from '@orrery/core'

/** One of the player's games. It tells enough for the list, so that no save is opened until it is chosen. */
export interface StoredGame {
  /** The text of its save. */
  readonly save: string
  readonly seed: Seed
  readonly status: Status
  readonly steps: number
  readonly score: number | null
  readonly stage?: string | number
  readonly playedAtMs: number
  /** Its release kept no date, so `playedAtMs` is when it was found. */
  readonly isUndated?: boolean
  /** Whether it has had help, and so sets no best score. */
  readonly touched: boolean
  /** Whether its config came from the Lab. The first release did not say. */
  readonly edited?: boolean
  /** The keys of its config that its screen chose, such as a first level. */
  readonly chosen?: unknown
  /** A replay or an experiment. */
  readonly isFromLab?: boolean
  /** The player left it for a new game. */
  readonly isGivenUp?: boolean
  /** The rules could not open it at the last try, and the player has been told. */
  readonly isStuck?: boolean
}

type Check<Value> = (value: unknown) => value is Value

export const isBoolean = (value: unknown) => typeof value === 'boolean'
export const isNumber = (value: unknown) => typeof value === 'number'
export const isText = (value: unknown) => typeof value === 'string'

export function listOf<Item>(fits: Check<Item>) {
  return (value: unknown): value is Item[] => Array.isArray(value) && value.every(fits)
}

export function shaped<Value>(checks: { [Key in keyof Value]?: (value: unknown) => boolean }) {
  const entries = Object.entries(checks) as [string, (value: unknown) => boolean][]
  return (value: unknown): value is Value =>
    entries.every(([key, fits]) => fits(Reflect.get(Object(value), key)))
}

/** What `store.read` takes. */
export function expecting<Value>(fits: Check<Value>): (value: unknown) => Value {
  return (value) => {
    if (fits(value)) return value
    throw new Error('It is damaged.')
  }
}

export const isStoredGame = shaped<StoredGame>({
  save: isText,
  status: isText,
  steps: isNumber,
  score: (score) => score === null || isNumber(score),
  playedAtMs: (timeMs) => isNumber(timeMs) && !Number.isNaN(new Date(timeMs).getTime()),
  touched: isBoolean,
})
