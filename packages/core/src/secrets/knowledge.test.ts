import { expect, test } from 'vitest'
import { range } from '../engine.js'
import { checkEveryHistory } from './testing/every-history.js'

test('what a seat believes depends only on what it saw, and allows the truth', () => {
  expect(range(1, 60).reduce((checked, seed) => checked + checkEveryHistory(seed), 0)).toBeGreaterThan(5000)
})
