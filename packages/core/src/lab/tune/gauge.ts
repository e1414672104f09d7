import { ConfigError } from '../../basics/errors.js'
import type { Simulator } from '../../simulator.js'
import { sampleOfAll } from '../intervals.js'
import type { Chosen } from '../policies.js'
import { readScore, readStage } from '../readings.js'
import type { Stretch } from '../rounds.js'
import { rangeOf, timeoutPayoff } from '../simulate/payoffs.js'
import { Tally } from '../simulate/result.js'
import { Runner, type Lineup, type RunJob } from '../simulate/runner.js'
import { checkTotal } from '../solve/goal.js'
import { Solution } from '../solve/solution.js'
import type { Reading, Target } from './targets.js'

/** Reads the targets' figures under one config. */
export class Gauge {
  private readonly runner: Runner
  /** The targets whose stage the present run has got to. */
  private readonly arrived = new Set<Target>()

  constructor(
    private readonly job: RunJob,
    private readonly targets: readonly Target[],
    private readonly report: () => void,
  ) {
    this.runner = new Runner(job, report)
    if (targets.some(({ kind }) => kind === 'stage')) this.runner.onChoice = () => this.noteStage()
  }

  simulate({ first, end }: Stretch, lineupOf: (run: number) => Lineup): Reading[] {
    const { runner, targets } = this
    const { players, game } = this.job.rules
    const columns = targets.map((): number[] => [])
    const tally = new Tally({ policies: lineupOf(0).policies.map(({ name }) => name), rotate: false }, [])
    const read = (run: number) => {
      tally.add(runner.simulator, run)
      this.noteStage()
      for (const [at, target] of targets.entries())
        columns[at].push(this.valueOf(target, runner.simulator, lineupOf(run)))
      this.arrived.clear()
      if (
        players > 1 &&
        runner.simulator.status === 'ended' &&
        targets.some(({ kind }) => kind === 'winRate')
      )
        throw new ConfigError('options.targets', `${game.id} is won by a seat, so name one, as in seats.0.`)
    }
    runner.run(first, end, lineupOf, read)
    const counts = tally.counts()
    const draw = timeoutPayoff(
      counts.seats.map(({ payoffs }) => payoffs),
      counts,
    )
    return columns.map((column) => {
      const values = column.map((value) => (Number.isNaN(value) ? draw : value))
      return { ...sampleOfAll(values), range: rangeOf([Math.min(...values), Math.max(...values)], players) }
    })
  }

  /** Only for targets that {@link canSolve} allows. */
  solve(policy: Chosen): Reading[] {
    const { rules } = this.job
    const job = {
      ...this.job,
      policy: 'policy' in policy ? policy.policy : undefined,
      onProgress: this.report,
    }
    return this.targets.map(({ kind, name }) => {
      const isTotal = kind !== 'winRate' && kind !== 'seat'
      const total = isTotal ? (job.policy ? checkTotal(rules, { maximize: name }) : job.total) : undefined
      const { exploration, play } = new Solution({ ...job, total })
      const { gains, winChance } = play.start()
      const mean = kind === 'winRate' ? winChance : exploration.measure.valueOf(gains)
      const isShare = !isTotal && mean >= 0 && mean <= 1
      return { count: 0, mean, squares: 0, range: isShare ? [0, 1] : [mean, mean] }
    })
  }

  /** A timeout's payoff is `NaN`, until the other runs show what a draw pays. */
  private valueOf(target: Target, simulator: Simulator, { policies }: Lineup): number {
    switch (target.kind) {
      case 'winRate':
        return Number(simulator.status === 'won')
      case 'steps':
        return simulator.steps
      case 'score':
        return readScore(simulator)
      case 'tally':
        return simulator.tally(target.of)
      case 'stage':
        return Number(this.arrived.has(target))
      case 'seat':
        return simulator.playing ? NaN : simulator.payoff(target.of)
      case 'policy': {
        const paid = simulator.payoffs()?.filter((_, seat) => policies[seat].name === target.of)
        return paid === undefined ? NaN : paid.reduce((sum, payoff) => sum + payoff) / paid.length
      }
    }
  }

  /** A later number counts too, since a step may pass a stage by. */
  private noteStage(): void {
    for (const target of this.targets) {
      if (target.kind !== 'stage') continue
      const stage = readStage(this.runner.simulator)
      if (stage === target.of || (typeof stage === 'number' && stage >= Number(target.of)))
        this.arrived.add(target)
    }
  }
}

/** Best play gives only the figure that it plays for, and a policy that the solver can walk gives any total. */
export function canSolve(
  { rules, total }: RunJob,
  { kind, name, ...target }: Target,
  policy: Chosen,
): boolean {
  if (policy.kind === 'search' || kind === 'stage' || kind === 'policy') return false
  const isBest = policy.kind === 'optimal'
  if (kind === 'winRate') return rules.players === 1 && !(isBest && total)
  if (kind === 'seat') return rules.players === 2 && 'of' in target && target.of === 0 && !(isBest && total)
  return rules.players === 1 && (!isBest || total?.name === name)
}
