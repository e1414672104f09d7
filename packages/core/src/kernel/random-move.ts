import { SystemError } from '../basics/errors.js'
import type { Candidate } from './candidate.js'
import type { Chance } from './chance.js'
import type { LiveWorld } from './live-world.js'
import type { Arguments } from '../schema/move.js'
import type { MoveTable } from './move-table.js'

/** Actions that share their first arguments, and take every combination of these values for the rest. */
interface Block {
  readonly start: Candidate
  readonly lists: readonly (readonly unknown[])[]
  readonly size: number
}

const LEAST_TRIES = 16
const MOST_TRIES = 100_000
/** After trying this share of all actions in vain, listing the legal ones costs little more. */
const SHARE_TRIED = 1 / 8
const NOT_YET_CHOSEN = new Error('This argument has not been chosen yet. Let this error pass.')

/** Whether listing may cost far more than trying a few actions. */
export function isWide({ entries }: MoveTable): boolean {
  return entries.some(
    (entry) => !entry.isWhole && (entry.move!.parameters.length > 1 || entry.move!.fixedCount),
  )
}

/** A legal action, each equally likely, found without listing them. Absent if the tries ran out. */
export function tryAtRandom(table: MoveTable, world: LiveWorld, chance: Chance): Candidate | undefined {
  const blocks: Block[] = []
  for (const entry of table.entries) addBlocks(table, world, entry, blocks)
  const sizes = blocks.map(({ size }) => size)
  const total = sizes.reduce((sum, size) => sum + size, 0)
  for (
    let tries = total === 0 ? 0 : Math.min(MOST_TRIES, LEAST_TRIES + total * SHARE_TRIED);
    tries > 0;
    tries--
  ) {
    const { start, lists } = blocks[blocks.length === 1 ? 0 : chance.weighted(sizes)]
    let candidate = start
    for (const values of lists) candidate = table.extend(world, candidate, chance.pick(values))
    if (table.refusal(world, candidate) === undefined) return table.named(world, candidate)
  }
  return undefined
}

function addBlocks(table: MoveTable, world: LiveWorld, start: Candidate, blocks: Block[]): void {
  const lists: (readonly unknown[])[] = []
  for (let depth = start.depth; depth < (start.move?.parameters.length ?? 0); depth++) {
    const values = valuesWhateverFollows(table, world, start, depth)
    if (values === undefined) {
      for (const value of lists[0]) addBlocks(table, world, table.extend(world, start, value), blocks)
      return
    }
    if (values.length === 0) return
    lists.push(values)
  }
  blocks.push({ start, lists, size: lists.reduce((size, { length }) => size * length, 1) })
}

/** The values of the argument at `depth`, unless they depend on an argument that `start` does not have yet. */
function valuesWhateverFollows(
  table: MoveTable,
  world: LiveWorld,
  start: Candidate,
  depth: number,
): readonly unknown[] | undefined {
  const { parameters } = start.move!
  if (parameters[depth].fixed) return parameters[depth].values
  // Declaring `earlier` is taken as reading the argument just before, which spares the usual case an exception.
  if (depth === start.depth + 1 && parameters[depth].give!.length > 1) return undefined
  let depends = false
  const get = () => {
    depends = true
    throw NOT_YET_CHOSEN
  }
  const earlier: Arguments = depth === start.depth ? start.args : { ...start.args }
  for (let at = start.depth; at < depth; at++)
    Object.defineProperty(earlier, parameters[at].name, { get, enumerable: true })
  try {
    const values = table.valuesOf(world, start.move!, depth, earlier)
    return depends ? undefined : [...new Set(values)]
  } catch (error) {
    if (depends && error instanceof SystemError) return undefined
    throw error
  }
}
