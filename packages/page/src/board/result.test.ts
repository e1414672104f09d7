import { expect, test } from 'vitest'
import { resultInWords } from './result.js'

test.each([
  [[0.5, 0.5], 'A draw'],
  [[0, 0, 0], 'A draw'],
  [[0.8, 0.8], 'Game over'],
  [[3, 12, 12], 'Player 2 and Player 3 win!'],
])('payoffs of %j are told as "%s"', (payoffs, words) =>
  expect(resultInWords({ players: payoffs.length, payoffs, status: 'ended' })).toBe(words),
)
