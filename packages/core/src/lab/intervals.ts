/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054

export type Interval = [low: number, high: number]

export function wilsonInterval(wins: number, runs: number): Interval {
  if (runs === 0) return [0, 1]
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z)
  const reach = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z)
  return [wins === 0 ? 0 : centre - reach, wins === runs ? 1 : centre + reach]
}

/** Some numbers, as far as an interval needs them. */
export interface Sample {
  readonly count: number
  readonly mean: number
  /** The sum of their squared distances from the mean. */
  readonly squares: number
}

/** `bins` are values, each with how often it came. */
export function sampleOf(bins: readonly (readonly [value: number, times: number])[]): Sample {
  const count = bins.reduce((sum, [, times]) => sum + times, 0)
  const mean = bins.reduce((sum, [value, times]) => sum + value * times, 0) / (count || 1)
  const squares = bins.reduce((sum, [value, times]) => sum + (value - mean) * (value - mean) * times, 0)
  return { count, mean, squares }
}

export const NO_SAMPLE: Sample = { count: 0, mean: 0, squares: 0 }

/** Both samples as one, by the rule of Chan, Golub and LeVeque. */
export function joined(a: Sample, b: Sample): Sample {
  const count = a.count + b.count
  if (a.count === 0 || b.count === 0) return a.count === 0 ? b : a
  const gap = b.mean - a.mean
  return {
    count,
    mean: a.mean + (gap * b.count) / count,
    squares: a.squares + b.squares + (gap * gap * a.count * b.count) / count,
  }
}

export function sampleOfAll(values: readonly number[]): Sample {
  return sampleOf(values.map((value) => [value, 1]))
}

/** The `z` at which so many intervals all hold together 95 times in 100, by Bonferroni's bound. */
export function jointZ(intervals: number): number {
  // Abramowitz and Stegun's 26.2.23, which is within 0.00045.
  const t = Math.sqrt(-2 * Math.log(0.025 / intervals))
  const z =
    t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
  // Rounded, since the last bits of a logarithm differ between engines.
  return Math.ceil(z * 1000) / 1000
}

/**
 * The interval of a mean of numbers that lie within `range`. It is Wilson's where they are 0 and 1, and like that
 * claims no certainty from a few runs that all went the same way.
 */
export function meanInterval({ count, mean, squares }: Sample, [least, most]: Interval, z = Z): Interval {
  const half = (most - least) / 2
  const centre = mean + ((least + half - mean) * z * z) / (count + z * z)
  const reach = (z * Math.sqrt(squares + z * z * half * half)) / (count + z * z)
  return [Math.min(mean, Math.max(least, centre - reach)), Math.max(mean, Math.min(most, centre + reach))]
}
