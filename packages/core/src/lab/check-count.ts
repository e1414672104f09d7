import { ConfigError, quote } from '../engine/errors.js'
import { grouped } from '../engine/limits.js'

/** Checks an option that counts something. */
export function checkCount(option: string, value: unknown, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= most) return value
  const range = most === Number.MAX_SAFE_INTEGER ? 'from 1' : `from 1 to ${grouped(most)}`
  throw new ConfigError(`options.${option}`, `must be a whole number ${range}, not ${quote(value)}.`)
}
