import { SystemError } from '../basics/errors.js'
import { Counts } from '../kernel/bag.js'
import type { ChanceSource } from '../kernel/chance.js'
import { cellsOf } from '../kernel/contents.js'
import type { Memo } from '../kernel/knowledge.js'
import { isHidden, type Place } from '../kernel/layout.js'
import { cellsHiddenFrom } from '../kernel/owners.js'
import type { Simulator } from '../kernel/simulator.js'
import type { Scalar } from '../schema/scalar.js'
import { LinkedPiles } from './linked-piles.js'

/** A field of more values than this was given no bounds. */
const MOST_VALUES = 1_000_000_000

/** Something that a seat does not know. It keeps nothing of what that was, and writes a guess into the simulator's state. */
export interface Unknown {
  deal(chance: ChanceSource): void
}

/** The secrets that are no piles. */
export function placesHiddenFrom({ rules }: Simulator, player: number | undefined): Place[] {
  return rules.layout.places.filter(
    ({ field, seat, deck }) => deck === undefined && isHidden(field.seenBy, seat, player),
  )
}

/** All that is hidden from a seat, or from a spectator, in the simulator's present state. */
export function unknownsOf(simulator: Simulator, player: number | undefined): Unknown[] {
  const { rules, kernel, contents } = simulator
  const groups = new Map<string, Memo[]>()
  for (const { memos, place } of kernel.decks.stacks) {
    const memo = memos.at(player ?? rules.players)
    const group = `${place.deck} ${memo?.group}`
    if (memo !== undefined) groups.set(group, [...(groups.get(group) ?? []), memo])
  }
  const unknowns: Unknown[] = Array.from(groups.values(), (memos) => new LinkedPiles(memos)).filter(
    (piles) => piles.hidesAnything,
  )

  for (const place of placesHiddenFrom(simulator, player)) {
    const { field, scalar, path, at, sizeAt } = place
    const size = field.kind === 'list' || field.kind === 'bag' ? contents.words[sizeAt] : place.room
    const any = size === 0 ? () => 0 : field.kind === 'tally' ? () => 0 : anyValue(simulator, scalar, path)
    if (field.kind === 'bag') unknowns.push(dice(new Counts(kernel.memory, place), size))
    else
      for (let index = 0; index < size; index++)
        unknowns.push({ deal: (chance) => (cellsOf(contents, place)[at + index] = any(chance)) })
  }
  for (const { entity, field } of cellsHiddenFrom(rules.layout, contents, player)) {
    const any = anyValue(simulator, field.scalar, field.path)
    unknowns.push({ deal: (chance) => (kernel.entities.arena.columns[field.column][entity] = any(chance)) })
  }
  return unknowns
}

/** What the other seats know rests on their own cards, so they are left with what a spectator knows. */
export function forgetOthers({ kernel, rules: { players } }: Simulator, player: number | undefined): void {
  for (const { memos } of kernel.decks.stacks)
    for (let seat = 0; seat < players; seat++) if (seat !== player) memos.at(seat)?.become(memos[players]!)
}

function dice(counts: Counts, size: number): Unknown {
  return {
    deal(chance) {
      counts.clear()
      for (let left = size; left > 0; left--) counts.change(chance.quick(counts.room), 1)
    },
  }
}

function anyValue(
  { rules, steps }: Simulator,
  scalar: Scalar,
  path: string,
): (chance: ChanceSource) => number {
  const { kind, min, max } = scalar
  if (max - min < MOST_VALUES)
    return kind === 'float'
      ? (chance) => min + ((max - min) * chance.int(MOST_VALUES)) / MOST_VALUES
      : (chance) => min + chance.quick(max - min + 1)
  if (rules.game.redeal !== undefined) return () => scalar.encode(scalar.start, path)
  const problem = `${path} is secret, and could be any number. Declare it as int({ min, max }), or give the game a "redeal".`
  throw new SystemError('redeal', steps, problem)
}
