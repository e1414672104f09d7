import { ExactSum } from './exact-sum.js'

/** How a number was spread over the runs. The first four fields are `null` only for a shard with no runs. */
export interface Distribution {
  min: number | null
  max: number | null
  mean: number | null
  /** The lower of the two middle values. Within `binWidth` of the true one. */
  median: number | null
  /** An exact decimal, so that shards merge without rounding. */
  sum: string
  /** 0 while each bin is one exact value. With more than 512 values, the least power of two that needs no more bins. */
  binWidth: number
  /** In ascending order, with no empty ones. */
  bins: [from: number, count: number][]
}

export const MOST_BINS = 512
const SMALL_VALUES = 256

/** Gathers a distribution in bounded memory. The outcome depends on the values alone, not on their order or grouping. */
export class DistributionTally {
  private counts = new Map<number, number>()
  private binWidth = 0
  private min = Infinity
  private max = -Infinity
  private readonly sum = new ExactSum()
  /** By value, how often a small whole number has come since they were last counted in. */
  private readonly small = new Float64Array(SMALL_VALUES)

  add(value: number, times = 1): void {
    if (value >>> 0 === value && value < SMALL_VALUES) this.small[value] += times
    else this.countIn(value, times)
  }

  private countIn(value: number, times: number): void {
    if (times === 0) return
    if (value < this.min) this.min = value
    if (value > this.max) this.max = value
    this.sum.add(value * times)
    this.count(value, times)
  }

  addAll({ min, max, sum, binWidth, bins }: Distribution): void {
    this.min = Math.min(this.min, min ?? Infinity)
    this.max = Math.max(this.max, max ?? -Infinity)
    this.sum.addText(sum)
    if (binWidth > this.binWidth) this.widenTo(binWidth)
    for (const [from, count] of bins) this.count(from, count)
  }

  result(): Distribution {
    for (let value = 0; value < SMALL_VALUES; value++) this.countIn(value, this.small[value])
    this.small.fill(0)
    const { min, max, binWidth } = this
    const bins = [...this.counts].toSorted(([a], [b]) => a - b)
    const runs = bins.reduce((total, [, count]) => total + count, 0)
    const sum = this.sum.text()
    if (runs === 0) return { min: null, max: null, mean: null, median: null, sum, binWidth, bins }
    let passed = 0
    const [middle] = bins.find(([, count]) => (passed += count) >= runs / 2)!
    const median = Math.min(max, Math.max(min, middle + binWidth / 2))
    return { min, max, mean: this.sum.dividedBy(runs), median, sum, binWidth, bins }
  }

  private count(value: number, times: number): void {
    const from = binOf(value, this.binWidth)
    this.counts.set(from, (this.counts.get(from) ?? 0) + times)
    while (this.counts.size > MOST_BINS) this.widenTo(this.binWidth * 2 || this.firstUsefulWidth())
  }

  /** Bins that are narrower than the gap between the two nearest values would join none. */
  private firstUsefulWidth(): number {
    const values = [...this.counts.keys()].toSorted((a, b) => a - b)
    const gap = Math.min(...values.slice(1).map((value, at) => value - values[at]))
    let width = Number.MIN_VALUE
    while (width * 2 <= gap) width *= 2
    return width
  }

  private widenTo(binWidth: number): void {
    const counts = new Map<number, number>()
    for (const [value, count] of this.counts) {
      const from = binOf(value, binWidth)
      counts.set(from, (counts.get(from) ?? 0) + count)
    }
    this.counts = counts
    this.binWidth = binWidth
  }
}

/** Rounds down to a multiple of a power of two. Unlike division, the remainder is always exact. */
export function binOf(value: number, binWidth: number): number {
  if (binWidth === 0) return value
  const remainder = value % binWidth
  return value - remainder - (remainder < 0 ? binWidth : 0)
}
