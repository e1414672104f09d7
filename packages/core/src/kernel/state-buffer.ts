import { BYTES, type Layout } from './layout.js'

/** Places in the header, which starts with the generator's four words. */
export const enum Header {
  /** The generator's count. */
  draws = 3,
  steps,
  /** One past the highest live entity. */
  idEnd,
  capacity,
  /** 1 in a match that was loaded from a save of the first release. */
  firstRelease,
  /** The first word that tells states apart. The game's state follows it. */
  status,
}

/** Capacities are powers of two from here, which keeps every column aligned. */
export const SMALLEST_CAPACITY = 8

/** What is running, which decides what it may do. */
export const enum Phase {
  /** No rule: a screen, an invariant or a test is looking. */
  idle,
  /** `view`, `score` or `stage`, which may read everything. */
  showing,
  /** `args`, `refuse` or `toAct`, which may not read a tally. */
  judging,
  /** Setup, a move or a system, which may write. */
  playing,
}

/** A copy of a whole buffer. It knows its own capacity. */
export type StateImage = Int32Array

const NO_SINGLES = new Float32Array(0)
const NO_BYTES = new Uint8Array(0)

export function capacityOf(image: StateImage): number {
  return image[Header.capacity]
}

function columnOffset(layout: Layout, capacity: number, bytesBefore: number): number {
  // Long columns a power of two apart would all compete for the same cache lines.
  const padding = capacity < 512 ? 0 : 24
  return layout.masksAt * 4 + (layout.maskWords * 4 + bytesBefore) * (capacity + padding)
}

/** All of a match in one buffer: a header, the game's state, the entities' masks, then one column a field. */
export class StateBuffer {
  readonly layout: Layout
  phase: Phase = Phase.idle
  /** How often a tally has been read, which tells the Lab whether a score or a view depends on one. */
  tallyReads = 0
  capacity = 0
  words: Int32Array<ArrayBuffer>
  doubles: Float64Array
  singles: Float32Array = NO_SINGLES
  bytes: Uint8Array = NO_BYTES
  /** By field index, where its column starts in the array of its type. */
  starts: readonly number[] = []

  constructor(layout: Layout, capacity: number) {
    this.layout = layout
    const buffer = new ArrayBuffer(columnOffset(layout, capacity, layout.bytesPerEntity))
    this.words = new Int32Array(buffer)
    this.doubles = new Float64Array(buffer)
    this.survey(capacity)
  }

  /** Moves the content to a larger buffer. Columns that were taken before are left behind. */
  grow(capacity: number): void {
    const before = this.words
    const buffer = new ArrayBuffer(columnOffset(this.layout, capacity, this.layout.bytesPerEntity))
    this.words = new Int32Array(buffer)
    this.doubles = new Float64Array(buffer)
    this.survey(capacity)
    this.load(before)
  }

  /** Goes back to the starting values, with no entities and a blank header. */
  clear(): void {
    const { words } = this
    words.fill(0)
    words.set(this.layout.startingWords)
    words[Header.capacity] = this.capacity
    words[Header.idEnd] = 1
  }

  /** Takes on an image of this capacity or a smaller one. */
  load(image: StateImage): void {
    const capacity = capacityOf(image)
    if (capacity === this.capacity) return this.words.set(image)

    const { layout, words } = this
    words.fill(0)
    words.set(image.subarray(0, layout.masksAt + capacity * layout.maskWords))
    words[Header.capacity] = this.capacity
    for (const { type, bytesBefore, index } of layout.fields) {
      const start = columnOffset(layout, capacity, bytesBefore) / 4
      words.set(
        image.subarray(start, start + (capacity * BYTES[type]) / 4),
        (this.starts[index] * BYTES[type]) / 4,
      )
    }
  }

  /** Throws unless setup, a move or a system is running. `what` is about to be changed. */
  checkWritable(what: string): void {
    if (this.phase !== Phase.playing) throw notWritable(what)
  }

  private survey(capacity: number): void {
    const { layout } = this
    this.capacity = this.words[Header.capacity] = capacity
    if (layout.hasNarrowFields) {
      this.singles = new Float32Array(this.words.buffer)
      this.bytes = new Uint8Array(this.words.buffer)
    }
    this.starts = layout.startsByDoubling[31 - Math.clz32(capacity)] ??= layout.fields.map(
      ({ type, bytesBefore }) => (columnOffset(layout, capacity, bytesBefore) / BYTES[type]) | 0,
    )
  }
}

export function notWritable(what: string): Error {
  return new Error(`${what} can only be changed while setup, a move or a system is running.`)
}
