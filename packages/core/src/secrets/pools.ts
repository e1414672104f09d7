import { SystemError } from '../basics/errors.js'
import { Stream } from '../basics/generator.js'
import { StateBag } from '../kernel/bag.js'
import { OUT_OF_ROOM } from '../kernel/entity-store.js'
import { StateList } from '../kernel/list.js'
import { identity } from '../kernel/handle.js'
import { readAll, type Place } from '../kernel/place.js'
import type { StateBuffer, StateImage } from '../kernel/state-buffer.js'
import type { PlannedField } from '../kernel/state-plan.js'
import { ChanceSource } from '../kernel/chance.js'
import { visibleState } from '../schema/check-game.js'
import { eventsSeenBy, type GameEvent } from '../schema/event.js'
import { Machine } from '../kernel/machine.js'
import type { Rules } from '../kernel/rules.js'

// A redeal may shuffle secrets among themselves only if every seat knows what they hold together. That is so for cards
// from a deck, and not for dice under a cup. Nothing in a declaration says which, so a few seeded matches are watched.

/** One seat's copy of a field, or the only one. */
export interface Holder {
  readonly field: PlannedField
  readonly place: Place
  /** The seat that may see it, if it is secret and one may. */
  readonly owner: number | undefined
}

/** Secrets whose things are dealt again among them. A scalar takes part while it holds one of `things`. */
export interface Pool {
  readonly holders: readonly Holder[]
  readonly things: readonly unknown[]
}

const SETUPS = 24
const MATCHES = 4
const STEPS_A_MATCH = 40
const BRANCHES_A_STEP = 6

export function holdersOf(field: PlannedField): Holder[] {
  return field.places.map((place, seat) => ({ field, place, owner: field.perPlayer ? seat : undefined }))
}

export function thingsIn(buffer: StateBuffer, { field, place }: Holder): unknown[] {
  if (field.kind !== 'bag')
    return readAll(buffer, place, 0, field.kind === 'list' ? buffer.words[place.sizeAt] : place.room)
  const things: unknown[] = []
  for (let index = 0; index < place.room; index++)
    for (let left = buffer.words[place.at + index]; left > 0; left--) things.push(place.scalar.names[index])
  return things
}

/** Piles of like things, the single secrets that may have come from them, and what watching has shown. */
class Family {
  readonly piles: Holder[] = []
  singles: PlannedField[] = []
  /** Whether rules draw from one of the piles, or shuffle it. */
  isDeck = false
  /** Whether two states that look alike from outside have held other things, or the same things in other places. */
  varies = false
  movesAbout = false
  /** For each single field that has differed between two such states, whether the rest always differed too. */
  readonly isDealt = new Map<PlannedField, boolean>()

  constructor(
    readonly things: readonly unknown[],
    private readonly pooledUnlessItVaries: boolean,
  ) {}

  /** By field, with the piles last, what it holds. */
  look(buffer: StateBuffer): unknown[][] {
    const held = (holders: Holder[]) => holders.flatMap((holder) => thingsIn(buffer, holder))
    const singles = this.singles.map((field) =>
      held(holdersOf(field)).filter((thing) => this.things.includes(thing)),
    )
    return [...singles, held(this.piles)]
  }

  compare(one: unknown[][], other: unknown[][]): void {
    const differ = (keep: (at: number) => boolean) =>
      inAnyOrder(one.filter((_, at) => keep(at))) !== inAnyOrder(other.filter((_, at) => keep(at)))
    for (const [index, field] of this.singles.entries()) {
      if (differ((at) => at === index))
        this.isDealt.set(field, this.isDealt.get(field) !== false && differ((at) => at !== index))
    }
    this.varies ||= differ((at) => at === this.singles.length || this.isDealt.get(this.singles[at]) === true)
    this.movesAbout ||= JSON.stringify(one) !== JSON.stringify(other)
  }

  pool(): Pool[] {
    if (!this.isDeck && (this.varies || !(this.pooledUnlessItVaries || this.movesAbout))) return []
    const dealt = this.singles.filter((field) => this.isDealt.get(field))
    return [{ holders: [...this.piles, ...dealt.flatMap(holdersOf)], things: this.things }]
  }
}

