import { quote, SystemError } from '../basics/errors.js'
import { grouped, limits } from '../basics/limits.js'
import { UNDECIDED, type DrawScript } from '../simulator.js'

const { drawsInStep, outcomesOfStep } = limits
const NONE = -1

export type PastLimit = (what: 'draws' | 'outcomes', limit: number) => Error

const tooMany: PastLimit = (what, limit) =>
  new RangeError(`One step has more than the limit of ${grouped(limit)} ${what}.`)

/**
 * Walks every way in which one step's draws can fall, like an odometer: run the step with this script, read `chance`,
 * and run it again from the same state while `advance()` is true.
 */
export class DrawTree implements DrawScript {
  /** How likely the draws of the last run were. */
  chance = 1
  private readonly choices = new Int32Array(drawsInStep)
  /** For each draw, the next choice that has a weight. */
  private readonly following = new Int32Array(drawsInStep)
  private readonly counts = new Int32Array(drawsInStep)
  /** How many draws at the start of the next run are already decided. */
  private decided = 0
  private made = 0
  private outcomes = 0
  private hasForked = false
  /** Kept, not thrown, so that no system can catch it. */
  private fault: Error | undefined = undefined

  constructor(private readonly pastLimit = tooMany) {}

  begin(): void {
    this.decided = 0
    this.outcomes = 0
    this.hasForked = false
    this.fault = undefined
    this.rewind()
  }

  /** Forgets a run that was abandoned. */
  rewind(): void {
    this.made = 0
    this.chance = 1
  }

  choose(count: number, weights: ArrayLike<number> | undefined, total: number): number {
    const draw = this.made
    if (draw === drawsInStep) return this.giveUp(() => this.pastLimit('draws', drawsInStep))
    if (count > outcomesOfStep) return this.giveUp(() => this.pastLimit('outcomes', outcomesOfStep))
    if (draw >= this.decided) {
      this.choices[draw] = possibleFrom(0, count, weights)
      this.counts[draw] = count
    } else if (this.counts[draw] !== count) {
      this.hasForked = true
      return UNDECIDED
    }
    const choice = this.choices[draw]
    this.following[draw] = possibleFrom(choice + 1, count, weights)
    this.chance *= (weights === undefined ? 1 : weights[choice]) / total
    this.made++
    return choice
  }

  /** Throws if the last run cannot be trusted. */
  check(step: number, action?: string): void {
    if (this.fault !== undefined) throw this.fault
    if (this.hasForked || this.made < this.decided) throw impure(step, action)
    if (++this.outcomes > outcomesOfStep) throw this.pastLimit('outcomes', outcomesOfStep)
  }

  advance(): boolean {
    let draw = this.made - 1
    while (draw >= 0 && this.following[draw] === NONE) draw--
    if (draw < 0) return false
    this.choices[draw] = this.following[draw]
    this.decided = draw + 1
    this.rewind()
    return true
  }

  /** The last run's draws, as `match.step` takes them. */
  draws(): number[] {
    return Array.from(this.choices.subarray(0, this.made))
  }

  private giveUp(fault: () => Error): number {
    this.fault ??= fault()
    return UNDECIDED
  }
}

function possibleFrom(first: number, count: number, weights: ArrayLike<number> | undefined): number {
  for (let choice = first; choice < count; choice++) {
    if (weights === undefined || weights[choice] > 0) return choice
  }
  return NONE
}

export function impure(step: number, action?: string): SystemError {
  const what = action === undefined ? 'The same play' : `The action ${quote(action)}`
  const problem = `${what} from the same state went two ways: a rule or a policy keeps state outside the world, such as a module variable, or uses Math.random or Date. fuzz finds where.`
  return new SystemError('end of step', step, problem)
}
