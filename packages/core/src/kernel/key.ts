import { GENERATOR_WORDS } from '../basics/generator.js'
import { Mixer } from '../basics/mixer.js'
import { startsAt, type Arena } from './arena.js'
import type { Asked } from './asked.js'
import type { Image, Pending } from './image.js'
import { Header, type Layout } from './layout.js'

type Columns = Pick<Arena, 'starts'> & Pick<Image, 'words'>

const pickMixer = new Mixer()
const hashesOfPicks = new WeakMap<readonly Asked[], readonly number[]>()

/** Adds what tells states apart: the status, the state without its tallies, and the entities. */
export function mixKey(mixer: Mixer, layout: Layout, front: Int32Array, arena: Columns): void {
  mixer.words(front, Header.status, layout.talliesAt)
  if (front[Header.idEnd] > 1) mixColumns(mixer, layout, arena)
}

/** Only words that are not 0 count, so it does not depend on the arena's capacity, and still covers a stray write. */
export function mixColumns(mixer: Mixer, { columns }: Layout, arena: Columns): void {
  const { words, starts } = arena
  for (let column = 0; column < columns.length - 1; column++)
    mixer.sparse(words, starts[column], starts[column + 1], column)
}

/** Adds all that the variables of a rule that has asked follow from. After a redeal that leaves out the deal it began in. */
export function mixPending(mixer: Mixer, layout: Layout, pending: Pending): void {
  const { origin, move, player, answered, asked, redealtAt, luck } = pending
  mixer.word(answered.length)
  for (const lane of hashOf(asked)) mixer.word(lane)
  for (let at = redealtAt ?? 0; at < answered.length; at++)
    for (const lane of hashOf(answered[at].asked)) mixer.word(lane)
  if (redealtAt !== undefined) return
  const { words } = origin
  mixKey(mixer, layout, words, { words, starts: startsAt(layout, words[Header.capacity]) })
  mixer.text(`${move?.name} ${player} ${luck}`)
}

/** Kept, since a long move has the same answers behind it at each of its steps. */
function hashOf(picks: readonly Asked[]): readonly number[] {
  let hash = hashesOfPicks.get(picks)
  if (hash === undefined) {
    const text = JSON.stringify(picks.map(({ name, seat, picked, isDone }) => [name, seat, picked, isDone]))
    hashesOfPicks.set(picks, (hash = [...pickMixer.reset(0).text(text).finish().lanes]))
  }
  return hash
}

/** Adds the rest: the tallies, the generator and the step count. */
export function mixRest(mixer: Mixer, layout: Layout, front: Int32Array): void {
  mixer.words(front, layout.talliesAt, layout.startingWords.length)
  mixer.words(front, 0, GENERATOR_WORDS)
  mixer.word(front[Header.steps])
}
