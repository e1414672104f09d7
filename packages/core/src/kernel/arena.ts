import { BYTES, Header, type Layout } from './layout.js'
import type { Cells } from './memory.js'

const ARRAYS = { f64: Float64Array, f32: Float32Array, i32: Int32Array, entity: Int32Array, u8: Uint8Array }

/** Capacities are powers of two from here, which keeps every column aligned. */
export const SMALLEST_CAPACITY = 8

/** The entities' columns at one capacity. It begins with room for the front, so that an image is one copy of it. */
export class Arena {
  readonly capacity: number
  readonly words: Int32Array<ArrayBuffer>
  readonly columns: readonly Cells[]
  /** By column, its first word. */
  readonly starts: readonly number[]
  /** By component id, what `world.columns` gives. */
  readonly tables: (object | undefined)[] = []
  /** The same for components with a secret, each use of which is noted. */
  readonly secretTables: (object | undefined)[] = []
  private readonly layout: Layout

  constructor(layout: Layout, capacity: number) {
    this.layout = layout
    this.capacity = capacity
    this.starts = startsAt(layout, capacity)
    this.words = new Int32Array(new ArrayBuffer(this.starts.at(-1)! * 4))
    this.columns = layout.columns.map(
      (type, column) => new ARRAYS[type](this.words.buffer, this.starts[column] * 4, capacity),
    )
  }

  /** Takes on an image of this capacity or a smaller one. */
  load(image: Int32Array): void {
    const capacity = image[Header.capacity]
    if (capacity === this.capacity) return this.words.set(image)
    const starts = startsAt(this.layout, capacity)
    this.words.fill(0)
    for (const [column, type] of this.layout.columns.entries())
      this.words.set(
        image.subarray(starts[column], starts[column] + (capacity * BYTES[type]) / 4),
        this.starts[column],
      )
  }
}

/** The last is where the arena ends. */
export function startsAt({ startingWords, columns }: Layout, capacity: number): number[] {
  // Long columns a power of two apart would all compete for the same cache lines.
  const padded = capacity < 512 ? capacity : capacity + 24
  const starts = [startingWords.length]
  for (const type of columns) starts.push(starts.at(-1)! + ((padded * BYTES[type]) >> 2))
  return starts
}
