import { ConfigError, quote } from '../engine/errors.js'
import { isCount } from '../engine/json.js'
import { grouped } from '../engine/limits.js'

const NO_LIMIT = Number.MAX_SAFE_INTEGER

/** Checks an option that counts something. */
export function checkCount(option: string, value: unknown, { least = 1, most = NO_LIMIT } = {}): number {
  if (isCount(value, least) && value <= most) return value
  const range = most === NO_LIMIT ? `from ${least}` : `from ${least} to ${grouped(most)}`
  throw new ConfigError(`options.${option}`, `must be a whole number ${range}, not ${quote(value)}.`)
}
