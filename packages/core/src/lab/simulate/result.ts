import type { Game } from '../../engine.js'
import type { Simulator } from '../../simulator.js'
import { wilsonInterval, type Interval } from '../intervals.js'
import { readScore, readStage } from '../readings.js'
import type { Goal } from '../solve/goal.js'
import type { Subject } from '../subject.js'
import { DistributionTally, type Distribution } from './distribution.js'
import { addEndings, countEnding, noEndings, StageTally, type Endings, type StageEndings } from './endings.js'
import { summarisePayoffs, type Payoffs } from './payoffs.js'
import type { Shard } from './shard.js'

export const SIMULATION_FORMAT = 1

/** Which runs a result holds. Shards merge only if they agree in all but `shard`. */
export interface SimulationJob<G extends Game = Game> extends Subject<G> {
  /** Stands for what the rules and the policies do. `null` in a result of the first release. */
  fingerprint: string | null
  /** By seat, in run 0. `policy` joins them with commas where they differ. */
  policies: string[]
  rotate: boolean
  /** What `mcts` and `optimal` played for. */
  goal: Goal
  tolerance: number
  maxSteps: number
  /** The runs of the whole simulation, of which this shard has `runs`. */
  totalRuns: number
  /** `{ index: 1, count: 1 }` for the whole. */
  shard: Shard
}

/** What is counted of the runs. */
export interface Counts extends Endings {
  winRate: number
  /** The 95% Wilson interval of the win rate. */
  interval: Interval
  /** The scores with which runs finished. */
  score: Distribution
  /** How many steps runs took. */
  length: Distribution
  /** Where runs finished: numbers in ascending order, then names. Empty for a game with no `stage`. */
  stages: StageEndings[]
  seats: Payoffs[]
  /** One for each of `policies`, whichever seat it had. */
  byPolicy: (Payoffs & { policy: string })[]
  /** What each tally finished at. One in `perPlayer` is named as `seats.0.tricks`. */
  tallies: Record<string, Distribution>
}

/** What `simulate` and `merge` give. As JSON it is also the file that `readSimulation` reads. */
export interface SimulationResult<G extends Game = Game> extends SimulationJob<G>, Counts {
  format: typeof SIMULATION_FORMAT
}

/** Gathers {@link Counts}, from runs or from other counts. */
export class Tally {
  readonly endings = noEndings()
  private readonly score = new DistributionTally()
  private readonly length = new DistributionTally()
  private readonly stages = new StageTally()
  private readonly seats: DistributionTally[]
  private readonly byPolicy: DistributionTally[]
  private readonly tallies: DistributionTally[]

  constructor(
    private readonly lineup: Pick<SimulationJob, 'policies' | 'rotate'>,
    private readonly tallyNames: readonly string[],
  ) {
    const newTally = () => new DistributionTally()
    this.seats = lineup.policies.map(newTally)
    this.byPolicy = lineup.rotate ? lineup.policies.map(newTally) : this.seats
    this.tallies = tallyNames.map(newTally)
  }

  /** Joins results of one job. */
  static of(parts: readonly SimulationResult[]): Tally {
    const tally = new Tally(parts[0], Object.keys(parts[0].tallies))
    for (const part of parts) tally.addAll(part)
    return tally
  }

  /** Counts the run that the simulator has just finished. */
  add(simulator: Simulator, run: number): void {
    const { seats, byPolicy, tallies } = this
    const { status } = simulator
    const stage = readStage(simulator)
    this.score.add(readScore(simulator))
    this.length.add(simulator.steps)
    countEnding(this.endings, status)
    if (stage !== undefined) countEnding(this.stages.of(stage), status)
    for (let at = 0; at < tallies.length; at++) tallies[at].add(simulator.tally(at) + 0)
    for (let seat = 0; seat < seats.length && status !== 'playing'; seat++) {
      seats[seat].add(simulator.payoff(seat))
      if (byPolicy !== seats) byPolicy[(seat + run) % seats.length].add(simulator.payoff(seat))
    }
  }

  addAll(part: Counts): void {
    addEndings(this.endings, part)
    this.score.addAll(part.score)
    this.length.addAll(part.length)
    for (const endings of part.stages) addEndings(this.stages.of(endings.stage), endings)
    for (const [seat, { payoffs }] of part.seats.entries()) {
      this.seats[seat].addAll(payoffs)
      if (this.byPolicy !== this.seats) this.byPolicy[seat].addAll(part.byPolicy[seat].payoffs)
    }
    for (const [at, name] of this.tallyNames.entries()) this.tallies[at].addAll(part.tallies[name])
  }

  counts(): Counts {
    const { endings } = this
    const { wins, runs } = endings
    const summarise = (all: DistributionTally[]) =>
      summarisePayoffs(
        all.map((each) => each.result()),
        endings,
      )
    return {
      ...endings,
      winRate: runs === 0 ? 0 : wins / runs,
      interval: wilsonInterval(wins, runs),
      score: this.score.result(),
      length: this.length.result(),
      stages: this.stages.result(),
      seats: summarise(this.seats),
      byPolicy: summarise(this.byPolicy).map((paid, at) => ({ policy: this.lineup.policies[at], ...paid })),
      tallies: Object.fromEntries(this.tallyNames.map((name, at) => [name, this.tallies[at].result()])),
    }
  }

  result<G extends Game>(job: SimulationJob<G>): SimulationResult<G> {
    const { game, fingerprint, seed, config, policy, policies, rotate, goal, tolerance } = job
    const { maxSteps, totalRuns, shard } = job
    return {
      format: SIMULATION_FORMAT,
      game: { id: game.id, version: game.version },
      fingerprint,
      seed,
      config,
      policy,
      policies,
      rotate,
      goal,
      tolerance,
      maxSteps,
      totalRuns,
      shard,
      ...this.counts(),
    }
  }
}
