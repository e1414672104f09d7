import type { Image } from '../kernel/image.js'

/** The state just after a step, from which undo replays. */
export interface Keyframe {
  readonly steps: number
  readonly image: Image
}

export const KEYFRAME_INTERVAL_STEPS = 128
const KEPT_PER_DOUBLING = 2

/**
 * Adds the newest keyframe and thins the older ones, so that the gaps double with age. Two million steps keep about
 * 30 keyframes, and undoing all the way back replays each step only a few times.
 */
export function withKeyframe(keyframes: readonly Keyframe[], newest: Keyframe): readonly Keyframe[] {
  const kept = keyframes.filter(({ steps }) => {
    const place = steps / KEYFRAME_INTERVAL_STEPS
    const largestGapItFits = place & -place
    return (newest.steps - steps) / KEYFRAME_INTERVAL_STEPS < largestGapItFits * 2 * KEPT_PER_DOUBLING
  })
  return [...kept, newest]
}
