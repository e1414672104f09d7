import { didYouMean } from './did-you-mean.js'
import { ConfigError, quote } from './errors.js'
import { isRecord } from './json.js'

/** A misspelt option must not fall back to its default without a word. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw new ConfigError('options', `must be an object, not ${quote(options)}.`)
  for (const key in options) {
    if (known.includes(key)) continue
    const hint = didYouMean(key, known) || ` The options are: ${known.join(', ')}.`
    throw new ConfigError(`options.${key}`, `unknown option.${hint}`)
  }
}
