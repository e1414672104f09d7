import { BYTES, type ComponentSlot } from './layout.js'
import type { StateBuffer } from './state-buffer.js'

/** Listing them costs several plain looks, which masks that keep changing would never repay. */
const LOOKS_BEFORE_LISTING = 32
const NO_WORDS = new Int32Array(0)

/**
 * The words in some components' columns that belong to no entity that holds them, and so must be 0. While the masks
 * stand still, as they do in most steps of a game that can be solved, this is the quick way to see that none has strayed.
 */
export class Vacancies {
  private words = NO_WORDS
  /** Whether the words are all that can be wrong: no field has a range, and none shares a word with a neighbour. */
  private isComplete = false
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
      this.isComplete = false
      this.looks = 0
    }
    if (!this.isComplete) {
      if (++this.looks === LOOKS_BEFORE_LISTING) this.list(buffer, slots)
      return false
    }
    const { words } = this
    const cells = buffer.words
    let bits = 0
    for (let at = 0; at < words.length; at++) bits |= cells[words[at]]
    return bits === 0
  }

  private list({ words, starts, capacity, layout }: StateBuffer, slots: readonly ComponentSlot[]): void {
    if (slots.some(({ fields }) => fields.some(({ scalar, type }) => scalar !== undefined || type === 'u8')))
      return
    const vacant: number[] = []
    for (const { fields, word, bit } of slots) {
      for (let entity = 0; entity < capacity; entity++) {
        if ((words[layout.masksAt + entity * layout.maskWords + word] & bit) !== 0) continue
        for (const { type, index } of fields) {
          const width = BYTES[type] / 4
          for (let part = 0; part < width; part++) vacant.push((starts[index] + entity) * width + part)
        }
      }
    }
    this.words = Int32Array.from(vacant)
    this.isComplete = true
  }
}
