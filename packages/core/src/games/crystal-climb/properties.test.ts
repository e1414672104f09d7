import { expect, test } from 'vitest'
import { crystalClimbConfig } from '../../arbitraries/index.js'
import { fuzz } from '../../lab/index.js'
import { crystalClimb } from './index.js'

test('the invariants hold on random maps and towers, in runs that reach every rule of the ball', async () => {
  const { failure, events } = await fuzz(crystalClimb, {
    config: crystalClimbConfig(),
    runs: 40,
    maxSteps: 900,
  })
  expect(failure).toBeUndefined()
  for (const type of [
    'projectile-bounced',
    'projectile-burst',
    'enemy-defeated',
    'timer-expired',
    'level-started',
  ]) {
    expect(events[type], type).toBeGreaterThan(0)
  }
})
