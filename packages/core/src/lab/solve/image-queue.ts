import type { Image, Pending } from '../../simulator.js'

/** About what a question keeps: the state at which its move began, and one for an earlier answer. */
export function bytesOfPending(words: number): number {
  return 1000 + 8 * words
}

/**
 * The states that wait to be explored, first in, first out. Neighbours in the queue are nearly alike, so each is kept
 * as the words in which it differs from the one before: a few dozen bytes, however large the world.
 */
export class ImageQueue {
  /** Each entry is the image's length, the count of changes, and then a place and a word for each change. */
  private entries = new Int32Array(4096)
  private data: Image['data'] | undefined = undefined
  /** By their count since the first, those of the waiting images that stand at a question. */
  private readonly pendings = new Map<number, Pending>()
  private pushed = 0
  private shifted = 0
  private head = 0
  private tail = 0
  private newest = new Int32Array(0)
  private oldest = new Int32Array(0)

  get bytes(): number {
    return this.entries.byteLength + this.pendings.size * bytesOfPending(this.newest.length)
  }

  push({ words: image, data, pending }: Image): void {
    if (pending !== undefined) this.pendings.set(this.pushed, pending)
    this.pushed++
    this.data = data
    const { length } = image
    if (this.tail + 2 + 2 * length > this.entries.length) this.makeRoom(2 + 2 * length)
    if (length !== this.newest.length) this.newest = new Int32Array(length)
    const { entries, newest, tail } = this
    let end = tail + 2
    for (let at = 0; at < length; at++) {
      // Most words are unchanged, and four are passed in little more time than one.
      while (
        at + 4 < length &&
        ((image[at] ^ newest[at]) |
          (image[at + 1] ^ newest[at + 1]) |
          (image[at + 2] ^ newest[at + 2]) |
          (image[at + 3] ^ newest[at + 3])) ===
          0
      )
        at += 4
      const word = image[at]
      if (word === newest[at]) continue
      newest[at] = word
      entries[end++] = at
      entries[end++] = word
    }
    entries[tail] = length
    entries[tail + 1] = (end - tail - 2) >> 1
    this.tail = end
  }

  /** The image holds until the next call, and must not be changed. */
  shift(): Image {
    const { entries, head } = this
    if (entries[head] !== this.oldest.length) this.oldest = new Int32Array(entries[head])
    const { oldest } = this
    const end = head + 2 + 2 * entries[head + 1]
    for (let at = head + 2; at < end; at += 2) oldest[entries[at]] = entries[at + 1]
    this.head = end
    const pending = this.pendings.size === 0 ? undefined : this.pendings.get(this.shifted)
    if (pending !== undefined) this.pendings.delete(this.shifted)
    this.shifted++
    return { words: oldest, data: this.data!, pending }
  }

  private makeRoom(words: number): void {
    const waiting = this.entries.subarray(this.head, this.tail)
    const needed = waiting.length + words
    if (needed * 1.5 > this.entries.length) this.entries = new Int32Array(needed * 2)
    this.entries.set(waiting)
    this.head = 0
    this.tail = waiting.length
  }
}
