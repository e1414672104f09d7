import { SystemError } from '../../basics/errors.js'
import type { Simulator } from '../../simulator.js'
import { readScore } from '../readings.js'

// The solver keeps every state with its tallies at 0, so after a step they hold what that step added. Whether that is
// sound for a score or a policy that can see them is found by trying other totals.

const FAR = 2 ** 20
const THOROUGH_TRIALS = 16
const NEAR = Array.from({ length: 160 }, (_, at) => at - 32)

export function readTallies(simulator: Simulator): number[] {
  return Array.from({ length: simulator.rules.tallyNames.length }, (_, index) => simulator.tally(index))
}

/** Without `totals`, sets them to 0. */
export function setTallies(simulator: Simulator, totals?: readonly number[]): void {
  for (let index = 0; index < simulator.rules.tallyNames.length; index++)
    simulator.setTally(index, totals?.[index] ?? 0)
}

/** Tries totals in each tally, and in all at once: many at first, and then a few, which differ from trial to trial. */
export class TallyTrials {
  private trials = 0

  /** Whether `holds` for all that are tried. The tallies are left as they were. */
  passes(simulator: Simulator, holds: () => boolean): boolean {
    const tallyCount = simulator.rules.tallyNames.length
    const before = readTallies(simulator)
    const totals =
      ++this.trials <= THOROUGH_TRIALS ? [FAR, -FAR, ...NEAR] : [FAR, NEAR[this.trials % NEAR.length]]
    const holdsWith = (total: number, only: number) => {
      for (let index = 0; index < tallyCount; index++) {
        simulator.setTally(index, only === tallyCount || only === index ? total : 0)
      }
      return holds()
    }
    let passed = true
    for (let only = tallyCount === 1 ? 1 : 0; passed && only <= tallyCount; only++) {
      passed = totals.every((total) => holdsWith(total, only))
    }
    setTallies(simulator, before)
    return passed
  }
}

/** How much each tally counts towards the score. It can be solved for if that is the same at every ending. */
export class ScoreTerms {
  readonly weights: readonly number[]
  /** False once an ending has shown that the score is more than such a sum. */
  isSum = true
  private readonly trials = new TallyTrials()
  private isConfirmed = false

  /** The weights are those of the state in which the simulator stands. */
  constructor(simulator: Simulator) {
    const before = readTallies(simulator)
    const scoreWith = (only: number) => {
      setTallies(
        simulator,
        before.map((_, index) => Number(index === only)),
      )
      return scoreOrNaN(simulator)
    }
    const base = scoreWith(-1)
    this.weights = before.map((_, index) => scoreWith(index) - base || 0)
    setTallies(simulator, before)
  }

  get countsTallies(): boolean {
    return this.weights.some((weight) => weight !== 0)
  }

  /** The part of the score that the tallies make. */
  ofTallies(simulator: Simulator): number {
    const { weights } = this
    let sum = 0
    for (let index = 0; index < weights.length; index++) sum += weights[index] * simulator.tally(index)
    return sum
  }

  /** The score, where a fault is the game's own only if it did not come from totals that were made up. */
  read(simulator: Simulator): number {
    const reads = simulator.tallyReads
    const score = scoreOrNaN(simulator)
    return Number.isFinite(score) ? score + 0 : simulator.tallyReads === reads ? readScore(simulator) : 0
  }

  /** Looks at an ending. If it is the first, and has other weights, gives the terms to begin again with. */
  check(simulator: Simulator): ScoreTerms | undefined {
    if (!this.isSum) return undefined
    const reads = simulator.tallyReads
    const rest = scoreOrNaN(simulator) - this.ofTallies(simulator)
    const isFirst = !this.isConfirmed
    this.isConfirmed = true
    if (simulator.tallyReads === reads && !this.countsTallies) return undefined
    const isRest = () => {
      const made = this.ofTallies(simulator)
      return Math.abs(scoreOrNaN(simulator) - made - rest) <= 1e-9 * (1 + Math.abs(made) + Math.abs(rest))
    }
    if (this.trials.passes(simulator, isRest)) return undefined
    this.isSum = false
    if (!isFirst) return undefined
    const terms = new ScoreTerms(simulator)
    terms.isConfirmed = true
    return terms
  }
}

function scoreOrNaN(simulator: Simulator): number {
  try {
    return simulator.score()
  } catch (error) {
    if (error instanceof SystemError) return NaN
    throw error
  }
}
