import { expect, test } from 'vitest'
import { createChance } from '../engine.js'

function chiSquare(draw, weights, samples = 60_000) {
  const counts = weights.map(() => 0)
  for (let sample = 0; sample < samples; sample++) counts[draw(sample)]++
  const total = weights.reduce((sum, weight) => sum + weight)
  const expected = weights.map((weight) => (weight / total) * samples)
  return counts.reduce(
    (sum, count, at) => (count === expected[at] ? sum : sum + (count - expected[at]) ** 2 / expected[at]),
    0,
  )
}

// With 5 degrees of freedom, a fair source passes 20.5 once in a thousand seeds.
const BOUND = 20.5
const DIE = [1, 1, 1, 1, 1, 1]

test('a die is fair along one seed, and on the first roll of neighbouring seeds', () => {
  const chance = createChance(1)
  expect(chiSquare(() => chance.int(6), DIE)).toBeLessThan(BOUND)
  expect(chiSquare((seed) => createChance(seed).int(6), DIE)).toBeLessThan(BOUND)
})

test('weights are followed, and weight 0 is never chosen', () => {
  const chance = createChance('weights')
  const weights = [0, 1, 0.5, 0, 7, 2, 1, 3, 0]
  expect(chiSquare(() => chance.weighted(weights), weights)).toBeLessThan(BOUND)
})

test.each([
  ['int', 0],
  ['int', 2.5],
  ['pick', []],
  ['weighted', []],
  ['weighted', [0, 0]],
  ['weighted', [2, -1]],
  ['weighted', [1, NaN]],
  ['weighted', [1, Infinity]],
])('%s(%j) is no draw', (method, argument) => {
  expect(() => createChance(0)[method](argument)).toThrow(RangeError)
})
