import { Mixer } from '../../../basics/mixer.js'
import { Header } from '../../../simulator.js'
import { impure } from '../../draw-tree.js'
import { SolveLimitError } from '../solve-limit-error.js'
import { StateTable } from '../state-table.js'

/** The system hands over memory only as it is used. */
const LASTING_CELLS = 64e6
const PASSING_CELLS = 32e6
/** A word whose values lie further apart than this is not worth a branch for each. */
const WIDEST_FORK = 1024

/** The cells of a fork: the word that it looks at, its least value and how many there are, and then a branch for each. */
const LEAST = 1
const SPAN = 2
const BRANCHES = 3

/**
 * Answers that rules have given, each filed under the words that the rule read, in the order in which it read them. A
 * rule is a function of those, so its answer holds in every state that agrees on them.
 *
 * A question is a cell that holds a tree. A tree is 0 where nothing is known, a fork's place, or an answer's negated.
 */
export class Memo {
  /** What lasts, and then the answers that are only in use. */
  readonly cells = new Int32Array(LASTING_CELLS + PASSING_CELLS)
  readonly doubles = new Float64Array(this.cells.buffer)
  /** Where the next passing answer goes. Setting it back frees those since. */
  top = LASTING_CELLS
  private end = 2
  private readonly copies = new StateTable()
  private readonly mixer = new Mixer()

  /** Some room is left, for questions and for the answer at hand. */
  get isFull(): boolean {
    return this.end > 0.9 * LASTING_CELLS
  }

  newQuestion(): number {
    return this.take(1)
  }

  /** The place of the answer, or 0. */
  find(question: number, words: Int32Array): number {
    const { cells } = this
    let tree = cells[question]
    while (tree > 0) {
      const branch = (words[cells[tree]] - cells[tree + LEAST]) >>> 0
      if (branch >= cells[tree + SPAN]) return 0
      tree = cells[tree + BRANCHES + branch]
    }
    return 0 - tree
  }

  /** Room for a passing answer, at an even place. */
  draft(length: number): number {
    const at = this.top
    this.top += length + (length & 1)
    if (this.top > this.cells.length) throw new SolveLimitError('memory', (4 * PASSING_CELLS) / 1e6)
    return at
  }

  /** Files the last draft. Throws if the rule has answered otherwise before. */
  file(question: number, words: Int32Array, reads: readonly number[], draft: number, length: number): void {
    const { cells } = this
    let holder = question
    for (const place of reads) {
      if (cells[holder] === 0) cells[holder] = this.fork(place, words[place], 1)
      if (cells[holder] < 0 || cells[cells[holder]] !== place) throw impure(words[Header.steps])
      holder = this.branchFor(holder, words[place])
      if (holder === 0) return
    }
    const tree = -this.lasting(draft, length)
    if (cells[holder] !== 0 && cells[holder] !== tree) throw impure(words[Header.steps])
    cells[holder] = tree
  }

  /** The cell for this value in the fork that `holder` holds, which is widened if need be. 0 if it would be too wide. */
  private branchFor(holder: number, word: number): number {
    const { cells } = this
    const fork = cells[holder]
    const [least, span] = [cells[fork + LEAST], cells[fork + SPAN]]
    if (word >= least && word < least + span) return fork + BRANCHES + word - least
    const needed = Math.max(least + span, word + 1) - Math.min(least, word)
    if (needed > WIDEST_FORK || Math.abs(word) > 2 ** 31 - 4 * WIDEST_FORK) return 0
    const newSpan = Math.max(needed, 2 * span)
    const newLeast = word < least ? least + span - newSpan : least
    const wider = (cells[holder] = this.fork(cells[fork], newLeast, newSpan))
    cells.copyWithin(wider + BRANCHES + least - newLeast, fork + BRANCHES, fork + BRANCHES + span)
    return wider + BRANCHES + word - newLeast
  }

  private fork(place: number, least: number, span: number): number {
    const fork = this.take(BRANCHES + span)
    this.cells[fork] = place
    this.cells[fork + LEAST] = least
    this.cells[fork + SPAN] = span
    return fork
  }

  /** Equal answers have one copy, which keeps them in the cache. */
  private lasting(draft: number, length: number): number {
    const { cells, mixer } = this
    mixer.reset(length).words(cells, draft, draft + length)
    this.end += this.end & 1
    const copy = this.copies.findOrAdd(mixer.finish().lanes, this.end)
    if (copy === this.end) cells.copyWithin(this.take(length), draft, draft + length)
    return copy
  }

  private take(length: number): number {
    if (this.end + length > LASTING_CELLS) throw new SolveLimitError('memory', (4 * LASTING_CELLS) / 1e6)
    return (this.end += length) - length
  }
}
