import { GENERATOR_WORDS } from '../basics/generator.js'
import type { Mixer } from '../basics/mixer.js'
import type { Arena } from './arena.js'
import { BYTES, Header, type Layout } from './layout.js'

/**
 * Starts `mixer` on what tells states apart: the status, the state without its tallies, and the entities. Only words
 * that are not 0 count, so it does not depend on the arena's capacity, and still covers a stray write to a column.
 */
export function mixKey(mixer: Mixer, layout: Layout, front: Int32Array, arena: Arena): void {
  mixer.reset(0).words(front, Header.status, layout.talliesAt)
  if (front[Header.idEnd] === 1) return
  const { columns } = layout
  for (let column = 0; column < columns.length - 1; column++) {
    const start = arena.starts[column]
    mixer.sparse(arena.words, start, start + ((arena.capacity * BYTES[columns[column]]) >> 2), column)
  }
}

/** Adds the rest: the tallies, the generator and the step count. */
export function mixRest(mixer: Mixer, layout: Layout, front: Int32Array): void {
  mixer.words(front, layout.talliesAt, layout.startingWords.length)
  mixer.words(front, 0, GENERATOR_WORDS)
  mixer.word(front[Header.steps])
}
