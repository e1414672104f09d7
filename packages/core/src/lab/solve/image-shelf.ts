import type { Image, Pending } from '../../simulator.js'
import { bytesOfPending } from './image-queue.js'
import { doubled } from './state-graph.js'

/** States that can be taken in any order. Each is kept as the words in which it differs from the first of its length. */
export class ImageShelf {
  /** Each entry is the image's length, and then a place and a word for each change. */
  private entries = new Int32Array(4096)
  private readonly starts = [0]
  private readonly firsts = new Map<number, Int32Array>()
  private readonly pendings = new Map<number, Pending>()
  private data: Image['data'] | undefined = undefined
  private taken = new Int32Array(0)

  get bytes(): number {
    return this.entries.byteLength + this.pendings.size * bytesOfPending(this.taken.length)
  }

  push({ words: image, data, pending }: Image): void {
    if (pending !== undefined) this.pendings.set(this.starts.length - 1, pending)
    this.data = data
    const { length } = image
    if (!this.firsts.has(length)) this.firsts.set(length, image.slice())
    const first = this.firsts.get(length)!
    let end = this.starts[this.starts.length - 1]
    while (end + 1 + 2 * length > this.entries.length) this.entries = doubled(this.entries, Int32Array)
    const { entries } = this
    entries[end++] = length
    for (let at = 0; at < length; at++) {
      if (image[at] === first[at]) continue
      entries[end++] = at
      entries[end++] = image[at]
    }
    this.starts.push(end)
  }

  /** The image holds until the next call. */
  at(index: number): Image {
    const { entries, starts } = this
    const length = entries[starts[index]]
    if (this.taken.length !== length) this.taken = new Int32Array(length)
    const { taken } = this
    taken.set(this.firsts.get(length)!)
    for (let at = starts[index] + 1; at < starts[index + 1]; at += 2) taken[entries[at]] = entries[at + 1]
    return { words: taken, data: this.data!, pending: this.pendings.get(index) }
  }
}
