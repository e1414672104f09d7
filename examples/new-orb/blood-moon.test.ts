import { ConfigError, createMatch } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { fuzz } from '@orrery/core/lab'
import { expect, test } from 'vitest'
import bloodMoon from './blood-moon.ts'
import config from './config.json' with { type: 'json' }

test('a pact trades all health but 1 for points, times the multiplier', () => {
  const levels = [{ milestone: 0, bag: { multiplier2: 1, pact4: 1 } }]
  const match = createMatch(bloodMoon, { config: { levels } })
  // A forced draw counts the bag's orbs in order of name, so 0 is the multiplier.
  match.step('pull', { draws: [0] })
  match.step('pull')
  expect(match.view()).toMatchObject({ health: 1, score: 4 * 4 * 2, bombsPulled: 0 })
})

test('New Moon itself knows no pact', () => {
  expect(() => createMatch(newMoon, { config })).toThrow(ConfigError)
})

test("it keeps New Moon's invariants, and a pact never kills", async () => {
  let pacts = 0
  const { failure } = await fuzz(bloodMoon, {
    config,
    invariants: {
      'a pact leaves 1 health'({ events, after }) {
        if (!events.some((event) => event.type === 'orb-drawn' && event.orb === 'pact4')) return true
        pacts++
        return after.health === 1
      },
    },
  })
  expect(failure).toBeUndefined()
  expect(pacts).toBeGreaterThan(0)
})
