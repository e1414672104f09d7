import { checkCount, checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote, SystemError } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { Fingerprint } from '../fingerprint.js'
import { playoutsOf } from '../bots/chooser.js'
import { checkPolicy, PolicyError, type Chosen, type WithPolicy } from '../policies.js'
import { checkListener, type Progress } from '../progress.js'
import { rehearse } from '../rehearsal.js'
import { goalIn } from '../solve/job.js'
import { subjectOf } from '../subject.js'
import { Tally, type SimulationResult } from './result.js'
import { RUN_OPTIONS, runJob, Runner, type Lineup, type RunJob, type RunOptions } from './runner.js'
import { checkShard, runsOf, WHOLE, type Shard } from './shard.js'

/** What {@link simulate} takes. */
export interface SimulateOptions<G extends Game = Game> extends RunOptions<G> {
  /** For every seat. The default is `random`. `optimal` solves the game first. */
  policy?: string
  /** One for each seat, in place of `policy`. */
  policies?: readonly string[]
  /** Moves `policies` on by one seat with each run, so that `byPolicy` compares them fairly. */
  rotate?: boolean
  /** The runs of the whole simulation, also when `shard` picks a part of them. */
  runs: number
  /** Plays only one part of the runs, such as `'2/8'`. `merge` joins the parts. */
  shard?: Shard | string
}

/**
 * Plays many matches, and counts how they finish. Run `i`, from 0, is the match with the seed `` `${seed}/${i}` ``,
 * and its policies draw from one `createChance` of the same seed.
 */
export function simulate<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<SimulateOptions<G>, G, Name>,
): SimulationResult<G> {
  const simulation = new Simulation(game, options as SimulateOptions<G>)
  return simulation.play(
    options.shard === undefined ? WHOLE : options.shard,
    checkListener(options.onProgress),
  )
}

/** A checked simulation whose shards can be played in any order, and on any thread. */
export class Simulation<G extends Game = Game> {
  private readonly job: RunJob
  private readonly totalRuns: number
  private readonly policies: Chosen[]
  private readonly rotate: boolean
  private readonly lineupOf: (run: number) => Lineup
  private readonly runner: Runner
  private readonly firstRuns: Fingerprint
  private report = () => {}

  constructor(game: G, options: SimulateOptions<G>) {
    checkOptions(options, ['runs', 'policy', 'policies', 'rotate', 'shard', ...RUN_OPTIONS])
    this.job = runJob(game, options)
    this.policies = checkPolicies(this.job, options)
    this.totalRuns = checkCount('runs', options.runs)
    this.rotate = checkRotate(options.rotate)
    this.lineupOf = lineupsOf(this.policies, this.rotate)
    const playouts = this.policies.map((chosen) =>
      chosen.kind === 'optimal' ? 1 : playoutsOf(chosen, this.job.rules) || 1,
    )
    this.firstRuns = new Fingerprint(this.totalRuns, Math.max(...playouts))
    this.runner = new Runner(this.job, () => this.report())
  }

  /** Of pieces that are known to come from the same code, only one `isSigned` with the fingerprint. */
  play(
    given: Shard | string,
    onProgress?: (progress: Progress) => void,
    isSigned = true,
  ): SimulationResult<G> {
    const { job, totalRuns, rotate } = this
    const shard = checkShard(given)
    const { first, end } = runsOf(shard, totalRuns)
    const tally = this.count(first, end, onProgress)
    const policies = this.policies.map(({ name }) => name)
    return tally.result({
      ...subjectOf<G>(job.rules, job.seed, lineupName(policies)),
      fingerprint: isSigned ? this.fingerprint() : null,
      policies,
      rotate,
      goal: goalIn(job),
      tolerance: job.tolerance,
      maxSteps: job.maxSteps,
      totalRuns,
      shard,
    })
  }

  /** Plays those of the first runs that it has not. */
  fingerprint(): string {
    const { runner, firstRuns, lineupOf } = this
    const see = (run: number) => firstRuns.see(runner.simulator, run)
    try {
      while (!firstRuns.isWhole) {
        const { runs, mostRuns } = firstRuns
        rehearse(() => runner.run(runs, Math.min(mostRuns, Math.ceil(1.25 * runs) + 1), lineupOf, see))
      }
    } catch (error) {
      // The shard that holds that run will say so.
      if (!(error instanceof SystemError || error instanceof PolicyError)) throw error
    }
    return firstRuns.hex(this.job.rules)
  }

  /** Plays the runs from `first` up to `end`. */
  count(first: number, end: number, onProgress?: (progress: Progress) => void): Tally {
    const { runner, policies, rotate } = this
    const { simulator } = runner
    const tally = new Tally(
      { policies: policies.map(({ name }) => name), rotate },
      simulator.rules.tallyNames,
    )
    this.report = () => onProgress?.({ done: tally.endings.runs, total: end - first })
    runner.run(first, end, this.lineupOf, (run) => {
      tally.add(simulator, run)
      this.firstRuns.see(simulator, run)
    })
    this.report()
    return tally
  }
}

/** One for each seat. */
export function checkPolicies(
  { rules }: RunJob,
  { policy, policies }: { policy?: unknown; policies?: unknown },
): Chosen[] {
  const { game, players } = rules
  if (policies === undefined) {
    const chosen = checkPolicy(game, policy === undefined ? 'random' : policy)
    return rules.alone.map(() => chosen)
  }
  const refuse = (problem: string) => new ConfigError('options.policies', problem)
  if (policy !== undefined) throw refuse('it takes the place of "policy", so give only one of them.')
  if (!Array.isArray(policies) || policies.length !== players) {
    const found = Array.isArray(policies) ? policies.length : quote(policies)
    throw refuse(`must list one policy for each seat, and ${game.id} has ${players}, not ${found}.`)
  }
  return Array.from(policies, (each, seat) => checkPolicy(game, each, `options.policies.${seat}`))
}

export function checkRotate(rotate: unknown = false): boolean {
  if (typeof rotate === 'boolean') return rotate
  throw new ConfigError('options.rotate', `must be true or false, not ${quote(rotate)}.`)
}

/** Gives who plays each run. */
export function lineupsOf(policies: readonly Chosen[], rotate: boolean): (run: number) => Lineup {
  const lineups = (rotate ? policies : [0]).map((_, shift) => ({
    policies: [...policies.slice(shift), ...policies.slice(0, shift)],
  }))
  return (run) => lineups[run % lineups.length]
}

export function lineupName(policies: readonly string[]): string {
  return new Set(policies).size === 1 ? policies[0] : policies.join(',')
}
