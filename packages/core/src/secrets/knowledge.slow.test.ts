import { expect, test } from 'vitest'
import { range } from '../engine.js'
import { checkEveryHistory } from './testing/every-history.js'

test('in every history of 3,000 random games, what a seat believes depends only on what it saw, and allows the truth', () => {
  expect(range(61, 3060).reduce((checked, seed) => checked + checkEveryHistory(seed), 0)).toBeGreaterThan(
    300_000,
  )
}, 900_000)
