import { readTotal } from '../bots/scorekeeper.js'
import { sampleOfAll, type Interval, type Sample } from '../intervals.js'
import { checkPolicy, type Chosen } from '../policies.js'
import type { Stretch } from '../rounds.js'
import { rangeOf } from '../simulate/payoffs.js'
import { Tally, type Counts } from '../simulate/result.js'
import { Runner, type Lineup, type RunJob } from '../simulate/runner.js'
import type { Total } from '../solve/goal.js'
import { MoveCensus, type Use } from './move-census.js'

/** How a run is valued: by a total, or else by the seat's payoff. */
export interface Yardstick {
  readonly total?: Total
  readonly timeoutPayoff: number
}

/** One seat, a different one in each run, plays under each ban in turn, or as a rung of the ladder among `random`. */
export type Trial = Stretch & Yardstick & ({ readonly bans: readonly string[] } | { readonly rung: number })

export interface Survey {
  readonly counts: Counts
  readonly uses: Use[]
  /** By seat. */
  readonly edges: Sample[]
}

export interface TrialOutcome {
  readonly usual: Sample
  /** By variant, its values and their differences from the usual ones of the same seeds. */
  readonly variants: { values: Sample; changes: Sample }[]
  readonly range: Interval
}

/** Plays the runs that `balance` asks for. */
export class Trials {
  private readonly runner: Runner
  private readonly random: Chosen
  private played = 0
  private tell: (done: number) => void = () => {}

  constructor(
    private readonly job: RunJob,
    private readonly policy: Chosen,
    private readonly ladder: readonly Chosen[],
  ) {
    this.runner = new Runner(job, () => this.tell(this.played))
    this.random = checkPolicy(job.rules.game, 'random')
  }

  survey({ first, end }: Stretch, tell: (done: number) => void): Survey {
    const { runner } = this
    const { simulator } = runner
    const policies = this.everySeat(() => this.policy)
    const tally = new Tally(
      { policies: policies.map(({ name }) => name), rotate: false },
      simulator.rules.tallyNames,
    )
    const census = new MoveCensus(simulator)
    const edges = this.everySeat((): number[] => [])
    this.begin(tell)
    runner.onChoice = (move, player) => census.note(move, player)
    const read = (run: number) => {
      tally.add(simulator, run)
      census.endRun()
      const paid = this.everySeat((seat) => (simulator.playing ? 0 : simulator.payoff(seat)))
      for (const [seat, own] of paid.entries())
        edges[seat].push(paid.reduce((sum, other) => sum + (own - other), 0) / paid.length)
      this.played++
    }
    runner.run(first, end, () => ({ policies }), read)
    return { counts: tally.counts(), uses: census.result(), edges: edges.map(sampleOfAll) }
  }

  compare(trial: Trial, tell: (done: number) => void): TrialOutcome {
    const policies = this.everySeat(() => ('bans' in trial ? this.policy : this.random))
    const lineups: ((seat: number) => Lineup)[] =
      'bans' in trial
        ? trial.bans.map((action) => (seat) => ({ policies, ban: { seat, action } }))
        : [(seat) => ({ policies: policies.with(seat, this.ladder[trial.rung]) })]
    this.begin(tell)
    const usual = this.valuesOf(trial, () => ({ policies }))
    const variants = lineups.map((lineup) => this.valuesOf(trial, lineup))
    const seen = [usual, ...variants].flatMap((values) => [Math.min(...values), Math.max(...values)])
    return {
      usual: sampleOfAll(usual),
      variants: variants.map((values) => ({
        values: sampleOfAll(values),
        changes: sampleOfAll(values.map((value, at) => value - usual[at])),
      })),
      range: rangeOf(seen, policies.length),
    }
  }

  private valuesOf(
    { first, end, total, timeoutPayoff }: Trial,
    lineupFor: (seat: number) => Lineup,
  ): number[] {
    const { simulator } = this.runner
    const lineups = this.everySeat(lineupFor)
    const values: number[] = []
    const read = (run: number) => {
      if (total !== undefined) values.push(readTotal(simulator, total))
      else values.push(simulator.playing ? timeoutPayoff : simulator.reward(run % lineups.length))
      this.played++
    }
    this.runner.run(first, end, (run) => lineups[run % lineups.length], read)
    return values
  }

  private begin(tell: (done: number) => void): void {
    this.played = 0
    this.tell = tell
    this.runner.onChoice = undefined
  }

  private everySeat<Value>(valueOf: (seat: number) => Value): Value[] {
    return Array.from({ length: this.job.rules.players }, (_, seat) => valueOf(seat))
  }
}
