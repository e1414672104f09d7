import { Stream } from '../../../basics/generator.js'
import { createChance, SystemError, type Chance, type GameEvent } from '../../../engine.js'
import {
  Candidate,
  cellsHiddenFrom,
  ChanceSource,
  inferFor,
  isHidden,
  unknownsOf,
  valuesIn,
  visibleState,
  type Contents,
  type DrawScript,
  type Image,
  type Simulator,
} from '../../../simulator.js'
import { aside, type Scene } from './law.js'

/** A seat, or a spectator, from which every secret is kept. */
export type Viewer = number | undefined

export function nameOf(viewer: Viewer): string {
  return viewer === undefined ? 'A spectator' : `Seat ${viewer}`
}

/** A secret field of the state or of an entity. */
export interface Holder {
  readonly path: string
  /** Its owner. */
  readonly seat: number | undefined
  readonly isSingle: boolean
  readonly read: (contents: Contents) => unknown[]
}

export function hiddenFrom({ rules: { layout }, contents }: Simulator, viewer: Viewer): Holder[] {
  const places = layout.places.filter(({ field, seat }) => isHidden(field.seenBy, seat, viewer))
  return [
    ...places.map((place): Holder => ({
      ...place,
      isSingle: place.field.kind === 'scalar',
      read: (now) => valuesIn(now, place),
    })),
    ...cellsHiddenFrom(layout, contents, viewer).map(({ entity, field, owner }): Holder => ({
      path: `${field.path} of entity ${entity}`,
      seat: owner,
      isSingle: true,
      read: ({ columns }) => [field.scalar.decode(columns[field.column][entity])],
    })),
  ]
}

export function heldBy({ contents }: Simulator, holders: readonly Holder[]): unknown[][] {
  return holders.map(({ read }) => read(contents))
}

/**
 * Looks at the true state, and then at some in which the secrets that a seat cannot see are dealt again. Unlike a bot's
 * redeals, these are kept whatever they do to its view. A deal that no play could lead to may throw, and is left out.
 */
export function dealsFor<Look>(
  simulator: Simulator,
  viewer: Viewer,
  deals: number,
  look: () => Look,
): Look[] {
  return aside(simulator, (now) => {
    const turn = simulator.toAct().join()
    const chance = new ChanceSource().reseed(simulator.hash(), Stream.deal)
    const looks = [look()]
    simulator.load(now)
    const unknowns = unlessARuleFails(() => unknownsOf(simulator, viewer))
    for (let deal = 0; unknowns !== undefined && deal < deals; deal++) {
      unlessARuleFails(() => {
        simulator.load(now)
        simulator.reseed(chance.int(1e9))
        for (const unknown of unknowns) unknown.deal(chance)
        keepUnset(simulator, now)
        if (inferFor(simulator, viewer) && simulator.toAct().join() === turn) looks.push(look())
      })
    }
    return looks
  })
}

export function unlessARuleFails<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof SystemError) return undefined
    throw error
  }
}

/** A single secret that has the first of its many values often means "not yet chosen", which is no secret. */
function keepUnset({ rules: { layout }, contents: { words } }: Simulator, truth: Image): void {
  for (const { field, scalar, at } of layout.places) {
    const hasMany = field.kind === 'scalar' && scalar.kind !== 'float' && scalar.max - scalar.min > 1
    if (hasMany && [words[at], truth.words[at]].includes(layout.startingWords[at]))
      words[at] = truth.words[at]
  }
}

/** One way in which a step might have gone. */
export interface Telling {
  readonly action: string
  readonly events: readonly GameEvent[]
  /** All that is no secret after it. */
  readonly open: string
  /** By holder, what it holds after the step, and for a pile what of that is new. */
  readonly held: unknown[][]
  readonly gained: unknown[][]
  readonly after: Image
}

/** Makes each draw of a step fall as it did the first time, where it can. */
class SameDraws implements DrawScript {
  private used = 0
  fits = true
  private readonly choices: number[] = []

  constructor(private readonly chance: Chance) {}

  rewind(): void {
    this.used = 0
    this.fits = true
  }

  choose(count: number, weights: ArrayLike<number> | undefined): number {
    const any = () =>
      weights ? this.chance.weighted(Array.from(weights).slice(0, count)) : this.chance.int(count)
    const choice = (this.choices[this.used++] ??= any())
    if (choice < count && weights?.[choice] !== 0) return choice
    this.fits = false
    return any()
  }
}

/** Plays a scene's step again with one thing changed: the secrets, the draws or the arguments. */
export class Retelling {
  private readonly simulator: Simulator
  private readonly before: Image
  private readonly candidate: Candidate
  private readonly player: number
  private readonly chance: Chance
  private readonly draws: SameDraws

  constructor({ simulator, before, candidate, trail }: Scene) {
    this.simulator = simulator
    this.before = before
    this.candidate = candidate!
    this.player = trail!.player
    this.chance = createChance(simulator.hash())
    this.draws = new SameDraws(this.chance)
  }

  withOtherDeals(seat: Viewer, count: number, holders: readonly Holder[] = []): Telling[] {
    return this.fromBefore(() =>
      dealsFor(this.simulator, seat, count, () => this.tell(this.candidate, this.draws, holders)),
    )
  }

  withOtherDraws(count: number, holders: readonly Holder[] = []): Telling[] {
    const tell = () => this.tell(this.candidate, new SameDraws(this.chance), holders)
    return this.fromBefore(() => Array.from({ length: count + 1 }, tell))
  }

  withOtherArguments(count: number): Telling[] {
    const { simulator, chance, candidate, player } = this
    const entries = simulator.rules.moves.entries.filter(({ move }) => move === candidate.move)
    const other = () =>
      candidate.move.isAnswer
        ? simulator.sample(player, chance)
        : simulator.attempt(chance.pick(entries), player, (values) => chance.pick(values))?.candidate
    const tell = (each = candidate) => this.tell(each, this.draws, [])
    return this.fromBefore(() => [candidate, ...Array.from({ length: count }, other)].map(tell))
  }

  private fromBefore(tell: () => Telling[][]): Telling[] {
    return aside(this.simulator, () => (this.simulator.load(this.before), tell().flat()))
  }

  /** Gives none if the step cannot go this way. */
  private tell({ name }: Candidate, draws: SameDraws, holders: readonly Holder[]): Telling[] {
    const { simulator, player } = this
    return aside(simulator, (from) => {
      try {
        const candidate = simulator.judge(name, player)
        if (!(candidate instanceof Candidate)) return []
        const earlier = heldBy(simulator, holders)
        const events: GameEvent[] = []
        draws.rewind()
        simulator.step(candidate, player, draws, events, from)
        if (!draws.fits) return []
        const open = openState(simulator)
        const held = heldBy(simulator, holders)
        const gained = held.map((things, at) =>
          holders[at].isSingle ? things : without(things, earlier[at]),
        )
        return [{ action: name, events, open, held, gained, after: simulator.image() }]
      } catch (error) {
        if (error instanceof SystemError) return []
        throw error
      }
    })
  }
}

/** All that is no secret. */
export function openState(simulator: Simulator): string {
  return JSON.stringify([
    simulator.show('view', visibleState, undefined),
    simulator.entities(undefined),
    simulator.payoffs(),
  ])
}

function without(things: readonly unknown[], taken: readonly unknown[]): unknown[] {
  const left = [...things]
  for (const thing of taken) if (left.includes(thing)) left.splice(left.indexOf(thing), 1)
  return left
}
