import { quote, SystemError } from '../basics/errors.js'
import type { Simulator } from '../simulator.js'

/** Where a player is, as a game's `stage` gives it. */
export type Stage = string | number

// Results are JSON, which has no NaN, Infinity or -0.

export function readScore(simulator: Simulator): number {
  const score = simulator.score()
  if (Number.isFinite(score)) return score + 0
  throw new SystemError('score', simulator.steps, `it gave ${quote(score)}, not a finite number.`)
}

export function readStage(simulator: Simulator): Stage | undefined {
  const stage = simulator.stage()
  if (stage === undefined || typeof stage === 'string') return stage
  if (Number.isFinite(stage)) return stage + 0
  throw new SystemError('stage', simulator.steps, `it gave ${quote(stage)}, not a name or a finite number.`)
}
