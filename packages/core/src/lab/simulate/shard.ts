import { ConfigError, quote } from '../../basics/errors.js'
import { isCount, isRecord } from '../../basics/json.js'
import { grouped } from '../../basics/limits.js'
import { checkCount } from '../../basics/check-options.js'

/** One of `count` equal parts of a simulation's runs. `index` counts from 1. */
export interface Shard {
  index: number
  count: number
}

export const WHOLE: Shard = { index: 1, count: 1 }
/** Keeps the product of two counts exact. */
export const MOST_SHARDS = 10_000_000

export function isShard(value: unknown): value is Shard {
  if (!isRecord(value) || Object.keys(value).length !== 2) return false
  const { index, count } = value
  return isCount(index, 1) && isCount(count, index) && count <= MOST_SHARDS
}

export function checkShard(given: unknown): Shard {
  const written = typeof given === 'string' ? /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(given) : null
  const shard = written ? { index: Number(written[1]), count: Number(written[2]) } : given
  if (isShard(shard)) return { index: shard.index, count: shard.count }
  const example = typeof given === 'string' ? '"2/8"' : '"2/8" or { index: 2, count: 8 }'
  throw new ConfigError(
    'options.shard',
    `must be like ${example}, with an index from 1 to the count and a count up to ${grouped(MOST_SHARDS)}, not ${quote(given)}.`,
  )
}

/** The runs from `first` up to `end`. The parts of a shard always add up to just its runs. */
export function runsOf({ index, count }: Shard, totalRuns: number): { first: number; end: number } {
  const border = (shards: number) => Number((BigInt(totalRuns) * BigInt(shards)) / BigInt(count))
  return { first: border(index - 1), end: border(index) }
}

/** Cuts a shard into smaller ones, such as one for each worker. `merge(results, { shard })` joins them again. */
export function splitShard(shard: Shard | string, parts: number): Shard[] {
  const { index, count } = checkShard(shard)
  checkCount('parts', parts, { most: Math.floor(MOST_SHARDS / count) })
  return Array.from({ length: parts }, (_, part) => ({
    index: (index - 1) * parts + part + 1,
    count: count * parts,
  }))
}
