/** An action was refused. The match is as it was. */
export class IllegalActionError extends Error {
  override readonly name = 'IllegalActionError'
  readonly action: string
  /** `unknown-action`, `bad-argument`, `not-your-turn`, `match-over`, `bad-draws`, or a reason of the game's own. */
  readonly reason: string

  constructor(action: string, reason: string, detail?: string) {
    super(`Cannot play ${quote(action)}: ${reason}${detail === undefined ? '.' : `. ${detail}`}`)
    this.action = action
    this.reason = reason
  }
}

/** A place in a text. Both numbers count from 1. */
export interface TextPosition {
  readonly line: number
  readonly column: number
}

/** A config, a seed or an option is not valid. */
export class ConfigError extends Error {
  override readonly name = 'ConfigError'
  /** Keys joined by dots, such as `levels.4.milestone`. Empty when the fault is in the whole. */
  readonly path: string
  /** The cause alone, without the path or the position. */
  readonly problem: string
  /** Where the fault stands, when the config was read from text. */
  readonly position: TextPosition | undefined

  constructor(path: string, problem: string, position?: TextPosition) {
    const where = position ? ` (line ${position.line}, column ${position.column})` : ''
    super(`Invalid ${path === '' ? 'config' : shown(path)}${where}: ${problem}`)
    this.path = path
    this.problem = problem
    this.position = position
  }
}

/** Why a save or a snapshot was refused. Only `rules-changed` can be overridden. */
export type SaveErrorReason =
  | 'damaged'
  | 'too-large'
  | 'wrong-game'
  | 'newer-version'
  | 'no-migration'
  | 'rules-changed'
  | 'wrong-snapshot'
  | 'redealt'

/** A save cannot be written or opened, or a snapshot does not fit the match. */
export class SaveError extends Error {
  override readonly name = 'SaveError'
  readonly reason: SaveErrorReason

  constructor(reason: SaveErrorReason, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.reason = reason
  }
}

/** One of a game's systems, or another of its functions, threw. `cause` is what it threw; the match is as it was. */
export class SystemError extends Error {
  override readonly name = 'SystemError'
  /** The name of the system or the move, or the key of the function, such as `setup`, `view` or `cast.refuse`. */
  readonly system: string
  /** The step that failed, or after which the world was read, from 1. Setup is step 0. */
  readonly step: number

  constructor(system: string, step: number, cause: unknown, noun: 'System' | 'Move' = 'System') {
    super(`${noun} "${system}" failed at step ${step}: ${messageOf(cause)}`, { cause })
    this.system = system
    this.step = step
  }
}

function shown(path: string): string {
  return JSON.stringify(path.length > 200 ? `${path.slice(0, 200)}…` : path).slice(1, -1)
}

export function messageOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message
  if (typeof thrown === 'string') return thrown
  return `It threw ${preview(thrown)}. Throw an Error to say what went wrong and where.`
}

function preview(value: unknown): string {
  try {
    return JSON.stringify(value).slice(0, 200)
  } catch {
    return quote(value)
  }
}

/** A value as a message may quote it: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'function') return 'a function'
  if (value instanceof Promise) return 'a promise'
  if (typeof value === 'object' && value !== null) return 'an object'
  if (typeof value !== 'string') return String(value)
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
}
