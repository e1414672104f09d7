import { didYouMean } from './did-you-mean.js'
import { ConfigError, quote } from './errors.js'
import { isCount, isRecord } from './json.js'
import { grouped } from './limits.js'

/** A misspelt option must not fall back to its default without a word. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw new ConfigError('options', `must be an object, not ${quote(options)}.`)
  for (const key in options) {
    if (known.includes(key)) continue
    const hint = didYouMean(key, known) || ` The options are: ${known.join(', ')}.`
    throw new ConfigError(`options.${key}`, `unknown option.${hint}`)
  }
}

const NO_LIMIT = Number.MAX_SAFE_INTEGER

/** Checks an option that counts something. */
export function checkCount(option: string, value: unknown, { least = 1, most = NO_LIMIT } = {}): number {
  if (isCount(value, least) && value <= most) return value
  const range = most === NO_LIMIT ? `from ${least}` : `from ${least} to ${grouped(most)}`
  throw new ConfigError(`options.${option}`, `must be a whole number ${range}, not ${quote(value)}.`)
}

/** As {@link checkOptions}, for what a game's definition passes to `owner`. */
export function checkKeys(owner: string, given: unknown, known: readonly string[]): void {
  if (!isRecord(given)) throw new TypeError(`${owner} takes { ${known.join(', ')} }, not ${quote(given)}.`)
  for (const key in given) {
    if (known.includes(key)) continue
    throw new TypeError(
      `${owner} has no "${key}".${didYouMean(key, known) || ` It takes: ${known.join(', ')}.`}`,
    )
  }
}
