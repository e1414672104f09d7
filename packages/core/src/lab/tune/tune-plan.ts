import { checkCount, checkOptions } from '../../basics/check-options.js'
import { valueAt } from '../../basics/json.js'
import type { Game } from '../../engine.js'
import { rulesFor } from '../../simulator.js'
import { fingerprintOf } from '../fingerprint.js'
import { isOptimal, type Chosen } from '../policies.js'
import { stretchesOf, type Plan, type Rounds, type Stretch } from '../rounds.js'
import { RUN_OPTIONS, runJob, type RunJob } from '../simulate/runner.js'
import { checkPolicies, checkRotate, lineupName, lineupsOf } from '../simulate/simulate.js'
import { SolveLimitError } from '../solve/solve-limit-error.js'
import { UnsolvableError } from '../solve/unsolvable-error.js'
import { subjectOf } from '../subject.js'
import type { AxisValue } from '../sweep/axis.js'
import { canSolve, Gauge } from './gauge.js'
import type { TuneOptions, TuneResult } from './options.js'
import {
  AIM,
  blurOf,
  intervalOf,
  joinReadings,
  mayMeet,
  Search,
  surelyMeet,
  type Attempt,
  type Request,
} from './search.js'
import { Space, type Point } from './space.js'
import { checkTargets, type Reading, type Target } from './targets.js'

