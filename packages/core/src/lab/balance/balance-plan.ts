import { checkCount, checkOptions } from '../../basics/check-options.js'
import { didYouMean } from '../../basics/did-you-mean.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { fingerprintOf } from '../fingerprint.js'
import { joined, jointZ, meanInterval, NO_SAMPLE, type Interval, type Sample } from '../intervals.js'
import { checkPolicy, type Chosen } from '../policies.js'
import { stretchesOf, type Piece, type Plan, type Rounds, type Stretch } from '../rounds.js'
import { rangeOf, timeoutPayoff } from '../simulate/payoffs.js'
import { Tally, type Counts } from '../simulate/result.js'
import { RUN_OPTIONS, runJob, type RunJob } from '../simulate/runner.js'
import { goalIn } from '../solve/job.js'
import { subjectOf } from '../subject.js'
import type { BalanceOptions, BalanceResult, Comparison, MoveBalance, Rung } from './balance.js'
import { findingsOf } from './findings.js'
import { joinUses, type Use } from './move-census.js'
import { Trials, type Survey, type Trial, type TrialOutcome, type Yardstick } from './trials.js'
import { scaleOf, verdictOn } from './verdict.js'

const DEFAULT_SEARCH = 'mcts:20'
const LADDER = ['mcts:5', 'mcts:20', 'mcts:100']
const MOST_RUNS_OF_A_SEARCH_RUNG = 200
const MOST_RUNS = 100_000_000
const STRETCHES = 128
const SHORTEST_STRETCH = 10
/** Each piece plays the usual runs again to pair them, which this many bans share. */
const BANS_A_PIECE = 24
const NO_CHANGE: Comparison = { change: 0, interval: [0, 0] }

type Input = Stretch | Trial
type Output = Survey | TrialOutcome

/** First it watches usual play, which shows what moves there are. Then it compares. */
export class BalancePlan<G extends Game = Game> implements Plan<Input, Output, BalanceResult<G>> {
  private readonly job: RunJob
  private readonly runs: number
  private readonly policy: Chosen
  private readonly ladder: Chosen[]
  private readonly wanted: readonly string[] | undefined
  private readonly trials: Trials

  constructor(game: G, options: BalanceOptions<G>) {
    checkOptions(options, ['runs', 'policy', 'moves', 'ladder', ...RUN_OPTIONS])
    this.job = runJob(game, options)
    this.runs = checkCount('runs', options.runs, { most: MOST_RUNS })
    const hasTurns = game.ticksPerSecond === undefined
    const { policy = hasTurns ? DEFAULT_SEARCH : 'random', moves, ladder } = options
    this.policy = checkPolicy(game, policy)
    this.wanted = moves === undefined ? undefined : checkList('moves', moves)
    const rungs = ladder === undefined ? (hasTurns ? LADDER : []) : checkList('ladder', ladder)
    const chosen = ['random', ...rungs].map((rung) => checkPolicy(game, rung, 'options.ladder'))
    if (ladder?.length !== 0) chosen.push(this.policy)
    this.ladder = [...new Map(chosen.map((rung) => [rung.name, rung])).values()].sort(byDepth)
    this.trials = new Trials(this.job, this.policy, this.ladder)
  }

  doPiece(input: Input, tell: (done: number) => void): Output {
    return 'timeoutPayoff' in input ? this.trials.compare(input, tell) : this.trials.survey(input, tell)
  }

