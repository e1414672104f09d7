import { childrenOf, valueAt } from '../basics/json.js'
import { Mixer } from '../basics/mixer.js'
import { mixColumns } from '../kernel/key.js'
import { Header, isHidden, type Layout } from '../kernel/layout.js'
import { cellsHiddenFrom } from '../kernel/owners.js'
import type { Simulator } from '../kernel/simulator.js'

const mixer = new Mixer()

/** What a seat, or a spectator, is shown of the present state. */
export function sightOf(simulator: Simulator, player: number | undefined): unknown[] {
  const asSet = (items: readonly (string | number)[]) => Object.fromEntries(items.map((item) => [item, true]))
  const legal = player === undefined ? [] : simulator.legalActions(player)
  return [simulator.view(player), asSet(simulator.toAct()), asSet(legal), simulator.question(player)]
}

/** In how many values two pieces of JSON differ. */
export function distance(one: unknown, other: unknown): number {
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null)
    return Object.is(one, other) ? 0 : 1
  let sum = childrenOf(other).filter(([key]) => !Object.hasOwn(one, key)).length
  for (const [key, child] of childrenOf(one)) sum += distance(child, valueAt(other, [key]))
  return sum
}

/** As the simulator's `key`, for what is not secret from a seat, what it knows of the cards, and what it has been asked. */
export function keyFor(simulator: Simulator, player: number | undefined): Int32Array {
  const { kernel } = simulator
  const { layout, words, entities, decks, pending } = kernel
  const stretches = stretchesOf(layout, player)
  mixer.reset(0)
  for (let at = 0; at < stretches.length; at += 2) mixer.words(words, stretches[at], stretches[at + 1])
  for (const { memos, order, counts } of decks.stacks) {
    const memo = memos.at(player ?? layout.players)
    if (memo === undefined) continue
    mixer.words(memo.words, 0, memo.words.length)
    for (let at = 0; order !== undefined && at < counts.size; at++)
      if (memo.knowsPlace(at)) mixer.word(order[at] + at * counts.room)
  }
  if (words[Header.idEnd] > 1) {
    const hidden = cellsHiddenFrom(layout, simulator.contents, player)
    const { columns } = entities.arena
    const kept = hidden.map(({ entity, field }) => columns[field.column][entity])
    for (const { entity, field } of hidden) columns[field.column][entity] = 0
    mixColumns(mixer, layout, entities.arena)
    hidden.forEach(({ entity, field }, at) => (columns[field.column][entity] = kept[at]))
  }
  for (const { seat, name, values, picked } of pending?.asked ?? [])
    mixer.text(seat === player ? [name, values, picked].join(';') : name)
  return mixer.finish().lanes
}

const known = new WeakMap<Layout, number[][]>()

/** Where each stretch of the front that a viewer may see starts and ends. */
function stretchesOf(layout: Layout, player: number | undefined): number[] {
  const { players, places } = layout
  if (!known.has(layout)) known.set(layout, [])
  return (known.get(layout)![player ?? players] ??= places.reduce(
    (stretches, { field, scalar, seat, sizeAt, at, end }) => {
      const hasSize = field.kind === 'list' || field.kind === 'bag'
      const start = hasSize ? sizeAt : scalar.kind === 'float' ? at * 2 : at
      const stop = isHidden(field.seenBy, seat, player) ? start + Number(hasSize) : end
      if (field.kind === 'tally') return stretches
      return stretches.at(-1) === start ? stretches.with(-1, stop) : [...stretches, start, stop]
    },
    [Header.status, Header.status + 1],
  ))
}
