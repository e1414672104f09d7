import { grouped } from '../../basics/limits.js'

export const solveLimits = {
  states: 2_000_000,
  /** Every tick of a real-time game is a new state, so one that passes this would pass any limit, only later. */
  realTimeStates: 10_000,
  memoryMegabytes: 1000,
  /** For `solveValue`: the states that it works out, and the steps of a match. */
  visits: 2_000_000_000,
  depth: 100_000,
} as const

type Reason = 'states' | 'memory' | 'draws' | 'outcomes' | 'loops' | 'tolerance' | 'depth'

const PROBLEMS: Record<Reason, (limit: string, things: string) => string> = {
  states: (limit, things) => `it has more than ${limit} ${things}, the limit that maxStates sets`,
  memory: (limit) => `its states and moves need more than the limit of ${limit} MB`,
  draws: (limit) => `one step can make more than the limit of ${limit} draws, as a redraw without bound does`,
  outcomes: (limit) => `the draws of one step can fall in more than the limit of ${limit} ways`,
  depth: (limit) => `a match can take more than the limit of ${limit} steps that solveValue follows`,
  loops: (size) => `the odds in a loop of ${size} states did not settle`,
  tolerance: (tolerance) => `its exploitability did not fall to the tolerance of ${tolerance}`,
}

const ADVICE = 'Use simulate to estimate its odds, or findWin for a puzzle.'

/** For a game that `solveValue` may take. */
export const VALUE_ADVICE = `If it has no loops, solveValue may find its exact value. ${ADVICE}`

/** A game is too large to solve exactly. `simulate` still works on it. */
export class SolveLimitError extends Error {
  override readonly name = 'SolveLimitError'
  /** Which limit was passed. Only `states` can be raised, with `maxStates`, and `tolerance`. */
  readonly reason: Reason

  constructor(reason: Reason, amount: number, { things = 'states', advice = ADVICE } = {}) {
    const limit = Number.isInteger(amount) ? grouped(amount) : String(amount)
    super(`This game is too large to solve: ${PROBLEMS[reason](limit, things)}. ${advice}`)
    this.reason = reason
  }
}

export const pastLimit = (what: 'draws' | 'outcomes', limit: number) => new SolveLimitError(what, limit)

export function checkMemory(bytes: number, advice?: string): void {
  const { memoryMegabytes } = solveLimits
  if (bytes > memoryMegabytes * 1e6) throw new SolveLimitError('memory', memoryMegabytes, { advice })
}
