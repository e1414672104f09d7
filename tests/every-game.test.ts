import { parseConfig } from '@orrery/core'
import { fuzz } from '@orrery/core/lab'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { shippedGames } from '../scripts/shipped-games.ts'

test('the suite finds the shipped games', () => {
  expect(shippedGames.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['crystal-climb', 'emoji-zork', 'new-moon']),
  )
})

describe.each(shippedGames)('$id', ({ game, configs }) => {
  const realTime = game.ticksPerSecond !== undefined

  test("keeps its invariants and the engine's laws, far into the game", async () => {
    const { failure, stages, events } = await fuzz(game, { runs: realTime ? 3 : 100 })
    expect(failure).toBeUndefined()
    expect(Object.keys(stages).length).toBeGreaterThanOrEqual(realTime ? 6 : 5)
    // An achievement may take longer than a few runs.
    expect(Object.values(events).filter((count) => count === 0).length).toBeLessThanOrEqual(1)
  })

  test('keeps them with random configs', async () => {
    const { failure } = await fuzz(game, {
      config: configs,
      runs: realTime ? 30 : 100,
      maxSteps: realTime ? 300 : 100,
    })
    expect(failure).toBeUndefined()
  })

  test('has random configs that are valid, and that parse to themselves', () => {
    const property = fc.property(configs, (config) => {
      const whole = parseConfig(game, JSON.stringify(config))
      expect(parseConfig(game, JSON.stringify(whole))).toEqual(whole)
    })
    fc.assert(property, { seed: 1, numRuns: 50 })
  })
})
