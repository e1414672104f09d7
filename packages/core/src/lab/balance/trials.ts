import { forbids, kindsOf } from '../bots/ban.js'
import { sampleOfAll, type Interval, type Sample } from '../intervals.js'
import type { Chosen } from '../policies.js'
import type { Stretch } from '../rounds.js'
import { duelOf, valuesOf, type Yardstick } from '../simulate/duel.js'
import { rangeOf } from '../simulate/payoffs.js'
import { Tally, type Counts } from '../simulate/result.js'
import { Runner, type Lineup, type RunJob } from '../simulate/runner.js'
import { MoveCensus, type Use } from './move-census.js'

export interface Survey {
  readonly counts: Counts
  readonly uses: Use[]
  /** By seat. */
  readonly edges: Sample[]
}

/** How the watched seat did in another way of playing the same seeds. */
export interface Variant {
  readonly values: Sample
  /** The differences from usual play. */
  readonly changes: Sample
  /** Under a ban: in how many runs it could have used the move, and in how many of those it could not go on without. */
  readonly offered: number
  readonly stuck: number
}

export interface TrialOutcome {
  readonly usual: Sample
  readonly variants: Variant[]
  readonly range: Interval
}

/** What the watched seat met in a run of usual play. */
interface Met {
  readonly legal: Set<string>
  readonly chosen: Set<string>
}

type Tell = (done: number) => void

/** Plays the runs that `balance` asks for. In each, a different seat is the one that is watched. */
export class Trials {
  private readonly runner: Runner
  private played = 0
  private tell: Tell = () => {}

  constructor(private readonly job: RunJob) {
    this.runner = new Runner(job, () => this.tell(this.played))
  }

  survey({ first, end }: Stretch, policy: Chosen, tell: Tell): Survey {
    const { runner } = this
    const { simulator } = runner
    const policies = this.everySeat(() => policy)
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

  /** Each of the `policies` among rivals that all play `rival`. Usual play is the rival's own. */
  duel(trial: Stretch & Yardstick, policies: readonly Chosen[], rival: Chosen, tell: Tell): TrialOutcome {
    this.begin(tell)
    const [usual, ...variants] = [rival, ...policies].map((policy) =>
      valuesOf(this.runner, trial, duelOf(this.job.rules.players, policy, rival), () => this.played++),
    )
    return this.outcomeOf(
      usual,
      variants.map((values) => ({ values, offered: 0, stuck: 0 })),
    )
  }

  /** Gives two variants for each action: with it banned, and with it forced. */
  restrict(trial: Stretch & Yardstick, actions: readonly string[], policy: Chosen, tell: Tell): TrialOutcome {
    const { runner } = this
    const { simulator } = runner
    const { players, moves } = this.job.rules
    const policies = this.everySeat(() => policy)
    this.begin(tell)
    const met: Met[] = [{ legal: new Set(), chosen: new Set() }]
    runner.onChoice = (move, player) => {
      if (player !== (trial.first + met.length - 1) % players) return
      const { legal, chosen } = met.at(-1)!
      for (const kind of kindsOf(move)) chosen.add(kind)
      for (const each of moves.isWide ? [] : simulator.legalMoves(player))
        for (const kind of kindsOf(each)) legal.add(kind)
    }
    const usual = valuesOf(
      runner,
      trial,
      () => ({ policies }),
      () => met.push({ legal: new Set(), chosen: new Set() }),
    )
    // Most runs never meet a given move, and go just as usual. A bot that plans ahead plays otherwise from the start.
    const plansAhead = ['search', 'level', 'optimal'].includes(policy.kind)
    const variantOf = (restriction: 'ban' | 'force', action: string) => {
      const variant = { values: [...usual], offered: 0, stuck: 0 }
      const isForced = restriction === 'force'
      const lineupFor = (seat: number): Lineup => ({ policies, [restriction]: { seat, action, isForced } })
      for (const [at, { legal, chosen }] of met.slice(0, -1).entries()) {
        const run = trial.first + at
        const ban = { seat: run % players, action }
        let isStuck = false
        this.played++
        variant.offered += Number(legal.has(action) || chosen.has(action))
        if (isForced ? !moves.isWide && !legal.has(action) : !plansAhead && !chosen.has(action)) continue
        runner.onChoice = (move, player) => (isStuck ||= forbids(ban, player, move))
        variant.values[at] = valuesOf(runner, { ...trial, first: run, end: run + 1 }, lineupFor)[0]
        variant.stuck += Number(chosen.has(action) && (isStuck || simulator.playing))
      }
      return variant
    }
    return this.outcomeOf(
      usual,
      actions.flatMap((action) => [variantOf('ban', action), variantOf('force', action)]),
    )
  }

  /** The move is forced, against passing in its place. The other seats pass either way, which keeps the match even. */
  againstPassing(trial: Stretch & Yardstick, action: string, policy: Chosen, tell: Tell): TrialOutcome {
    const lineup = { policies: this.everySeat(() => policy), passing: action }
    this.begin(tell)
    const [passed, values] = [
      () => lineup,
      (seat: number) => ({ ...lineup, force: { seat, action, isForced: true } }),
    ].map((lineupFor) => valuesOf(this.runner, trial, lineupFor, () => this.played++))
    return this.outcomeOf(passed, [{ values, offered: 0, stuck: 0 }])
  }

  private outcomeOf(
    usual: number[],
    variants: { values: number[]; offered: number; stuck: number }[],
  ): TrialOutcome {
    const seen = new Set([...usual, ...variants.flatMap(({ values }) => values)])
    const ends = [...seen].sort((a, b) => a - b)
    return {
      usual: sampleOfAll(usual),
      variants: variants.map(({ values, ...counts }) => ({
        values: sampleOfAll(values),
        changes: sampleOfAll(values.map((value, at) => value - usual[at])),
        ...counts,
      })),
      range: rangeOf([ends[0], ends.at(-1)!], this.job.rules.players),
    }
  }

  private begin(tell: Tell): void {
    this.played = 0
    this.tell = tell
    this.runner.onChoice = undefined
  }

  private everySeat<Value>(valueOf: (seat: number) => Value): Value[] {
    return Array.from({ length: this.job.rules.players }, (_, seat) => valueOf(seat))
  }
}