function inAnyOrder(lists: unknown[][]): string {
  return JSON.stringify(lists.flat().map(String).sort())
}

function familiesOf({ plan }: Rules): Family[] {
  const secrets = plan.fields.filter(({ secret }) => secret)
  const families = new Map<string, Family>()
  for (const holder of secrets
    .filter(({ kind }) => kind !== 'scalar' && kind !== 'tally')
    .flatMap(holdersOf)) {
    const { kind, min, max, names } = holder.place.scalar
    const isGrid = holder.field.kind === 'grid'
    const key = isGrid
      ? holder.place.path
      : JSON.stringify([kind, min, max, names.map((name) => JSON.stringify(name)).sort()])
    if (!families.has(key)) families.set(key, new Family(names, kind === 'oneOf' && !isGrid))
    families.get(key)!.piles.push(holder)
  }
  let singles = secrets.filter(({ kind, places }) => kind === 'scalar' && places[0].scalar.kind === 'oneOf')
  for (const family of families.values()) {
    if (family.things.length === 0 || family.piles[0].field.kind === 'grid') continue
    family.singles = singles.filter(({ places }) =>
      family.things.every((thing) => places[0].scalar.placeOf(thing) !== -1),
    )
    singles = singles.filter((field) => !family.singles.includes(field))
  }
  return [...families.values()]
}

const known = new WeakMap<Rules, readonly Pool[]>()

/** It depends on the game and its config alone, and so tells nothing of any match. */
export function poolsOf(rules: Rules): readonly Pool[] {
  let pools = known.get(rules)
  if (pools === undefined) {
    const families = familiesOf(rules)
    if (families.length > 0) watch(rules, families)
    known.set(rules, (pools = families.flatMap((family) => family.pool())))
  }
  return pools
}

function watch(rules: Rules, families: readonly Family[]): void {
  const machine = new Machine(rules)
  noteDecks(machine, families)
  const chance = new ChanceSource().reseed(0, Stream.free)

  /** Plays one step in several ways, and compares those that look alike from outside. Gives the last. */
  const branch = (count: number, play: (events: GameEvent[]) => string): StateImage | undefined => {
    const firstLooks = new Map<string, unknown[][][]>()
    for (let tried = 0; tried < count; tried++) {
      const events: GameEvent[] = []
      try {
        const seen = [
          play(events),
          eventsSeenBy(events, undefined),
          machine.show('view', visibleState, undefined),
        ]
        const key = JSON.stringify(seen)
        const looks = families.map((family) => family.look(machine.buffer))
        const first = firstLooks.get(key)
        if (first === undefined) firstLooks.set(key, looks)
        else for (const [at, family] of families.entries()) family.compare(first[at], looks[at])
      } catch (error) {
        // A rule that fails will say so in play.
        if (error instanceof SystemError) return undefined
        if (error !== OUT_OF_ROOM) throw error
        tried--
      }
    }
    return machine.playing ? machine.image() : undefined
  }

  for (let match = 0; match < MATCHES; match++) {
    let image = branch(SETUPS, () => (machine.start(chance.int(1e9)), ''))
    for (let steps = 0; image !== undefined && steps < STEPS_A_MATCH; steps++) {
      const from = image
      image = branch(BRANCHES_A_STEP, (events) => {
        machine.load(from)
        machine.reseed(chance.int(1e9))
        const [player] = machine.toAct()
        const move = machine.randomMove(player, chance)
        if (move !== undefined) machine.step(move, player, undefined, events)
        return move?.publicName ?? ''
      })
    }
  }
}

function noteDecks({ world }: Machine, families: readonly Family[]): void {
  const { chance } = world
  for (const method of ['draw', 'deal', 'shuffle'] as const) {
    const original = chance[method].bind(chance) as (...args: unknown[]) => unknown
    const noting = (from: unknown, ...rest: unknown[]) => {
      const path = from instanceof StateBag || from instanceof StateList ? from[identity]().path : undefined
      for (const family of families) family.isDeck ||= family.piles.some(({ place }) => place.path === path)
      return original(from, ...rest)
    }
    Object.assign(chance, { [method]: noting })
  }
}
