import type { Place } from './layout.js'

/** What is running, which decides what it may do. */
export const enum Phase {
  /** Nothing. */
  idle,
  /** An invariant, or other code that is no rule. */
  looking,
  /** `view`, `score` or `stage`, which may read everything. */
  showing,
  /** `args`, `refuse` or `toAct`, which may not read a tally. */
  judging,
  /** Setup, a move or a system, which may write. */
  playing,
}

/** Things are taken from a deck. Dice are rolled, and may be taken too. */
export type Use = 'deck' | 'dice'

export type Cells = Float64Array | Float32Array | Int32Array | Uint8Array

/** Gives a stand-in for a stretch of the front that starts at a word, to see what rules do with it. */
export type Spy = <Stretch extends Cells>(cells: Stretch, firstWord: number) => Stretch

/** The front of the match that a kernel is running. It never moves, so V8 takes it as a constant in every handle. */
export class Memory {
  phase: Phase = Phase.idle
  /** The tallies that have been read, as bits, which tells the Lab whether a score or a view depends on one. */
  tallyReads = 0
  /** The viewers from which something is hidden that the running move has been told, and so may hold in a variable. */
  told = 0
  /** A hash of what its draws have told it. */
  luck = 0
  /** That of the running rules. */
  uses = new Map<string, Use>()
  readonly words: Int32Array<ArrayBuffer>
  readonly doubles: Float64Array<ArrayBuffer>
  private readonly spy: Spy

  constructor(length: number, spy: Spy = (cells) => cells) {
    this.words = new Int32Array(new ArrayBuffer(length * 4))
    this.doubles = new Float64Array(this.words.buffer)
    this.spy = spy
  }

  /** For handles: so many words from `at`. */
  wordsFrom(at: number, count: number): Int32Array {
    return this.spy(this.words.subarray(at, at + count), at)
  }

  /** For handles: the values of a place, or of so many that stand side by side. */
  cellsOf({ scalar, at, room }: Place, places = 1): Int32Array | Float64Array {
    if (scalar.kind !== 'float') return this.wordsFrom(at, room * places)
    return this.spy(this.doubles.subarray(at, at + room * places), at * 2)
  }

  /** To be called when a plain bag or list is used so. */
  noteUse({ hiddenFrom, field }: Place, use: Use): void {
    if (hiddenFrom !== 0 && this.uses.get(field.places[0].path) !== 'dice')
      this.uses.set(field.places[0].path, use)
  }

  /** Throws unless setup, a move or a system is running. `what` is about to be changed. */
  checkWritable(what: string): void {
    if (this.phase !== Phase.playing) throw notWritable(what)
  }
}

export function notWritable(what: string): Error {
  return new Error(`${what} can only be changed while setup, a move or a system is running.`)
}
