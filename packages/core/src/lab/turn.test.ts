import { expect, test } from 'vitest'
import { newMoon } from '../games/index.js'
import { simulate } from './index.js'

test("a policy can spread its context into another's, view included", () => {
  const careful = ({ view }) => (view.score >= view.milestone ? 'advance' : 'pull')
  const game = { ...newMoon, policies: { wrapped: (context) => careful({ ...context }) } }
  const wins = simulate(newMoon, { runs: 50, policy: 'cautious' }).wins
  expect(simulate(game, { runs: 50, policy: 'wrapped' }).wins).toBe(wins)
})