const DEFAULT_RUNS = 5000
/** The search's own runs are numbered from here, which leaves all before fresh. */
const MOST_RUNS = 100_000_000
/** Fresh runs are doubled until they decide, from the fewest that give a fair interval, and up to the most. */
const FRESH_RUNS = { fewest: 50, most: 2_000_000 }
/** A config that an interval of this part of `within` cannot decide is at the very edge of its target. */
const SHARPEST = 0.2
/** A search whose runs were too few to find what fresh ones confirm begins again with so many times more. */
const GROWTH = 4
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
  private readonly rotate: boolean
  private last: { key: string; gauge: Gauge } | undefined = undefined
  private report = () => {}

  constructor(
    private readonly game: G,
    private readonly options: TuneOptions<G>,
  ) {
    checkOptions(options, [
      'vary',
      'targets',
      'within',
      'runs',
      'policy',
      'policies',
      'rotate',
      ...RUN_OPTIONS,
    ])
    this.job = runJob(game, options)
    const names = this.policiesFor(false).map(({ name }) => name)
    this.rotate = checkRotate(options.rotate)
    if (options.runs !== undefined) checkCount('runs', options.runs, { most: MOST_RUNS })
    this.targets = checkTargets(
      this.job.rules,
      options.policies ? names : [],
      options.targets,
      options.within,
    )
    this.space = new Space(game, JSON.parse(this.job.rules.configText), options.vary)
  }

  doPiece({ point, first, end, isSmall }: Input, tell: (done: number) => void): Output {
    const policies = this.policiesFor(isSmall)
    const key = `${point.join()} ${isSmall}`
    this.report = () => tell(0)
    if (this.last?.key !== key) {
      const job = this.jobAt(point)
      const leeway = point.join() === this.space.origin.join() ? 1 : LEEWAY_OF_LATER_CONFIGS
      const affordable = leeway * MOST_STATES[policies.some(isOptimal) ? 'best' : 'policy']
      const maxStates = this.options.maxStates ?? Math.min(job.maxStates, isSmall ? affordable : Infinity)
      this.last = { key, gauge: new Gauge({ ...job, maxStates }, this.targets, () => this.report()) }
    }
    try {
      const { gauge } = this.last
      return end === 0
        ? gauge.solve(policies[0])
        : gauge.simulate({ first, end }, lineupsOf(policies, this.rotate))
    } catch (error) {
      if (isSmall && (error instanceof SolveLimitError || error instanceof UnsolvableError)) return null
      throw error
    }
  }

  *rounds(): Rounds<Input, Output, TuneResult<G>> {
    const { job, targets, options } = this
    const { rules, seed } = job
    // The odds of a game that builds its data from the seed hold for one seed only.
    if (
      options.runs === undefined &&
      options.policies === undefined &&
      Object.is(rules.dataFor(seed), rules.dataFor(`${seed}/0`))
    ) {
      const canBeSolved = targets.every((target) => canSolve(job, target, this.policiesFor(true)[0]))
      if (canBeSolved || options.policy === undefined) {
        const result = yield* this.tune(true, canBeSolved ? 0 : DEFAULT_RUNS)
        if (result !== null) return result
      }
    }
    return (yield* this.tune(false, options.runs ?? DEFAULT_RUNS))!
  }

  private *tune(isSmall: boolean, firstRuns: number): Rounds<Input, Output, TuneResult<G> | null> {
    const { targets } = this
    const attempts: Attempt[] = []
    let freshRuns = 0
    for (let runs = firstRuns; ; runs *= GROWTH) {
      const search = new Search(this.space, targets, runs)
      const steps = search.run()
      let step = steps.next()
      while (!step.done) {
        const readings = yield* this.read(step.value, runs === 0 ? 0 : MOST_RUNS, isSmall)
        if (readings === null) return null
        step = steps.next(readings)
      }
      const found = step.value
      const fresh = runs === 0 ? found : yield* this.confirm(found.point, runs, isSmall)
      attempts.push(...search.attempts.values())
      freshRuns += fresh.runs
      const wasMisled =
        !surelyMeet(targets, fresh.readings) &&
        mayMeet(targets, found.readings) &&
        blurOf(targets, found.readings) > AIM
      if (!wasMisled || runs * GROWTH > FRESH_RUNS.most)
        return this.result(fresh, attempts, freshRuns, isSmall)
    }
  }

  /** Plays runs that the search never used, until they show whether the config meets the targets. */
  private *confirm(point: Point, runs: number, isSmall: boolean): Rounds<Input, Output, Attempt> {
    const { targets } = this
    let readings: Reading[] | undefined
    for (let first = 0, end = Math.max(runs, FRESH_RUNS.fewest); ; [first, end] = [end, 2 * end]) {
      const [more] = (yield* this.read([{ point, first, end }], 0, isSmall))!
      readings = readings ? joinReadings(readings, more) : more
      const isDecided = surelyMeet(targets, readings) || !mayMeet(targets, readings)
      if (isDecided || blurOf(targets, readings) < SHARPEST || 2 * end > FRESH_RUNS.most)
        return { point, runs: end, readings }
    }
  }

  private result(
    { point, runs, readings: fresh }: Attempt,
    attempts: readonly Attempt[],
    freshRuns: number,
    isSmall: boolean,
  ): TuneResult<G> {
    const { job, space, targets } = this
    const byTarget = <Value>(valueOf: (at: number) => Value) =>
      Object.fromEntries(targets.map(({ name }, at) => [name, valueOf(at)]))
    const given: unknown = JSON.parse(job.rules.configText)
    const changes = space.valuesAt(point).map((to, axis) => {
      const { path } = space.axes[axis]
      return { path, from: (valueAt(given, path.split('.')) ?? null) as AxisValue | null, to }
    })
    return {
      ...subjectOf<G>(
        this.jobAt(point).rules,
        job.seed,
        lineupName(this.policiesFor(isSmall).map(({ name }) => name)),
      ),
      reached: surelyMeet(targets, fresh),
      measured: byTarget((at) => fresh[at].mean),
      intervals: byTarget((at) => intervalOf(fresh[at])),
      before: byTarget((at) => attempts[0].readings[at].mean),
      changes: changes.filter(({ from, to }) => from !== to),
      targets: byTarget((at) => targets[at].value),
      within: byTarget((at) => targets[at].within),
      fingerprint: fingerprintOf(this.jobAt(point).rules, JSON.stringify(fresh)),
      method: runs === 0 ? 'solve' : 'simulate',
      runs: runs || null,
      spent: {
        configs: new Set(attempts.map((each) => each.point.join())).size,
        runs: attempts.reduce((sum, each) => sum + each.runs, freshRuns),
      },
    }
  }

  private *read(
    requests: readonly Request[],
    skipped: number,
    isSmall: boolean,
  ): Rounds<Input, Output, Reading[][] | null> {
    // Best play is solved anew in each thread that gets a piece of the config.
    const parts = this.policiesFor(isSmall).some(isOptimal) ? 1 : Math.ceil(STRETCHES / requests.length)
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

  /** By seat. */
  private policiesFor(isSmall: boolean): Chosen[] {
    const { policies, policy = isSmall ? 'optimal' : undefined } = this.options
    return checkPolicies(this.job, { policy, policies })
  }
}
