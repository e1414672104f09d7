import type { Limits } from '../limits.js'
import type { MatchEntry } from '../store/entry.js'
import type { Store } from '../store/store.js'
import type { Crew } from '../threads/crew.js'

/** What the rooms of one process share. */
export interface House {
  /** Tells this process from the others that share its store. */
  readonly process: string
  readonly game: { readonly id: string; readonly version: number }
  readonly limits: Limits
  readonly store: Store
  /** They play the steps. */
  readonly referees: Crew
  /** They do what may be slow: think for bots, and try the configs that players ask for. */
  readonly thinkers: Crew
  /** Gives the policy if a room may have it, and by default the one that stands in for people. */
  checkBot(options: MatchEntry['options'], policy: string | undefined): Promise<string>
  /** Tells the other processes that a room has changed. */
  announce(key: string): void
  log(line: string): void
}
