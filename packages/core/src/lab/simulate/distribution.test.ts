import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DistributionTally } from './distribution.js'
import { histogram } from './histogram.js'

function spread(values: number[]) {
  const tally = new DistributionTally()
  for (const value of values) tally.add(value)
  return tally.result()
}

const upTo = (length: number) => Array.from({ length }, (_, at) => at)
const anyNumbers = fc.oneof(
  ...[fc.integer({ min: -900, max: 900 }), fc.double({ min: -1e300, max: 1e300, noNaN: true })].map(
    (number) =>
      fc.array(
        number.map((value) => value + 0),
        { maxLength: 1500, size: 'max' },
      ),
  ),
)

test('up to 512 values are kept exactly, and more share bins as narrow as will do', () => {
  expect(spread(upTo(512))).toMatchObject({ binWidth: 0, min: 0, max: 511, mean: 255.5, median: 255 })
  expect(spread(upTo(513)).binWidth).toBe(2)
  expect(spread(upTo(2048))).toMatchObject({
    binWidth: 4,
    max: 2047,
    bins: upTo(512).map((at) => [at * 4, 4]),
  })
})

test('the sum is exact where adding numbers is not', () => {
  expect(spread([0.1, 0.2, -0.55]).sum).toBe('-0.25')
  expect(spread([Number.MAX_SAFE_INTEGER, 1, 1]).sum).toBe('9007199254740993')
  expect(spread([Number.MAX_VALUE, Number.MAX_VALUE]).mean).toBe(Number.MAX_VALUE)
})

test('neither order nor grouping changes a distribution', () => {
  fc.assert(
    fc.property(anyNumbers, anyNumbers, (some, others) => {
      const merged = new DistributionTally()
      merged.addAll(spread(others.toReversed()))
      merged.addAll(spread(some))
      expect(merged.result()).toStrictEqual(spread([...some, ...others]))
    }),
    { seed: 5, numRuns: 8 },
  )
}, 60_000)

test('a histogram has round edges and fills its gaps', () => {
  expect(histogram(spread([12, 19, 20, 47]), { bars: 5 })).toEqual([
    { from: 10, to: 20, count: 2 },
    { from: 20, to: 30, count: 1 },
    { from: 30, to: 40, count: 0 },
    { from: 40, to: 50, count: 1 },
  ])
  expect(histogram(spread([0.1, 0.3]), { bars: 3 }).at(-1)).toEqual({ from: 0.3, to: 0.4, count: 1 })
  expect(histogram(spread([7, 7]))).toEqual([{ from: 7, to: 8, count: 2 }])
  expect(histogram(spread([0.5]))).toEqual([{ from: 0.5, to: 0.6, count: 1 }])
})

test('each bar counts exactly the values between its edges', () => {
  fc.assert(
    fc.property(anyNumbers, fc.integer({ min: 2, max: 40 }), (values, most) => {
      const bars = histogram(spread(values), { bars: most })
      expect(bars.length).toBeLessThanOrEqual(most)
      expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(values.length)
      for (const { from, to, count } of bars) {
        expect(count).toBe(values.filter((value) => from <= value && value < to).length)
      }
    }),
    { seed: 5, numRuns: 20 },
  )
}, 60_000)

test('histogram refuses a whole result in place of one of its distributions', () => {
  expect(() => histogram({ runs: 1, score: {} })).toThrow('must be the "score" or the "length"')
})
