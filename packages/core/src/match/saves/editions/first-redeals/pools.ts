import { SystemError } from '../../../../basics/errors.js'
import { Stream } from '../../../../basics/generator.js'
import { ChanceSource } from '../../../../kernel/chance.js'
import { valuesIn, type Contents } from '../../../../kernel/contents.js'
import { Handle, identity } from '../../../../kernel/handle.js'
import type { Image } from '../../../../kernel/image.js'
import type { Place, StateField } from '../../../../kernel/layout.js'
import type { Candidate } from '../../../../kernel/move.js'
import type { Rules } from '../../../../kernel/rules.js'
import { Simulator } from '../../../../kernel/simulator.js'
import { visibleState } from '../../../../schema/check-game.js'
import { eventsSeenBy, type GameEvent } from '../../../../schema/event.js'

// A redeal may shuffle secrets among themselves only if every seat knows what they hold together. That is so for cards
// from a deck, and not for dice under a cup. Nothing in a declaration says which, so a few seeded matches are watched.

/** Secrets whose things are dealt again among them. A scalar takes part while it holds one of `things`. */
export interface Pool {
  readonly holders: readonly Place[]
  readonly things: readonly unknown[]
}

const SETUPS = 24
const MATCHES = 4
const STEPS_A_MATCH = 40
const BRANCHES_A_STEP = 6

/** Piles of like things, the single secrets that may have come from them, and what watching has shown. */
class Family {
  readonly piles: Place[] = []
  singles: StateField[] = []
  /** Whether rules draw from one of the piles, or shuffle it. */
  isDeck = false
  /** Whether two states that look alike from outside have held other things, or the same things in other places. */
  varies = false
  movesAbout = false
  /** For each single field that has differed between two such states, whether the rest always differed too. */
  readonly isDealt = new Map<StateField, boolean>()

  constructor(
    readonly things: readonly unknown[],
    private readonly pooledUnlessItVaries: boolean,
  ) {}

  /** By field, with the piles last, what it holds. */
  look(contents: Contents): unknown[][] {
    const held = (holders: Place[]) => holders.flatMap((holder) => valuesIn(contents, holder))
    const singles = this.singles.map((field) =>
      held(field.places).filter((thing) => this.things.includes(thing)),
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
    return [{ holders: [...this.piles, ...dealt.flatMap(({ places }) => places)], things: this.things }]
  }
}

function inAnyOrder(lists: unknown[][]): string {
  return JSON.stringify(lists.flat().map(String).sort())
}

function familiesOf({ layout }: Rules): Family[] {
  const secrets = layout.fields.filter(({ seenBy }) => seenBy)
  const families = new Map<string, Family>()
  for (const holder of secrets
    .filter(({ kind }) => kind !== 'scalar' && kind !== 'tally')
    .flatMap(({ places }) => places)) {
    const { kind, min, max, names } = holder.scalar
    const isGrid = holder.field.kind === 'grid'
    const key = isGrid
      ? holder.path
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
  // A kernel of its own, whose chance may be tampered with.
  const simulator = new Simulator(rules, { spy: (cells) => cells })
  noteDecks(simulator, families)
  const chance = new ChanceSource().reseed(0, Stream.free)

  /** Plays one step in several ways, and compares those that look alike from outside. Gives the last. */
  const branch = (count: number, play: (events: GameEvent[]) => string): Image | undefined => {
    const firstLooks = new Map<string, unknown[][][]>()
    for (let tried = 0; tried < count; tried++) {
      const events: GameEvent[] = []
      try {
        const seen = [
          play(events),
          eventsSeenBy(events, undefined),
          simulator.show('view', visibleState, undefined),
        ]
        const key = JSON.stringify(seen)
        const looks = families.map((family) => family.look(simulator.contents))
        const first = firstLooks.get(key)
        if (first === undefined) firstLooks.set(key, looks)
        else for (const [at, family] of families.entries()) family.compare(first[at], looks[at])
      } catch (error) {
        // A rule that fails will say so in play.
        if (error instanceof SystemError) return undefined
        throw error
      }
    }
    return simulator.playing ? simulator.image() : undefined
  }

  for (let match = 0; match < MATCHES; match++) {
    let image = branch(SETUPS, () => (simulator.start(chance.int(1e9)), ''))
    for (let steps = 0; image !== undefined && steps < STEPS_A_MATCH; steps++) {
      const from = image
      image = branch(BRANCHES_A_STEP, (events) => {
        simulator.load(from)
        simulator.reseed(chance.int(1e9))
        const [player] = simulator.toAct()
        const legal: Candidate[] = []
        const move = simulator.list(player, legal) === 0 ? undefined : legal[chance.int(legal.length)]
        if (move !== undefined) simulator.step(move, player, undefined, events)
        return move?.publicName ?? ''
      })
    }
  }
}

function noteDecks({ kernel }: Simulator, families: readonly Family[]): void {
  const { chance } = kernel
  for (const method of ['draw', 'deal', 'shuffle'] as const) {
    const original = chance[method].bind(chance) as (...args: unknown[]) => unknown
    const noting = (from: unknown, ...rest: unknown[]) => {
      const path = from instanceof Handle ? from[identity]().path : undefined
      for (const family of families) family.isDeck ||= family.piles.some((place) => place.path === path)
      return original(from, ...rest)
    }
    Object.assign(chance, { [method]: noting })
  }
}
