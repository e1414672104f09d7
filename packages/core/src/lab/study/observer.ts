import type { Candidate, Rules, Simulator } from '../../simulator.js'
import { joinUses, MoveCensus, type Use } from '../balance/move-census.js'
import { kindsOf } from '../bots/ban.js'
import { meanInterval, sampleOfAll, type Interval } from '../intervals.js'
import { readStage } from '../readings.js'
import { DistributionTally, type Distribution } from '../simulate/distribution.js'
import { rangeOf } from '../simulate/payoffs.js'
import { Tally, type Counts } from '../simulate/result.js'

/** What some seats were paid, each in one finished game. */
export interface Paid {
  seats: number
  /** The mean, or `null` if there are no such seats. */
  payoff: number | null
  /** The 95% interval of the mean. */
  interval: Interval
}

/** A move, or one value of its first argument. */
export interface StudiedMove {
  action: string
  /** At how many choices it was legal. */
  legal: number
  chosen: number
  /** `chosen` over `legal`. */
  share: number
  /** The seats that chose it at least once, and those that never did. */
  with: Paid
  without: Paid
}

/** The games that did not come to an end. */
export interface Unfinished {
  games: number
  length: Distribution
  /** Where they stand, commonest first: the game's `stage`, and the name of the open question. */
  places: { stage: string | number | null; question: string | null; games: number }[]
}

/** Figures of many games with one config. The counts, such as `runs` and `seats`, are of the finished ones. */
export interface Observed extends Counts {
  unfinished: Unfinished
  moves: StudiedMove[]
  /** By seat, in how many of the finished games a stand-in made most of its steps. */
  standIns: number[]
}

interface Chair {
  readonly kinds: Set<string>
  /** Its own steps, less those of a stand-in. */
  lead: number
}

/** Watches games of one config, step by step, whoever plays them. */
export class Observer {
  readonly #players: number
  readonly #tally: Tally
  readonly #standIns: number[]
  readonly #paid: { kinds: ReadonlySet<string>; payoff: number }[] = []
  readonly #leftAfter = new DistributionTally()
  readonly #places = new Map<string, Unfinished['places'][number]>()
  #uses: Use[] = []
  #game: { census: MoveCensus; chairs: Chair[] } | undefined

  constructor({ players, alone, tallyNames }: Rules) {
    this.#players = players
    this.#tally = new Tally({ policies: alone.map(() => ''), rotate: false }, tallyNames)
    this.#standIns = alone.map(() => 0)
  }

  /** To be called before the step is played. A stand-in's choice says nothing of those who are studied. */
  step(simulator: Simulator, chosen: Candidate, player: number, isStandIn = false): void {
    const { census, chairs } = (this.#game ??= {
      census: new MoveCensus(simulator),
      chairs: this.#standIns.map(() => ({ kinds: new Set(), lead: 0 })),
    })
    chairs[player].lead += isStandIn ? -1 : 1
    if (isStandIn) return
    census.note(chosen, player)
    for (const kind of kindsOf(chosen)) chairs[player].kinds.add(kind)
  }

  /** To be called after a game's last step. */
  end(simulator: Simulator): void {
    const game = this.#game
    this.#game = undefined
    if (game) this.#uses = joinUses([this.#uses, game.census.result()]).uses
    if (simulator.playing) return this.#leave(simulator)
    this.#tally.add(simulator, 0)
    for (const [seat, { kinds, lead }] of game?.chairs.entries() ?? []) {
      if (lead < 0) this.#standIns[seat]++
      else this.#paid.push({ kinds, payoff: simulator.payoff(seat) })
    }
  }

  result(): Observed {
    const places = [...this.#places.values()].toSorted((a, b) => b.games - a.games)
    const games = places.reduce((sum, place) => sum + place.games, 0)
    return {
      ...this.#tally.counts(),
      unfinished: { games, length: this.#leftAfter.result(), places },
      moves: this.#moves(),
      standIns: this.#standIns,
    }
  }

  #leave(simulator: Simulator): void {
    const stage = readStage(simulator) ?? null
    const question = simulator.question(simulator.toAct()[0])?.name ?? null
    const key = JSON.stringify([stage, question])
    this.#places.set(key, { stage, question, games: (this.#places.get(key)?.games ?? 0) + 1 })
    this.#leftAfter.add(simulator.steps)
  }

  #moves(): StudiedMove[] {
    const range = rangeOf([...new Set(this.#paid.map(({ payoff }) => payoff))], this.#players)
    const paidTo = (action: string, hasChosen: boolean): Paid => {
      const seats = this.#paid.filter(({ kinds }) => kinds.has(action) === hasChosen)
      const sample = sampleOfAll(seats.map(({ payoff }) => payoff))
      if (sample.count === 0) return { seats: 0, payoff: null, interval: range }
      return { seats: sample.count, payoff: sample.mean, interval: meanInterval(sample, range) }
    }
    return this.#uses
      .filter(({ optional }) => optional > 0)
      .map(({ action, legal, chosen }) => ({
        action,
        legal,
        chosen,
        share: chosen / legal,
        with: paidTo(action, true),
        without: paidTo(action, false),
      }))
  }
}
