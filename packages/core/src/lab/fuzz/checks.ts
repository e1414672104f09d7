import { ConfigError, messageOf } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import type { Law } from './laws/law.js'

type Invariant = readonly [name: string, holds: (step: never) => unknown]

/** What it takes to stop a rule that never returns. Only the command has these. */
export interface Watchdog {
  /** Called before every setup and step, to show that the rules still return. */
  readonly pulse?: () => void
  /** Does some work, and gives `false` if it had to stop it after so long without a pulse. It may begin it again. */
  readonly finishes?: (work: () => void, patienceMs: number) => boolean
}

/** A game and what is asked of it. */
export interface Checks extends Watchdog {
  readonly game: Game
  readonly invariants: readonly Invariant[]
  readonly laws: readonly Law[]
  /** Whether columns check each write. Once any have, the JIT compiler keeps the game's systems slow. */
  readonly checksColumns?: boolean
  /** Whether to take no view that nothing asks for. */
  readonly blind?: boolean
}

/** An invariant or a law does not hold. */
export class Broken extends Error {
  readonly invariant: string

  constructor(invariant: string, message: string) {
    super(message)
    this.invariant = invariant
  }
}

/** Asks nothing but the named invariant or law. */
export function narrowed(checks: Checks, to: string | undefined): Checks {
  return {
    ...checks,
    invariants: checks.invariants.filter(([name]) => name === to),
    laws: checks.laws.filter(({ name }) => name === to),
  }
}

export function checkInvariants(all: readonly Invariant[], step: object): void {
  for (const [name, holds] of all) {
    let verdict: unknown
    try {
      verdict = holds(step as never)
    } catch (error) {
      throw new Broken(name, messageOf(error))
    }
    if (verdict === false) throw new Broken(name, 'The invariant returned false.')
    if (verdict instanceof Promise) {
      verdict.catch(() => {})
      throw new ConfigError(`invariants.${name}`, 'must not be async: a promise would always pass.')
    }
  }
}
