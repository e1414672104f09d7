import { expect, test } from 'vitest'
import { KEYFRAME_INTERVAL_STEPS, withKeyframe } from './keyframes.js'
import { limits } from '../basics/limits.js'

test('the longest match that can be saved keeps few keyframes, with gaps no wider than their age', () => {
  let keyframes = []
  for (let steps = KEYFRAME_INTERVAL_STEPS; steps <= limits.saveSteps; steps += KEYFRAME_INTERVAL_STEPS) {
    keyframes = withKeyframe(keyframes, { steps })
  }
  expect(keyframes.length).toBeLessThanOrEqual(32)
  const now = keyframes.at(-1).steps
  for (const [at, { steps }] of keyframes.slice(1).entries()) {
    expect(steps - keyframes[at].steps).toBeLessThanOrEqual(now - steps + KEYFRAME_INTERVAL_STEPS)
  }
})
