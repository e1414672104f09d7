import type { Mixer } from '../basics/mixer.js'
import type { Arena } from './arena.js'
import { ALIVE, type Layout } from './layout.js'

/**
 * Which words of an arena hold a component's values. A solver takes a key at every branch, and from one to the next the
 * masks seldom change, so the list is kept until they do.
 */
export class Occupancy {
  /** The masks of the ids in use, as the list was made for them. */
  private readonly masks: number[] = []
  private readonly places: number[] = []
  private idEnd = 0
  private count = 0

  constructor(
    private readonly layout: Layout,
    private readonly arena: Arena,
  ) {}

  /** Adds the entities and their values, and no vacant cell. */
  mixInto(mixer: Mixer, idEnd: number): void {
    if (!this.isCurrent(idEnd)) this.survey(idEnd)
    mixer.wordsAt(this.arena.words, this.places, this.count)
  }

  private isCurrent(idEnd: number): boolean {
    if (idEnd !== this.idEnd) return false
    const { masks, places } = this
    const { words } = this.arena
    let changed = 0
    for (let at = 0, end = (idEnd - 1) * this.layout.maskWords; at < end; at++)
      changed |= words[places[at]] ^ masks[at]
    return changed === 0
  }

  /** The masks come first. */
  private survey(idEnd: number): void {
    const { masks, places } = this
    const { words, starts } = this.arena
    const { maskWords, slots } = this.layout
    let count = 0
    for (let word = 0; word < maskWords; word++) {
      for (let entity = 1; entity < idEnd; entity++) {
        places[count] = starts[word] + entity
        masks[count++] = words[starts[word] + entity]
      }
    }
    for (let word = 0; word < maskWords; word++) {
      for (let entity = 1; entity < idEnd; entity++) {
        const mask = words[starts[word] + entity]
        for (let bits = word === 0 ? mask & ~ALIVE : mask; bits !== 0; bits &= bits - 1) {
          for (const { column, type } of slots[word * 32 + 30 - Math.clz32(bits & -bits)].fields) {
            const place = starts[column] + (type === 'f64' ? entity * 2 : type === 'u8' ? entity >> 2 : entity)
            places[count++] = place
            if (type === 'f64') places[count++] = place + 1
          }
        }
      }
    }
    this.idEnd = idEnd
    this.count = count
  }
}
