import { newMoon } from '@orrery/core/games'
import { simulate } from '@orrery/core/lab'
import { expect, test } from 'vitest'
import { bids } from '../testing/bids.js'
import { headlineOf } from './headline.js'

test('a simulation leads with its win rate, or with the mean score if its runs only end', () => {
  const config = { levels: [{ milestone: 5, bag: { point5: 1 } }] }
  const won = simulate(newMoon, { config, runs: 4 })
  expect(headlineOf(won).value).toBe('100%')
  expect(headlineOf({ ...won, wins: 0, winRate: 0, ended: 4 }).value).toBe('5')
})

test('with a goal it leads with that total, and with several seats with the first one’s payoff', () => {
  const sure = { runs: 4, config: { levels: [{ milestone: 5, bag: { point5: 1 } }] } }
  expect(headlineOf(simulate(newMoon, { ...sure, minimize: 'steps' }))).toMatchObject({
    label: 'Simulated mean steps',
    value: '2',
  })
  const ties = simulate(bids, { runs: 4, policy: () => 'bid:1' })
  expect(headlineOf(ties)).toMatchObject({ label: 'Simulated payoff of Player 1', value: '0' })
})
