import { SystemError } from '../../../basics/errors.js'
import type { Simulator } from '../../../simulator.js'
import { PolicyError } from '../../policies.js'

// The solver stores each state with its tallies at 0, so after a step they hold what that step added. Whatever reads one
// is then tried with every total that can arise there. If that shows that the totals matter, they are kept in the state.

/** Some tallies, as bits. Past 32, several share a bit, which only makes the solver more careful. */
export type TallyMask = number

export function includes(mask: TallyMask, index: number): boolean {
  return ((mask >> index) & 1) === 1
}

export function readTallies(simulator: Simulator): number[] {
  return simulator.rules.tallyNames.map((_, index) => simulator.tally(index))
}

/** Sets all but the `kept` ones, to 0 if there are no `totals`. */
export function setTallies(simulator: Simulator, kept: TallyMask, totals?: readonly number[]): void {
  for (let index = 0; index < simulator.rules.tallyNames.length; index++)
    if (!includes(kept, index)) simulator.setTally(index, totals?.[index] ?? 0)
}

/** Calls the game's functions on totals that the solver made up. */
export class TallyWatch {
  /** The made-up tallies that the last call read. If there are none, its answer holds for all totals. */
  read: TallyMask = 0

  constructor(
    private readonly simulator: Simulator,
    private readonly real: TallyMask,
  ) {}

  /** Gives nothing for a fault that may only come of those totals. */
  call<Result>(reader: (simulator: Simulator) => Result): Result | undefined {
    const { simulator } = this
    simulator.takeTallyReads()
    try {
      const result = reader(simulator)
      this.read = simulator.takeTallyReads() & ~this.real
      return result
    } catch (error) {
      this.read = simulator.takeTallyReads() & ~this.real
      if (this.read === 0 || !isGamesFault(error)) throw error
      return undefined
    }
  }
}

export function isGamesFault(error: unknown): boolean {
  return error instanceof SystemError || error instanceof PolicyError
}
