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

/** The game's `estimate` for a seat, or its `stepsLeft`, if it has it. */
export function guess(simulator: Simulator, name: 'estimate' | 'stepsLeft', player = 0): number | undefined {
  const rule = simulator.rules.game[name]
  if (rule === undefined) return undefined
  const guessed = simulator.show(name, rule, player)
  if (typeof guessed === 'number' && !Number.isNaN(guessed)) return guessed
  throw new SystemError(name, simulator.steps, `it gave ${quote(guessed)}, not a number.`)
}
