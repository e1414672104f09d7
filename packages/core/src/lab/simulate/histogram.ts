import { checkCount, checkOptions } from '../../basics/check-options.js'
import { ConfigError } from '../../basics/errors.js'
import { valueAt } from '../../basics/json.js'
import type { Distribution } from './distribution.js'

const MOST_BARS = 1000

/** A distribution as at most `bars` bars of one width (20 by default), for a chart. A bar holds `from` ≤ value < `to`. */
export function histogram(
  distribution: Distribution,
  options: { bars?: number } = {},
): { from: number; to: number; count: number }[] {
  if (!Array.isArray(valueAt(distribution, ['bins']))) {
    throw new ConfigError('distribution', 'must be the "score" or the "length" of a result of simulate.')
  }
  checkOptions(options, ['bars'])
  // Round edges take two bars to span 0.
  const most = checkCount('bars', options.bars ?? 20, { least: 2, most: MOST_BARS })
  const { bins, binWidth } = distribution
  if (bins.length === 0) return []
  const lowest = bins[0][0]
  const highest = bins[bins.length - 1][0]

  for (const width of widths(distribution, highest / most - lowest / most || lowest % 1)) {
    // Decimal widths are not exact in binary, and 0.3 must not fall short of 3 × 0.1.
    const edge = (bar: number) => (binWidth > 0 ? bar * width : Number((bar * width).toPrecision(15)))
    const barOf = (value: number) => {
      const nearest = Math.round(value / width)
      return value < edge(nearest) ? nearest - 1 : nearest
    }
    const first = barOf(lowest)
    const length = barOf(highest) - first + 1
    if (length > most) continue
    const bars = Array.from({ length }, (_, at) => ({
      from: edge(first + at),
      to: edge(first + at + 1),
      count: 0,
    }))
    for (const [from, count] of bins) bars[barOf(from) - first].count += count
    return bars
  }
  throw new RangeError(`Values from ${lowest} to ${highest} are too far apart for ${most} bars.`)
}

/** Ascending from about `least`: 1, 2 and 5 times a power of ten, or powers of two, so that no bin is split. */
function* widths({ bins, binWidth }: Distribution, least: number): Generator<number> {
  if (binWidth > 0) {
    for (let width = binWidth; width < Infinity; width *= 2) yield width
    return
  }
  const exponentOf = (value: number) => Number(Math.abs(value).toExponential().split('e')[1])
  const whole = bins.every(([value]) => Number.isInteger(value))
  // A bar's edges have 15 digits.
  const finest = Math.max(whole ? 0 : -300, exponentOf(bins[0][0]) - 13)
  for (let exponent = Math.max(finest, exponentOf(least)); exponent < 308; exponent++) {
    for (const digit of [1, 2, 5]) yield Number(`${digit}e${exponent}`)
  }
}
