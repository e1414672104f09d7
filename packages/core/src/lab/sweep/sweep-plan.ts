import { checkCount, checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { ConfigInputOf, ConfigOf, Game } from '../../engine.js'
import type { Plan, Rounds } from '../rounds.js'
import type { SimulationResult } from '../simulate/result.js'
import { checkPolicy } from '../policies.js'
import { simulate } from '../simulate/simulate.js'
import { type Goal, type Total } from '../solve/goal.js'
import { BEST_PLAY_OPTIONS, goalIn, solveJob } from '../solve/job.js'
import { solve } from '../solve/solve.js'
import { subjectOf, type Subject } from '../subject.js'
import { checkAxes, checkSize, type Axis, type AxisValue } from './axis.js'
import { withValues } from './with-value.js'
import type { SweepOptions, SweepPoint, SweepResult } from './options.js'

/** Distances to the target that differ by less are rounding, and the earlier point wins. */
const TIE = 1e-12

/** A checked sweep whose points can be measured in any order, and on any thread. */
export class SweepPlan<G extends Game = Game> implements Plan<number, SweepPoint, SweepResult<G>> {
  /** Each point's value on each axis. */
  private readonly points: AxisValue[][]
  private readonly game: G
  private readonly options: SweepOptions<G>
  private readonly subject: Subject<G>
  private readonly total: Total | undefined
  private readonly goal: Goal
  private readonly axes: Axis[]

  constructor(game: G, options: SweepOptions<G>) {
    const shared = ['config', 'seed', 'policy', 'maxStates', 'onProgress']
    checkOptions(options, ['vary', 'target', 'runs', 'maxSteps', ...shared, ...BEST_PLAY_OPTIONS])
    const { policy, runs, maxSteps, target } = options
    const job = solveJob(game, {
      ...options,
      policy: runs === undefined ? policy : undefined,
      onProgress: undefined,
    })
    this.total = job.total
    this.goal = goalIn(job)
    if (runs !== undefined) checkCount('runs', runs)
    if (runs === undefined && maxSteps !== undefined) {
      throw new ConfigError(
        'options.maxSteps',
        'it applies only when the points are simulated, which takes a number of runs.',
      )
    }
    const isChance = this.goal === 'win'
    if (target !== undefined && !(Number.isFinite(target) && (!isChance || (target >= 0 && target <= 1)))) {
      const wanted = isChance ? 'a win chance from 0 to 1, such as 0.4' : 'a number'
      throw new ConfigError('options.target', `must be ${wanted}, not ${quote(target)}.`)
    }
    this.game = game
    this.options = options
    const { name } = checkPolicy(game, policy ?? (runs === undefined ? 'optimal' : 'random'))
    this.subject = subjectOf(job.rules, job.seed, name)
    this.axes = checkAxes(options.vary, 2)
    checkSize(this.axes.reduce((points, { values }) => points * values.length, 1))
    this.points = this.axes.reduce<AxisValue[][]>(
      (points, { values }) => points.flatMap((point) => values.map((value) => [...point, value])),
      [[]],
    )
    // A bad value at the last point must not come to light an hour into the work.
    for (const values of this.points) this.configAt(values)
  }

  *rounds(): Rounds<number, SweepPoint, SweepResult<G>> {
    return this.result(yield this.points.map((_, input) => ({ input, size: 1 })))
  }

  doPiece(index: number, tell: (done: number) => void): SweepPoint {
    const onProgress = () => tell(0)
    const { vary, target, runs, maxSteps, ...shared } = this.options
    const values = this.points[index]
    const options = { ...shared, config: this.configAt(values) as ConfigInputOf<G>, onProgress }
    if (runs === undefined) {
      const { value, winChance, states, exploitability, bestScore } = solve(this.game, options)
      return { values, value, winChance, interval: null, meanScore: null, states, exploitability, bestScore }
    }
    const result = simulate(this.game, { ...options, runs, maxSteps })
    const { winRate: winChance, interval, score } = result
    const unsolved = { states: null, exploitability: null, bestScore: null }
    return { values, value: this.meanOf(result), winChance, interval, meanScore: score.mean, ...unsolved }
  }

  private result(points: SweepPoint[]): SweepResult<G> {
    const { runs = null, target = null } = this.options
    return {
      ...this.subject,
      // A lone player's game shows only as it is solved that it pays, instead of being won.
      goal:
        this.goal === 'win' && points.some(({ value, winChance }) => value !== winChance)
          ? 'payoff'
          : this.goal,
      method: runs === null ? 'solve' : 'simulate',
      runs,
      target,
      axes: this.axes,
      points,
      nearest: target === null ? null : this.nearest(points, target),
    }
  }

  private meanOf({ winRate, seats, length, score, tallies }: SimulationResult): number {
    if (this.total === undefined) return this.goal === 'win' ? winRate : seats[0].payoff
    const { of, name } = this.total
    return (of === 'steps' ? length : of === 'score' ? score : tallies[name]).mean!
  }

  private nearest(points: SweepPoint[], target: number): SweepResult<G>['nearest'] {
    const distances = points.map(({ value }) => Math.abs(value - target))
    const least = Math.min(...distances)
    const index = distances.findIndex((distance) => distance <= least + TIE)
    const config = JSON.parse(JSON.stringify(this.configAt(points[index].values))) as ConfigOf<G>
    return { ...points[index], index, config }
  }

  private configAt(values: readonly AxisValue[]): unknown {
    return withValues(this.game, this.subject.config, this.axes, values)
  }
}
