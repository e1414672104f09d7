import type { Arguments } from '../schema/move.js'
import type { Quick } from './chance.js'
import type { Candidate } from './move.js'
import type { Menu, MoveTable } from './move-table.js'
import type { LiveWorld } from './world.js'

/** Actions that share their first arguments, and take every combination of these values for the rest. */
interface Block {
  readonly start: Candidate
  readonly lists: readonly (readonly unknown[])[]
  readonly size: number
}

const MOST_TRIES = 100_000

/**
 * One of the legal actions of `world.player`, each equally likely. It tries actions at random, since most games refuse
 * few, and never lists what it need not.
 */
export function sample(table: MoveTable, world: LiveWorld, chance: Quick): Candidate | undefined {
  const menu = table.menu(world)
  const { wholes, opens } = menu
  if (opens.length > 0 || wholes.length === 0)
    return table.isWide ? amongBlocks(table, menu, world, chance) : amongAll(table, menu, world, chance)
  for (let tries = wholes.length >> 4; tries >= 0; tries--) {
    const candidate = wholes[chance.quick(wholes.length)]
    if (table.refusal(world, candidate) === undefined) return candidate
  }
  return amongAll(table, menu, world, chance)
}

/** Where no move has more than one argument to choose. It tries each action at most once. */
function amongAll(
  table: MoveTable,
  { wholes, opens }: Menu,
  world: LiveWorld,
  chance: Quick,
): Candidate | undefined {
  const untried = world['@backstage'].listed
  let count = 0
  for (; count < wholes.length; count++) untried[count] = wholes[count]
  for (let at = 0; at < opens.length; at++) count = table.extendAll(world, opens[at], untried, count)
  while (count > 0) {
    const at = count === 1 ? 0 : chance.quick(count)
    const candidate = untried[at]
    if (table.refusal(world, candidate) === undefined) return candidate
    untried[at] = untried[--count]
  }
  return undefined
}

function amongBlocks(
  table: MoveTable,
  { wholes, opens }: Menu,
  world: LiveWorld,
  chance: Quick,
): Candidate | undefined {
  const blocks: Block[] = []
  for (let at = 0; at < opens.length; at++) addBlocks(table, world, opens[at], blocks)
  let total = wholes.length
  for (let at = 0; at < blocks.length; at++) total += blocks[at].size
  for (let tries = Math.min(total, MOST_TRIES); tries > 0; tries--) {
    const place = total <= Number.MAX_SAFE_INTEGER ? chance.quick(total) : chance.quick(1e15) * (total / 1e15)
    const candidate =
      place < wholes.length ? wholes[place] : inBlocks(table, world, blocks, place - wholes.length, chance)
    if (candidate !== undefined && table.refusal(world, candidate) === undefined)
      return table.named(world, candidate)
  }
  return amongListed(table, world, chance)
}

function amongListed(table: MoveTable, world: LiveWorld, chance: Quick): Candidate | undefined {
  const legal = world['@backstage'].listed
  const count = table.list(world, legal)
  return count === 0 ? undefined : legal[count === 1 ? 0 : chance.quick(count)]
}

/** Nothing where it meets a value that stands earlier in its list too, which must not be twice as likely. */
function inBlocks(
  table: MoveTable,
  world: LiveWorld,
  blocks: readonly Block[],
  place: number,
  chance: Quick,
): Candidate | undefined {
  let at = 0
  while (at < blocks.length - 1 && place >= blocks[at].size) place -= blocks[at++].size
  const { start, lists, size } = blocks[at]
  let candidate = start
  for (const values of lists) {
    const index = values.length === size && Number.isInteger(place) ? place : chance.quick(values.length)
    candidate = table.extend(world, candidate, values[index])
    if (candidate.move.parameters[candidate.depth - 1].give === undefined) continue
    for (let before = 0; before < index; before++) if (values[before] === values[index]) return undefined
  }
  return candidate
}

function addBlocks(table: MoveTable, world: LiveWorld, start: Candidate, blocks: Block[]): void {
  const lists = [table.valuesOf(world, start.move, start.depth, start.args)]
  let size = lists[0].length
  while (size > 0 && start.depth + lists.length < start.move.parameters.length) {
    const values = valuesWhateverCameBefore(table, world, start, lists)
    if (values === undefined) {
      for (const value of new Set(lists[0]))
        addBlocks(table, world, table.extend(world, start, value), blocks)
      return
    }
    lists.push(values)
    size *= values.length
  }
  if (size > 0) blocks.push({ start, lists, size })
}

/** The values of the argument after these lists, unless its function reads one that `start` does not have yet. */
function valuesWhateverCameBefore(
  table: MoveTable,
  world: LiveWorld,
  { move, depth, args }: Candidate,
  lists: readonly (readonly unknown[])[],
): readonly unknown[] | undefined {
  const { give, values } = move.parameters[depth + lists.length]
  if (give === undefined) return values
  let depends = false
  const earlier: Arguments = { ...args }
  for (const [at, [first]] of lists.entries()) {
    const get = () => ((depends = true), first)
    Object.defineProperty(earlier, move.parameters[depth + at].name, { get, enumerable: true })
  }
  const given = table.valuesOf(world, move, depth + lists.length, earlier)
  return depends ? undefined : given
}
