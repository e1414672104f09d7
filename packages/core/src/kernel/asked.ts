import type { Argument } from '../schema/move.js'
import type { Viewers } from './layout.js'

/** What one seat has been asked, and how far it has come with its answer. */
export interface Asked {
  readonly seat: number
  readonly name: string
  readonly prompt: string | undefined
  readonly least: number
  readonly most: number
  /** Whether it may pass before it has picked anything, whatever `least` is. */
  readonly mayPass: boolean
  readonly isSecret: boolean
  /** Whether other seats were asked with it, and so learn nothing before the last is done. */
  readonly isSealed: boolean
  /** Where the choices are in a pile: which of the decks' stacks. Otherwise -1. */
  readonly pile: number
  /** What is left to pick, with each value once, and how many there are of each. */
  readonly values: readonly Argument[]
  readonly counts: readonly number[]
  readonly picked: readonly Argument[]
  readonly isDone: boolean
}

/** What a running move has learnt that some viewers have not. */
export interface Confidences {
  /** As `Memory` has it. */
  readonly told: Viewers
  /** The cards of secret answers. One is no secret from those who then see it move. */
  readonly held: readonly { readonly pile: number; readonly card: number; readonly hiddenFrom: Viewers }[]
}
