import type { Mixer } from '../basics/mixer.js'
import type { Arena } from './arena.js'
import { ALIVE, type ComponentSlot, type Layout } from './layout.js'

/**
 * Which words of an arena hold a component's values. A solver takes a key at every branch, and from one to the next the
 * masks seldom change, so the list is kept until they do.
 */
export class Occupancy {
  /** The masks of the ids in use, as the list was made for them. */
  private readonly masks: number[] = []
  private readonly places: number[] = []
  /** Pairs of a first word and an end: the cells of exposed columns that no entity has. */
  private readonly vacancies: number[] = []
  private vacancyCount = 0
  private exposedCount = 0
  private idEnd = 0
  private count = 0

  /** `exposed` are the components whose columns a rule has been given. It grows. */
  constructor(
    private readonly layout: Layout,
    private readonly arena: Arena,
    private readonly exposed: readonly ComponentSlot[],
  ) {}

  /** Adds the entities and their values. A stray write makes a state of its own, in which it will be looked for. */
  mixInto(mixer: Mixer, idEnd: number): void {
    if (!this.isCurrent(idEnd)) this.survey(idEnd)
    mixer.wordsAt(this.arena.words, this.places, this.count)
    const { vacancies } = this
    const { words } = this.arena
    let stray = 0
    for (let pair = 0; pair < this.vacancyCount; pair += 2)
      for (let at = vacancies[pair], end = vacancies[pair + 1]; at < end; at++) stray |= words[at]
    if (stray !== 0) mixer.word(stray)
  }

  private isCurrent(idEnd: number): boolean {
    if (idEnd !== this.idEnd || this.exposed.length !== this.exposedCount) return false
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
            const place =
              starts[column] + (type === 'f64' ? entity * 2 : type === 'u8' ? entity >> 2 : entity)
            places[count++] = place
            if (type === 'f64') places[count++] = place + 1
          }
        }
      }
    }
    this.idEnd = idEnd
    this.count = count
    this.exposedCount = this.exposed.length
    this.vacancyCount = 0
    for (const slot of this.exposed) this.surveyVacancies(slot)
  }

  private surveyVacancies({ word, bit, fields }: ComponentSlot): void {
    const { words, starts, capacity } = this.arena
    for (let entity = 1, first = 0; entity <= this.idEnd; entity++) {
      const isLast = entity === this.idEnd
      if (!isLast && (words[starts[word] + entity] & bit) === 0) continue
      const end = isLast ? capacity : entity
      for (let at = 0; at < fields.length && first < end; at++) {
        const { column, type } = fields[at]
        // A word of bytes that is partly held is mixed in whole.
        const width = type === 'f64' ? 8 : type === 'u8' ? 1 : 4
        this.vacancies[this.vacancyCount++] = starts[column] + ((first * width + 3) >> 2)
        this.vacancies[this.vacancyCount++] = starts[column] + ((end * width) >> 2)
      }
      first = entity + 1
    }
  }
}
