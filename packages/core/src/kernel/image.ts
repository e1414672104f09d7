import type { Asked, Confidences } from './asked.js'
import type { GameData } from './data.js'
import type { Viewers } from './layout.js'
import type { Candidate } from './move.js'

/** A match at one moment, without its history. It fits any simulator of the same game and config. */
export interface Image {
  /** Laid out as layout.ts says. */
  readonly words: Int32Array
  readonly data: GameData
  /** The move that has stopped to ask, if one has. */
  readonly pending: Pending | undefined
}

/** A copy, written over `spare` if that fits. */
export function copyOf({ words, data, pending }: Image, spare?: Image): Image {
  if (spare?.words.length !== words.length) return { words: words.slice(), data, pending }
  spare.words.set(words)
  return spare.data === data && spare.pending === pending ? spare : { words: spare.words, data, pending }
}

/** What a rule is given again at one of its questions, when it runs from its start. */
export interface Answered {
  readonly asked: readonly Asked[]
  /** The state to go on from, which may have been dealt again or given a new seed. */
  readonly words: Int32Array
  /** As {@link Pending} had it there. */
  readonly told: Viewers
  readonly confidences: Confidences
  /** How a script decided the draws that followed, if one did. */
  readonly draws: readonly number[] | undefined
}

/** A move, or setup, that has stopped at a question. It goes on by running again from its start. Nothing in it changes. */
export interface Pending {
  readonly origin: Image
  /** Absent for setup. */
  readonly move: Candidate | undefined
  readonly player: number
  readonly draws: readonly number[] | undefined
  readonly answered: readonly Answered[]
  readonly asked: readonly Asked[]
  /** The seats of `asked` that are not done. */
  readonly toAct: readonly number[]
  /** The first of its questions, by their count, at which the state was dealt again. `origin` is then of another deal. */
  readonly redealtAt: number | undefined
  /** The viewers from which the rule may be keeping a secret in a variable. */
  readonly told: Viewers
  /** As they stood once the choices were read. */
  readonly confidences: Confidences
  /** A hash of how its draws fell. */
  readonly luck: number
}