  *rounds(): Rounds<Input, Output, BalanceResult<G>> {
    const { job, runs } = this
    const surveys = (yield stretchesFor(runs).map((input) => piece(input, 1))) as Survey[]
    const { byPolicy, ...counts } = joinCounts(surveys.map((survey) => survey.counts))
    const { uses, unsplit } = joinUses(surveys.map((survey) => survey.uses))
    const tested = this.chooseFrom(uses)
    const bans = tested.filter(({ optional }) => optional > 0).map(({ action }) => action)
    const yardstick = this.yardstickFor(counts)

    const groups = Array.from({ length: Math.ceil(bans.length / BANS_A_PIECE) || 1 }, (_, at) =>
      bans.slice(at * BANS_A_PIECE, (at + 1) * BANS_A_PIECE),
    )
    const ofRungs = this.ladder.map(({ kind }, rung) =>
      stretchesFor(kind === 'search' ? Math.min(runs, MOST_RUNS_OF_A_SEARCH_RUNG) : runs).map((stretch) =>
        piece({ ...stretch, ...yardstick, rung }, 2),
      ),
    )
    const ofGroups = groups.map((group) =>
      stretchesFor(runs).map((stretch) => piece({ ...stretch, ...yardstick, bans: group }, group.length + 1)),
    )
    const outcomes = (yield [...ofRungs, ...ofGroups].flat()) as TrialOutcome[]
    const joinNext = ({ length }: unknown[]) => outcomes.splice(0, length).reduce(joinOutcomes)
    const [rungs, banned] = [ofRungs.map(joinNext), ofGroups.map(joinNext)]

    const { players } = job.rules
    const seatsCompared = players > 2 ? players : players - 1
    const comparisons = Math.max(1, bans.length + seatsCompared + this.ladder.length - 1)
    const z = jointZ(comparisons)
    const range = [...rungs, ...banned].map((outcome) => outcome.range).reduce(widest)
    const compared = (changes: Sample, [least, most] = range): Comparison => ({
      change: changes.mean,
      interval: meanInterval(changes, [least - most, most - least], z),
    })
    const scale = scaleOf(banned[0].usual, range, yardstick)
    const changes = banned.flatMap(({ variants }) => variants.map((variant) => compared(variant.changes)))
    const moves = tested.map((use): MoveBalance => {
      const { action, chosen, legal } = use
      const comparison = changes[bans.indexOf(action)] ?? NO_CHANGE
      const verdict = verdictOn(use, comparison, scale)
      return { action, share: chosen / (legal || 1), legal, ...comparison, verdict }
    })
    const skill = rungs.map(({ variants: [{ values, changes: gains }] }, at): Rung => ({
      policy: this.ladder[at].name,
      runs: values.count,
      payoff: values.mean,
      interval: meanInterval(values, range),
      gain: at === 0 ? NO_CHANGE : compared(gains),
    }))
    const paid = counts.seats.flatMap(({ payoffs }) => [payoffs.min ?? 0, payoffs.max ?? 0])
    const edgeOf = (seat: number) => surveys.map(({ edges }) => edges[seat]).reduce(joined, NO_SAMPLE)
    const result = {
      ...subjectOf<G>(job.rules, job.seed, this.policy.name),
      fingerprint: fingerprintOf(job.rules),
      goal: goalIn({ ...job, total: yardstick.total }),
      measure: scale.isShare ? 'win rate' : `mean ${yardstick.total?.name ?? 'payoff'}`,
      ...counts,
      seats: counts.seats.map((seat, at) => ({
        ...seat,
        edge: players === 1 ? NO_CHANGE : compared(edgeOf(at), rangeOf(paid, players)),
      })),
      skill,
      moves: moves.sort((a, b) => scale.sign * (a.change - b.change)),
      comparisons,
    }
    const parents = uses.flatMap(({ move }) => move ?? [])
    return { findings: findingsOf(result, { scale, unsplit, parents }), ...result }
  }

  private chooseFrom(uses: readonly Use[]): readonly Use[] {
    const { wanted } = this
    if (wanted === undefined) return uses
    const known = uses.map(({ action }) => action)
    const unknown = wanted.find((name) => !known.includes(name))
    if (unknown !== undefined)
      throw new ConfigError(
        'options.moves',
        `no run met ${quote(unknown)}.${didYouMean(String(unknown), known)}`,
      )
    return uses.filter(({ action, move }) => wanted.includes(action) || wanted.includes(move!))
  }

  private yardstickFor(counts: Omit<Counts, 'byPolicy'>): Yardstick {
    const { rules, total } = this.job
    const { seats, wins, losses, score } = counts
    const all = seats.map(({ payoffs }) => payoffs)
    const isOnlyScored =
      rules.players === 1 && wins + losses === 0 && all[0].min === all[0].max && score.min !== score.max
    return {
      total: total ?? (isOnlyScored ? { name: 'score', sign: 1, of: 'score' } : undefined),
      timeoutPayoff: timeoutPayoff(all, counts),
    }
  }
}

function checkList(option: string, given: readonly string[]): readonly string[] {
  if (Array.isArray(given)) return given
  throw new ConfigError(`options.${option}`, `must be a list, not ${quote(given)}.`)
}

/** `random`, the game's own bots, the searches, and best play. */
function byDepth(a: Chosen, b: Chosen): number {
  const depthOf = (chosen: Chosen) =>
    chosen.kind === 'search' ? chosen.playouts : chosen.kind === 'optimal' ? Number.MAX_VALUE : 0
  return depthOf(a) - depthOf(b)
}

function stretchesFor(runs: number): Stretch[] {
  return stretchesOf({ first: 0, end: runs }, STRETCHES, SHORTEST_STRETCH)
}

function piece(input: Input, lineups: number): Piece<Input> {
  return { input, size: (input.end - input.first) * lineups }
}

function joinCounts(parts: readonly Counts[]): Counts {
  const policies = parts[0].byPolicy.map(({ policy }) => policy)
  const tally = new Tally({ policies, rotate: false }, Object.keys(parts[0].tallies))
  for (const part of parts) tally.addAll(part)
  return tally.counts()
}

function joinOutcomes(a: TrialOutcome, b: TrialOutcome): TrialOutcome {
  return {
    usual: joined(a.usual, b.usual),
    variants: a.variants.map(({ values, changes }, at) => ({
      values: joined(values, b.variants[at].values),
      changes: joined(changes, b.variants[at].changes),
    })),
    range: widest(a.range, b.range),
  }
}

function widest(a: Interval, b: Interval): Interval {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])]
}
