import { expect, test } from 'vitest'
import { gameOf } from '../../testing/games.js'
import { createMatch, Multiplier, Points, Score, scoring } from '../../index.js'

test("points take their target's multiplier, unless they are flat or it has none", () => {
  const award = (world) => {
    const [boosted, plain] = [world.spawn(Score, Multiplier.with({ factor: 4 })), world.spawn(Score)]
    world.send(Points, { target: boosted, base: 9 })
    world.send(Points, { target: boosted, base: 1, flat: true })
    world.send(Points, { target: plain, base: 9 })
  }
  const match = createMatch(gameOf([Score, Multiplier], award, scoring))
  expect(match.step('go')[0]).toEqual({ type: 'scored', id: 1, amount: 36, base: 9, multiplier: 4 })
  expect(match.view()).toMatchObject({ 1: { Score: { points: 37 } }, 2: { Score: { points: 9 } } })
})
