import type { Mixer } from '../mixer.js'
import { withoutFlags } from './layout.js'
import { ID_END, MASKS, STATUS, type StateBuffer } from './state-buffer.js'

/** Mixes in the status and every live entity's mask and fields: nothing that depends on capacity or on history. */
export function mixEntities(mixer: Mixer, { layout, words, columns }: StateBuffer): void {
  const { maskWords } = layout
  mixer.word(words[STATUS])
  for (let entity = 1; entity < words[ID_END]; entity++) {
    for (let word = 0; word < maskWords; word++) {
      const mask = words[MASKS + entity * maskWords + word]
      mixer.word(mask)
      for (let bits = withoutFlags(word, mask); bits !== 0; bits &= bits - 1) {
        for (const { index } of layout.slotAt(word, bits).fields) mixer.number(columns[index][entity])
      }
    }
  }
}
