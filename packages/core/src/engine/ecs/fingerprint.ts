import { Mixer } from '../mixer.js'
import { BYTES, withoutFlags, type FieldType } from './layout.js'
import { ID_END, MASKS, STATUS, type StateBuffer } from './state-buffer.js'

/**
 * Hashes the status and every live entity's mask and fields: nothing that depends on capacity or on history. It lists
 * where those fields lie, so it holds until a mask changes or the buffer is replaced.
 */
export class Fingerprint {
  private readonly state: StateBuffer
  private readonly masksHash = new Mixer().reset(0)
  private readonly doubles: number[] = []
  private readonly wholes: number[] = []
  private readonly bytes: number[] = []
  private readonly singles: number[] = []

  constructor(state: StateBuffer) {
    this.state = state
    const { layout, words } = state
    const { doubles, wholes, bytes, singles } = this
    const places: Record<FieldType, number[]> = {
      f64: doubles,
      i32: wholes,
      entity: wholes,
      u8: bytes,
      f32: singles,
    }
    for (let entity = 1; entity < words[ID_END]; entity++) {
      for (let word = 0; word < layout.maskWords; word++) {
        const mask = words[MASKS + entity * layout.maskWords + word]
        this.masksHash.word(mask)
        for (let bits = withoutFlags(word, mask); bits !== 0; bits &= bits - 1) {
          for (const field of layout.slotAt(word, bits).fields) {
            places[field.type].push(state.offsetOf(field) / BYTES[field.type] + entity)
          }
        }
      }
    }
  }

  /** Starts `mixer` anew. */
  mixInto(mixer: Mixer): void {
    const { state, doubles, wholes, bytes, singles } = this
    const { words } = state
    const whole = state.wholeViews()
    mixer.continueFrom(this.masksHash).word(words[STATUS])
    for (let at = 0; at < doubles.length; at++) mixer.number(whole.doubles[doubles[at]])
    for (let at = 0; at < wholes.length; at++) mixer.word(words[wholes[at]])
    for (let at = 0; at < bytes.length; at++) mixer.word(whole.bytes[bytes[at]])
    for (let at = 0; at < singles.length; at++) mixer.number(whole.singles[singles[at]])
  }
}
