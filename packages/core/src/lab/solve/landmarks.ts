import type { Simulator } from '../../simulator.js'
import { readScore, readStage, type Stage } from '../readings.js'
import { FIRST_RUNNING, WON } from './state-graph.js'
import type { ScoreTerms } from './tallies.js'

/** A step from one state to another, or to an ending. */
export interface Landmark {
  readonly from: number
  readonly to: number
  /** Without what the tallies had gathered before `to`, or before `from` for an ending. */
  readonly score: number
  readonly stage?: Stage | null
}

/** The landmarks that may have the highest score. That is only one, unless tallies count towards it. */
class Contenders {
  readonly all: Landmark[] = []
  private readonly keepsAll: boolean

  constructor(keepsAll: boolean) {
    this.keepsAll = keepsAll
  }

  offer(from: number, to: number, score: number, stage?: Stage | null): void {
    const { all } = this
    const last = all.length > 0 ? all[all.length - 1] : undefined
    if (last === undefined || (this.keepsAll && (last.from !== from || last.to !== to)))
      all.push({ from, to, score, stage })
    else if (score > last.score) all[all.length - 1] = { from, to, score, stage }
  }

  /** `gathered` is the most that the tallies can have added to the score, by state. */
  best(gathered: Float64Array | undefined): Landmark | undefined {
    const total = ({ from, to, score }: Landmark) => score + (gathered?.[to < FIRST_RUNNING ? from : to] ?? 0)
    return this.all.reduce<Landmark | undefined>(
      (best, each) => (best && total(best) >= total(each) ? best : each),
      undefined,
    )
  }
}

/** The moments worth reporting. It sees them in breadth-first order, so the first of a kind is the nearest. */
export class Landmarks {
  firstWin: Landmark | undefined = undefined
  readonly wins: Contenders
  /** Those of the furthest stage. Only kept up until a win is found. */
  readonly furthest: Contenders
  private readonly terms: ScoreTerms | undefined
  private furthestRank = -Infinity
  /** Names have no order of their own, so the furthest is the one that takes the most steps to reach. */
  private readonly stepsToName = new Map<string, number>()

  constructor(terms: ScoreTerms | undefined) {
    this.terms = terms
    this.wins = new Contenders(terms?.countsTallies ?? false)
    this.furthest = new Contenders(terms?.countsTallies ?? false)
  }

  /** The simulator stands at an ending, or in a state that is new. */
  see(simulator: Simulator, from: number, to: number): void {
    if (to === WON) {
      const score = this.scoreAt(simulator)
      this.firstWin ??= { from, to, score }
      return this.wins.offer(from, to, score)
    }
    if (this.firstWin !== undefined) return
    const stage = readStage(simulator) ?? null
    const rank = typeof stage === 'string' ? this.rankOfName(stage, simulator.steps) : (stage ?? 0)
    if (rank < this.furthestRank) return
    if (rank > this.furthestRank) this.furthest.all.length = 0
    this.furthestRank = rank
    this.furthest.offer(from, to, this.scoreAt(simulator), stage)
  }

  private scoreAt(simulator: Simulator): number {
    const { terms } = this
    if (terms === undefined) return readScore(simulator)
    return terms.read(simulator) - (simulator.playing ? terms.ofTallies(simulator) : 0)
  }

  private rankOfName(name: string, steps: number): number {
    const known = this.stepsToName.get(name)
    if (known === undefined) this.stepsToName.set(name, steps)
    return known ?? steps
  }
}
