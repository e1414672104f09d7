import type { Simulator } from '../../../simulator.js'
import { isGamesFault, includes, readTallies, setTallies, type TallyMask } from './tallies.js'

const ROUNDING = 1e-12

/** A guess that the final score is a fixed multiple of each tally, plus a rest that depends on none. */
export class ScoreSum {
  /** The tallies that count. */
  readonly mask: TallyMask
  private readonly weights: readonly number[]

  /** The weights are those of the ending at which the simulator stands. */
  constructor(
    simulator: Simulator,
    private readonly kept: TallyMask,
  ) {
    const rest = this.rest(simulator)
    const { tallyNames } = simulator.rules
    this.weights = tallyNames.map((_, index) => {
      const one = tallyNames.map((__, other) => Number(other === index))
      return includes(kept, index) ? 0 : this.scoreWith(simulator, one) - rest || 0
    })
    this.mask = this.weights.reduce((mask, weight, index) => mask | (Number(weight !== 0) << index), 0)
  }

  ofTallies(simulator: Simulator): number {
    const { weights } = this
    let sum = 0
    for (let index = 0; index < weights.length; index++) sum += weights[index] * simulator.tally(index)
    return sum
  }

  /** `NaN` if the score fails on tallies of 0. */
  rest(simulator: Simulator): number {
    return this.scoreWith(simulator)
  }

  /** Whether the guess is right for the simulator's own totals. */
  holds(simulator: Simulator, rest: number): boolean {
    const made = this.ofTallies(simulator)
    return Math.abs(scoreOrNaN(simulator) - made - rest) <= ROUNDING * (1 + Math.abs(made) + Math.abs(rest))
  }

  private scoreWith(simulator: Simulator, totals?: readonly number[]): number {
    const before = readTallies(simulator)
    setTallies(simulator, this.kept, totals)
    const score = scoreOrNaN(simulator)
    setTallies(simulator, this.kept, before)
    return score
  }
}

function scoreOrNaN(simulator: Simulator): number {
  try {
    const score = simulator.score()
    return Number.isFinite(score) ? score : NaN
  } catch (error) {
    if (isGamesFault(error)) return NaN
    throw error
  }
}
