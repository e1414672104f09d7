import type { Simulator } from '../../../simulator.js'
import type { Memo } from './memo.js'
import { firstShare, secondShare, type Position } from './position.js'
import type { Trace } from './trace.js'

// The cells of an action's outcomes: how many lead on, how many words they write, and the mean gain. Then for each
// outcome its chance and the two halves of its words' shares; then the places of the words; then each outcome's words.
export const WIDTH = 1
export const GAIN = 2
export const OUTCOMES = 4
export const CELLS_AN_OUTCOME = 4

/** Gathers the outcomes of an action as the simulator walks them, and writes them into the memo. */
export class OutcomeWriter {
  private readonly position: Position
  private readonly trace: Trace
  /** By place, where it stands among those that are written. */
  private readonly columnOf: Int32Array
  /** For each outcome: its chance, the two halves of the simulator's key, and a count of places, each with its word. */
  private found: number[] = []
  private count = 0

  constructor(position: Position, trace: Trace) {
    this.position = position
    this.trace = trace
    this.columnOf = new Int32Array(position.words.length)
  }

  /** The simulator stands at an outcome that leads on, and has these words. */
  add(simulator: Simulator, words: Int32Array, chance: number): void {
    const { found, trace } = this
    const { words: before, places, isSummed } = this.position
    const key = isSummed ? undefined : simulator.key()
    const first = found.push(chance, key?.[0] ?? 0, key?.[1] ?? 0, 0)
    for (let at = 0; at < places.length; at++) {
      const place = places[at]
      if (words[place] === before[place]) continue
      trace.wrote(place)
      found.push(place, words[place])
    }
    found[first - 1] = (found.length - first) >> 1
    this.count++
  }

  /** Gives the length of the draft. */
  draft(memo: Memo, gain: number): number {
    const { position, columnOf, found, count } = this
    const { cells, doubles } = memo
    const { writes } = this.trace
    const width = writes.length
    const length = OUTCOMES + count * (CELLS_AN_OUTCOME + width) + width
    const at = memo.draft(length)
    const placesAt = at + OUTCOMES + count * CELLS_AN_OUTCOME
    cells[at] = count
    cells[at + WIDTH] = width
    doubles[(at + GAIN) >> 1] = gain
    for (let column = 0; column < width; column++)
      columnOf[(cells[placesAt + column] = writes[column])] = column
    for (let outcome = 0, next = 0; outcome < count; outcome++) {
      const head = at + OUTCOMES + outcome * CELLS_AN_OUTCOME
      const row = placesAt + (outcome + 1) * width
      doubles[head >> 1] = found[next++]
      let first = found[next++]
      let second = found[next++]
      for (let column = 0; column < width; column++) cells[row + column] = position.words[writes[column]]
      for (let left = found[next++]; left > 0; left--, next += 2)
        cells[row + columnOf[found[next]]] = found[next + 1]
      for (let column = 0; column < width && position.isSummed; column++) {
        first += firstShare(writes[column], cells[row + column])
        second += secondShare(writes[column], cells[row + column])
      }
      cells[head + 2] = first
      cells[head + 3] = second
    }
    this.found = []
    this.count = 0
    return length
  }
}
