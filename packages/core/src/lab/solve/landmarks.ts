import type { Simulator } from '../../simulator.js'
import { readScore, readStage, type Stage } from '../readings.js'
import { NOT_WON, WON } from './state-graph.js'
import type { Additions, Waypoint } from './tallies/gathering.js'
import { Spots, type Trial } from './tallies/spots.js'
import { TallyWatch } from './tallies/tallies.js'

/** A step from one state to another, or to an ending. */
export interface Landmark {
  readonly from: number
  readonly to: number
  readonly stage?: Stage | null
  /** Where its score or stage rests on tallies: the running states on the way, each with the totals to have there. */
  readonly gathered?: { readonly trial: Trial; readonly way: readonly Waypoint[] }
}

interface Standing {
  readonly rank: number
  readonly score: number
}

/** A mean of tallies, such as hits a shot, is no number before the first. */
function scoreSoFar(simulator: Simulator): number {
  const mayBeNone = simulator.playing && simulator.rules.tallyNames.length > 0
  return mayBeNone && !Number.isFinite(simulator.score()) ? -Infinity : readScore(simulator)
}

/** Finds the highest score, at the furthest stage if it `hasStages`. */
class Contest {
  private rank = -Infinity
  private score = -Infinity
  private leader: Landmark | undefined = undefined
  /** Those of the leader's rank whose score reads a tally, and all whose stage does. */
  private byScore: Spots | undefined = undefined
  private byStage: Spots | undefined = undefined
  private readonly watch: TallyWatch
  /** Names have no order of their own, so the furthest is the one that takes the most steps to reach. */
  private readonly stepsToName = new Map<string, number>()

  constructor(
    private readonly simulator: Simulator,
    private readonly additions: Additions,
    private readonly keyOf: () => Int32Array,
    private readonly hasStages: boolean,
  ) {
    this.watch = new TallyWatch(simulator, additions.kept)
  }

  offer(from: number, to: number): void {
    const { watch } = this
    const stage = this.hasStages ? (watch.call(readStage) ?? null) : undefined
    if (this.hasStages && watch.read !== 0) return this.putOff((this.byStage ??= this.newSpots()), from, to)
    const rank = typeof stage === 'string' ? this.rankOfName(stage) : (stage ?? 0)
    if (rank < this.rank) return
    if (rank > this.rank) {
      ;[this.rank, this.score] = [rank, -Infinity]
      this.leader = this.byScore = undefined
    }
    const score = watch.call(scoreSoFar)!
    if (watch.read !== 0) this.putOff((this.byScore ??= this.newSpots()), from, to)
    else if (score > this.score) [this.score, this.leader] = [score, { from, to, stage }]
  }

  /** Nothing, if none was offered, or if it rests on totals that are too many to try. The graph must be complete. */
  winner(): Landmark | undefined {
    const { simulator, byScore, byStage } = this
    let best: Standing = { rank: this.rank, score: this.score }
    let landmark = () => this.leader
    const read = () => ({
      stage: this.hasStages ? (readStage(simulator) ?? null) : undefined,
      score: scoreSoFar(simulator),
    })
    for (const spots of [byScore, byStage]) {
      const ending = spots?.tryAll({
        mayRound: false,
        readerAt: () => read,
        accept: ({ stage, score }, trial) => {
          if (spots === byStage && typeof stage === 'string') return false
          const rank = spots === byScore ? this.rank : Number(stage ?? 0)
          if (score === -Infinity || rank < best.rank || (rank === best.rank && score <= best.score))
            return true
          const { playing } = simulator
          best = { rank, score }
          landmark = () => {
            const way = spots.wayTo(trial)
            const to = playing ? way.at(-1)!.state : this.hasStages ? NOT_WON : WON
            return { from: 0, to, stage, gathered: { trial, way } }
          }
          return true
        },
      })
      if (ending !== undefined && ending !== 'done') return undefined
    }
    return landmark()
  }

  private newSpots(): Spots {
    return new Spots(this.simulator, this.additions)
  }

  private putOff(spots: Spots, from: number, to: number): void {
    if (this.simulator.playing) spots.addState(to, this.watch.read)
    else spots.addEnding(from, this.keyOf(), this.watch.read)
  }

  private rankOfName(name: string): number {
    if (!this.stepsToName.has(name)) this.stepsToName.set(name, this.simulator.steps)
    return this.stepsToName.get(name)!
  }
}

/** The moments worth reporting. It sees them in breadth-first order, so the first of a kind is the nearest. */
export class Landmarks {
  firstWin: Landmark | undefined = undefined
  readonly wins: Contest
  /** Only until a win is found. */
  furthest: Contest | undefined

  constructor(simulator: Simulator, additions: Additions, keyOf: () => Int32Array) {
    this.wins = new Contest(simulator, additions, keyOf, false)
    this.furthest = new Contest(simulator, additions, keyOf, true)
  }

  /** The simulator stands at an ending, or in a state that is new. */
  see(from: number, to: number): void {
    if (to !== WON) return this.furthest?.offer(from, to)
    this.firstWin ??= { from, to }
    this.furthest = undefined
    this.wins.offer(from, to)
  }
}
