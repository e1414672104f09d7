import { checkCount, checkOptions } from '../../basics/check-options.js'
import { valueAt } from '../../basics/json.js'
import type { Game } from '../../engine.js'
import { rulesFor } from '../../simulator.js'
import { fingerprintOf } from '../fingerprint.js'
import { checkPolicy, type Chosen } from '../policies.js'
import { stretchesOf, type Plan, type Rounds, type Stretch } from '../rounds.js'
import { RUN_OPTIONS, runJob, type RunJob } from '../simulate/runner.js'
import { SolveLimitError } from '../solve/solve-limit-error.js'
import { UnsolvableError } from '../solve/unsolvable-error.js'
import { subjectOf } from '../subject.js'
import type { AxisValue } from '../sweep/axis.js'
import { canSolve, Gauge } from './gauge.js'
import { intervalOf, joinReadings, mayMeet, Search, type Request } from './search.js'
import { Space, type Point } from './space.js'
import { checkTargets, type Reading, type Target } from './targets.js'
import type { TuneOptions, TuneResult } from './tune.js'

const DEFAULT_RUNS = 5000
const MOST_RUNS = 100_000_000
/**
 * Past so many states, solving dozens of configs takes too long. Best play gets more, since no simulation can stand in
 * for it, and later configs get more than the first, since giving up then wastes the work so far.
 */
const MOST_STATES = { best: 400_000, policy: 100_000 }
const LEEWAY_OF_LATER_CONFIGS = 4
const STRETCHES = 16
const SHORTEST_STRETCH = 8

interface Input extends Stretch {
  readonly point: Point
  /** Whether the game is taken to be small enough to solve. */
  readonly isSmall: boolean
}

/** `null` says that the game is not small after all. */
type Output = Reading[] | null

/** A checked `tune`. A piece is some runs of one config, or with no runs its solution. */
export class TunePlan<G extends Game = Game> implements Plan<Input, Output, TuneResult<G>> {
  private readonly job: RunJob
  private readonly space: Space
  private readonly targets: Target[]
  private last: { key: string; gauge: Gauge } | undefined = undefined
  private report = () => {}

  constructor(
    private readonly game: G,
    private readonly options: TuneOptions<G>,
  ) {
    checkOptions(options, ['vary', 'targets', 'within', 'runs', 'policy', ...RUN_OPTIONS])
    this.job = runJob(game, options)
    this.policyFor(false)
    if (options.runs !== undefined) checkCount('runs', options.runs, { most: MOST_RUNS })
    this.targets = checkTargets(this.job.rules, options.targets, options.within)
    this.space = new Space(game, JSON.parse(this.job.rules.configText), options.vary)
  }

  doPiece({ point, first, end, isSmall }: Input, tell: (done: number) => void): Output {
    const policy = this.policyFor(isSmall)
    const key = `${point.join()} ${isSmall}`
    this.report = () => tell(0)
    if (this.last?.key !== key) {
      const job = this.jobAt(point)
      const leeway = point.join() === this.space.origin.join() ? 1 : LEEWAY_OF_LATER_CONFIGS
      const affordable = leeway * MOST_STATES[policy.kind === 'optimal' ? 'best' : 'policy']
      const maxStates = this.options.maxStates ?? Math.min(job.maxStates, isSmall ? affordable : Infinity)
      this.last = { key, gauge: new Gauge({ ...job, maxStates }, this.targets, () => this.report()) }
    }
    try {
      return end === 0 ? this.last.gauge.solve(policy) : this.last.gauge.simulate({ first, end }, policy)
    } catch (error) {
      if (isSmall && (error instanceof SolveLimitError || error instanceof UnsolvableError)) return null
      throw error
    }
  }

  *rounds(): Rounds<Input, Output, TuneResult<G>> {
    const { job, targets, options } = this
    const { rules, seed } = job
    // The odds of a game that builds its data from the seed hold for one seed only.
    if (options.runs === undefined && Object.is(rules.dataFor(seed), rules.dataFor(`${seed}/0`))) {
      const canBeSolved = targets.every((target) => canSolve(job, target, this.policyFor(true)))
      if (canBeSolved || options.policy === undefined) {
        const result = yield* this.search(true, canBeSolved ? 0 : DEFAULT_RUNS)
        if (result !== null) return result
      }
    }
    return (yield* this.search(false, options.runs ?? DEFAULT_RUNS))!
  }

  private *search(isSmall: boolean, runs: number): Rounds<Input, Output, TuneResult<G> | null> {
    const { job, space, targets } = this
    const search = new Search(space, targets, runs)
    const steps = search.run()
    let step = steps.next()
    while (!step.done) {
      // It skips the first runs, so that they stay fresh.
      const readings = yield* this.read(step.value, runs, isSmall)
      if (readings === null) return null
      step = steps.next(readings)
    }
    const found = step.value
    const { point } = found
    const [fresh] =
      runs === 0 ? [found.readings] : (yield* this.read([{ point, first: 0, end: runs }], 0, isSmall))!

    const attempts = [...search.attempts.values()]
    const byTarget = <Value>(valueOf: (at: number) => Value) =>
      Object.fromEntries(targets.map(({ name }, at) => [name, valueOf(at)]))
    const given: unknown = JSON.parse(job.rules.configText)
    const changes = space.valuesAt(point).map((to, axis) => {
      const { path } = space.axes[axis]
      return { path, from: (valueAt(given, path.split('.')) ?? null) as AxisValue | null, to }
    })
    return {
      ...subjectOf<G>(this.jobAt(point).rules, job.seed, this.policyFor(isSmall).name),
      reached: search.meets(found, 1) && mayMeet(targets, fresh),
      measured: byTarget((at) => fresh[at].mean),
      intervals: byTarget((at) => intervalOf(fresh[at])),
      before: byTarget((at) => attempts[0].readings[at].mean),
      changes: changes.filter(({ from, to }) => from !== to),
      targets: byTarget((at) => targets[at].value),
      within: byTarget((at) => targets[at].within),
      fingerprint: fingerprintOf(this.jobAt(point).rules),
      method: runs === 0 ? 'solve' : 'simulate',
      runs: runs || null,
      spent: { configs: attempts.length, runs: attempts.reduce((sum, attempt) => sum + attempt.runs, runs) },
    }
  }

  private *read(
    requests: readonly Request[],
    skipped: number,
    isSmall: boolean,
  ): Rounds<Input, Output, Reading[][] | null> {
    // Best play is solved anew in each thread that gets a piece of the config.
    const parts = this.policyFor(isSmall).kind === 'optimal' ? 1 : Math.ceil(STRETCHES / requests.length)
    const pieces = requests.map(({ point, first, end }) => {
      const stretch = { first: skipped + first, end: skipped + end }
      const stretches = end === 0 ? [stretch] : stretchesOf(stretch, parts, SHORTEST_STRETCH)
      return stretches.map((each) => ({
        input: { ...each, point, isSmall },
        size: each.end - each.first || 1,
      }))
    })
    const outputs = yield pieces.flat()
    if (!outputs.every((output) => output !== null)) return null
    return pieces.map(({ length }) => outputs.splice(0, length).reduce(joinReadings))
  }

  private jobAt(point: Point): RunJob {
    return { ...this.job, rules: rulesFor(this.game, this.space.configAt(point)) }
  }

  private policyFor(isSmall: boolean): Chosen {
    const { policy = isSmall ? 'optimal' : 'random' } = this.options
    return checkPolicy(this.game, policy)
  }
}
