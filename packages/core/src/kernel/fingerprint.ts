import { Mixer } from '../basics/mixer.js'
import { withoutFlags } from './layout.js'
import { Header, type StateBuffer } from './state-buffer.js'

/**
 * Hashes a buffer's status, its state without the tallies, and every live entity's mask and fields: nothing that
 * depends on capacity or on history. What follows from the masks alone is kept from one hash to the next.
 */
export class Fingerprint {
  /** Whether any mask has changed since the last hash, and whether a component with fields has come or gone. */
  masksChanged = true
  fieldsChanged = true
  private readonly buffer: StateBuffer
  private readonly masksHash = new Mixer()
  /** Where the live fields lie, by the type of array that reads them. */
  private doubles: number[] = []
  private wholes: number[] = []
  private bytes: number[] = []
  private singles: number[] = []

  constructor(buffer: StateBuffer) {
    this.buffer = buffer
  }

  /** Starts `mixer` anew. */
  mixInto(mixer: Mixer): void {
    if (this.masksChanged) this.followMasks()
    const { buffer, doubles, wholes, bytes, singles } = this
    const { words } = buffer
    mixer.continueFrom(this.masksHash).words(words, Header.status, buffer.layout.talliesAt)
    mixer.numbersAt(buffer.doubles, doubles)
    mixer.wordsAt(words, wholes)
    for (let at = 0; at < bytes.length; at++) mixer.word(buffer.bytes[bytes[at]])
    for (let at = 0; at < singles.length; at++) mixer.number(buffer.singles[singles[at]])
  }

  private followMasks(): void {
    const { layout, words } = this.buffer
    const { masksAt, maskWords } = layout
    this.masksHash.reset(0).words(words, masksAt + maskWords, masksAt + words[Header.idEnd] * maskWords)
    if (this.fieldsChanged) this.findFields()
    this.masksChanged = this.fieldsChanged = false
  }

  private findFields(): void {
    const { layout, words, starts } = this.buffer
    const wholes = (this.wholes = [])
    const listByType: Record<string, number[]> = {
      f64: (this.doubles = []),
      i32: wholes,
      entity: wholes,
      u8: (this.bytes = []),
      f32: (this.singles = []),
    }
    const lists = layout.fields.map(({ type }) => listByType[type])
    for (let entity = 1; entity < words[Header.idEnd]; entity++) {
      for (let word = 0; word < layout.maskWords; word++) {
        const mask = words[layout.masksAt + entity * layout.maskWords + word]
        for (let bits = withoutFlags(word, mask); bits !== 0; bits &= bits - 1) {
          for (const { index } of layout.slotAt(word, bits).fields) lists[index].push(starts[index] + entity)
        }
      }
    }
  }
}
