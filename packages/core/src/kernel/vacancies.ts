import { BYTES, type ComponentSlot } from './layout.js'
import type { StateBuffer } from './state-buffer.js'

/** Listing them costs several plain looks, which masks that keep changing would never repay. */
const LOOKS_BEFORE_LISTING = 32

/**
 * The words in some components' columns that belong to no entity that holds them, and so must be 0. While the masks
 * stand still, as they do in most steps of a game that can be solved, this is the quick way to see that none has strayed.
 */
export class Vacancies {
  /** The start and the end of each stretch of such words. */
  private stretches: number[] | undefined = undefined
  private masksVersion = -1
  private slotCount = 0
  private capacity = 0
  private looks = 0

  /** False if there may be a stray value, or it cannot tell. */
  areClear(buffer: StateBuffer, slots: readonly ComponentSlot[], masksVersion: number): boolean {
    if (
      masksVersion !== this.masksVersion ||
      slots.length !== this.slotCount ||
      buffer.capacity !== this.capacity
    ) {
      this.masksVersion = masksVersion
      this.slotCount = slots.length
      this.capacity = buffer.capacity
      this.stretches = undefined
      this.looks = 0
    }
    const { stretches } = this
    if (stretches === undefined) {
      if (++this.looks === LOOKS_BEFORE_LISTING) this.list(buffer, slots)
      return false
    }
    const { words } = buffer
    let bits = 0
    for (let stretch = 0; stretch < stretches.length; stretch += 2)
      for (let at = stretches[stretch], end = stretches[stretch + 1]; at < end; at++) bits |= words[at]
    return bits === 0
  }

  private list({ words, starts, capacity, layout }: StateBuffer, slots: readonly ComponentSlot[]): void {
    // Vacant words are not all that can be wrong where a field has a range, or shares a word with a neighbour.
    if (slots.some(({ fields }) => fields.some(({ scalar, type }) => scalar !== undefined || type === 'u8')))
      return
    const stretches: number[] = (this.stretches = [])
    for (const { fields, word, bit } of slots) {
      for (const { type, index } of fields) {
        const width = BYTES[type] / 4
        for (let entity = 0; entity < capacity; entity++) {
          if ((words[layout.masksAt + entity * layout.maskWords + word] & bit) !== 0) continue
          const start = (starts[index] + entity) * width
          if (stretches.at(-1) === start) stretches[stretches.length - 1] += width
          else stretches.push(start, start + width)
        }
      }
    }
  }
}
