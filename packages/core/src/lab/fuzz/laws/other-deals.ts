import { createChance, SystemError, type Chance, type GameEvent } from '../../../engine.js'
import {
  Candidate,
  Redealer,
  valuesIn,
  visibleState,
  type DrawScript,
  type Image,
  type Place,
  type Simulator,
} from '../../../simulator.js'
import { aside, type Scene } from './law.js'

/** The seat from which every secret is kept. */
export const NOBODY = -1

export function hiddenFrom({ rules }: Simulator, seat: number): Place[] {
  return rules.layout.places.filter((place) => place.field.secret && place.seat !== seat)
}

export function heldBy({ contents }: Simulator, holders: readonly Place[]): unknown[][] {
  return holders.map((holder) => valuesIn(contents, holder))
}

/**
 * Looks at the true state, and then at some in which the secrets that a seat cannot see are dealt again. Unlike a bot's
 * redeals, these are kept whatever they do to its view. A deal that no play could lead to may throw, and is left out.
 */
export function dealsFor<Look>(simulator: Simulator, seat: number, deals: number, look: () => Look): Look[] {
  return aside(simulator, (now) => {
    const [hash, turn] = [simulator.hash(), simulator.toAct().join()]
    const redealer = new Redealer(simulator, seat)
    const looks = [look()]
    for (let deal = 0; deal < deals; deal++) {
      try {
        simulator.load(now)
        redealer.shuffle(`${hash}${deal}`)
        if (simulator.toAct().join() === turn) looks.push(look())
      } catch (error) {
        if (!(error instanceof SystemError)) throw error
      }
    }
    return looks
  })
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

  withOtherDeals(seat: number, count: number, holders: readonly Place[] = []): Telling[] {
    return this.fromBefore(() =>
      dealsFor(this.simulator, seat, count, () => this.tell(this.candidate, this.draws, holders)),
    )
  }

  withOtherDraws(count: number, holders: readonly Place[] = []): Telling[] {
    const tell = () => this.tell(this.candidate, new SameDraws(this.chance), holders)
    return this.fromBefore(() => Array.from({ length: count + 1 }, tell))
  }

  withOtherArguments(count: number): Telling[] {
    const { simulator, chance, candidate, player } = this
    const entries = simulator.rules.moves.entries.filter(({ move }) => move === candidate.move)
    const other = () =>
      simulator.attempt(chance.pick(entries), player, (values) => chance.pick(values))?.candidate
    const tell = (each = candidate) => this.tell(each, this.draws, [])
    return this.fromBefore(() => [candidate, ...Array.from({ length: count }, other)].map(tell))
  }

  private fromBefore(tell: () => Telling[][]): Telling[] {
    return aside(this.simulator, () => (this.simulator.load(this.before), tell().flat()))
  }

  /** Gives none if the step cannot go this way. */
  private tell({ name }: Candidate, draws: SameDraws, holders: readonly Place[]): Telling[] {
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
        const entities = simulator.look((world) => world.entities().map(world.inspect))
        const open = JSON.stringify([
          simulator.show('view', visibleState, undefined),
          entities,
          simulator.payoffs(),
        ])
        const held = heldBy(simulator, holders)
        const gained = held.map((things, at) =>
          holders[at].field.kind === 'scalar' ? things : without(things, earlier[at]),
        )
        return [{ action: name, events, open, held, gained }]
      } catch (error) {
        if (error instanceof SystemError) return []
        throw error
      }
    })
  }
}

function without(things: readonly unknown[], taken: readonly unknown[]): unknown[] {
  const left = [...things]
  for (const thing of taken) if (left.includes(thing)) left.splice(left.indexOf(thing), 1)
  return left
}
