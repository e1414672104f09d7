import { messageOf, SaveError } from '../../basics/errors.js'
import type { Seed } from '../../basics/generator.js'
import { limits } from '../../basics/limits.js'
import { Arena, SMALLEST_CAPACITY } from '../../kernel/arena.js'
import { Counts } from '../../kernel/bag.js'
import { cellsOf, valuesIn } from '../../kernel/contents.js'
import { ALIVE, Header, type Layout } from '../../kernel/layout.js'
import { entitiesWithout, type SeenEntity } from '../../kernel/owners.js'
import { Simulator } from '../../kernel/simulator.js'
import type { Rules } from '../../kernel/rules.js'
import { STATUSES, type Status } from '../../schema/world.js'
import type { Deal } from '../log.js'
import type { PlayedStep } from '../match.js'

/** Where the log of a redealt copy begins. The true seed and log would give its secrets away, so it is saved by its values. */
export interface Position {
  readonly steps: number
  readonly status: Status
  /** If the match was ended with a winner or payoffs, and otherwise by its status alone. */
  readonly isPaid: boolean
  readonly payoffs: readonly number[]
  /** By path, such as `state.seats[1].hand`. */
  readonly state: Readonly<Record<string, readonly unknown[]>>
  /** By the path of a secret pile: the words of kernel/knowledge.ts, and after them who knows each place of a list. */
  readonly known: Readonly<Record<string, readonly number[]>>
  readonly entities: readonly SeenEntity[]
  /** The seat that it was dealt for, its history, and that of a spectator. */
  readonly player: number | null
  readonly histories: readonly [own: readonly PlayedStep[], open: readonly PlayedStep[]]
}

export function positionOf(rules: Rules, { image, player, past }: Deal): Position {
  const why = image.pending
    ? 'at a question'
    : image.data.seed !== undefined && 'in a game whose data is built from the seed'
  if (why)
    throw new SaveError(
      'redealt',
      `A copy that was redealt ${why} cannot be saved without its secrets. Save the match itself.`,
    )
  const simulator = new Simulator(rules)
  simulator.load(image)
  const { contents, kernel, steps, status } = simulator
  const followed = kernel.decks.stacks.filter(({ memos }) => memos.length > 0)
  return {
    steps,
    status,
    isPaid: contents.words[Header.paidOut] === 1,
    payoffs: simulator.payoffs() ?? [],
    state: Object.fromEntries(rules.layout.places.map((place) => [place.path, valuesIn(contents, place)])),
    known: Object.fromEntries(
      followed.map(({ place }) => [place.path, [...contents.words.subarray(place.knownAt, place.knownEnd)]]),
    ),
    entities: entitiesWithout(rules.layout, contents, []),
    player: player ?? null,
    histories: [past(player), past(undefined)],
  }
}

/** Puts the simulator at a saved position. */
export function dealAt(simulator: Simulator, seed: Seed, position: Position): Deal {
  try {
    const { player, histories } = position
    const [own, open] = histories.map((steps) => JSON.stringify([...steps]))
    write(simulator, seed, position)
    const past = (viewer?: number) => JSON.parse(viewer === player ? own : open) as PlayedStep[]
    return { image: simulator.image(), player: player ?? undefined, past }
  } catch (cause) {
    throw new SaveError('rules-changed', `This save's position does not fit the game: ${messageOf(cause)}`, {
      cause,
    })
  }
}

function write(
  simulator: Simulator,
  seed: Seed,
  { steps, status, isPaid, payoffs, state, known, entities }: Position,
): void {
  const { rules } = simulator
  const { layout } = rules
  simulator.load({ words: withEntities(layout, entities), data: rules.dataFor(seed), pending: undefined })
  simulator.reseed(seed)
  const { contents, kernel } = simulator
  const { words, doubles } = contents
  words[Header.steps] = steps
  words[Header.status] = Math.max(0, STATUSES.indexOf(status))
  words[Header.paidOut] = Number(isPaid)
  doubles.set(payoffs.slice(0, layout.players), layout.payoffsAt)
  for (const place of layout.places) {
    const { path, field, scalar, deck, at, room, sizeAt, knownAt, knownEnd } = place
    const stored = (state[path] ?? []).map((value) => scalar.encode(value, path))
    if (field.kind !== 'bag' && stored.length > room)
      throw new RangeError(`${path} has no room for its values.`)
    if (field.kind !== 'bag') cellsOf(contents, place).set(stored, at)
    if (field.kind === 'bag' || deck !== undefined)
      for (const index of stored) new Counts(kernel.memory, place).change(index, 1)
    else if (field.kind === 'list') words[sizeAt] = stored.length
    if ((known[path] ?? []).length !== knownEnd - knownAt)
      throw new RangeError(`${path} has other cards or seats.`)
    words.set(known[path] ?? [], knownAt)
  }
}

function withEntities(layout: Layout, entities: readonly SeenEntity[]): Int32Array {
  const idEnd = (entities.at(-1)?.id ?? 0) + 1
  if (idEnd > limits.entities + 1) throw new RangeError('It has too many entities.')
  const { words, columns, capacity } = new Arena(
    layout,
    Math.max(SMALLEST_CAPACITY, 1 << (32 - Math.clz32(idEnd - 1))),
  )
  words.set(layout.startingWords)
  words[Header.capacity] = capacity
  words[Header.births] = words[Header.idEnd] = idEnd
  for (const { id, components } of entities) {
    columns[0][id] = ALIVE
    columns.at(-1)![id] = id
    for (const { component, word, bit, fields } of layout.slots.filter((slot) =>
      Object.hasOwn(components, slot.component.name),
    )) {
      columns[word][id] |= bit
      for (const { name, path, scalar, isBare, column, initial } of fields) {
        const value = components[component.name][name]
        columns[column][id] =
          value === undefined ? initial : isBare ? Number(value) : scalar.encode(value, path)
      }
    }
  }
  return words
}
