import { checkCount, checkOptions } from '../../basics/check-options.js'
import { didYouMean } from '../../basics/did-you-mean.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { Game, TrainedBot } from '../../engine.js'
import { fingerprintOf } from '../fingerprint.js'
import { joined, jointZ, meanInterval, NO_SAMPLE, type Interval, type Sample } from '../intervals.js'
import { checkPolicy, policiesOf, type Chosen } from '../policies.js'
import { stretchesOf, workAlone, type Piece, type Plan, type Rounds, type Stretch } from '../rounds.js'
import { totalIn, type Yardstick } from '../simulate/duel.js'
import { rangeOf, timeoutPayoff } from '../simulate/payoffs.js'
import { Tally, type Counts } from '../simulate/result.js'
import { RUN_OPTIONS, runJob, type RunJob } from '../simulate/runner.js'
import { goalIn } from '../solve/job.js'
import { subjectOf } from '../subject.js'
import { TrainPlan } from '../train/train-plan.js'
import { findingsOf } from './findings.js'
import { joinUses, type Use } from './move-census.js'
import type { BalanceOptions, BalanceResult, Comparison, Matchup, MoveBalance, Rung } from './options.js'
import { Trials, type Survey, type TrialOutcome, type Variant } from './trials.js'
import { isShunned, scaleOf, verdictOn } from './verdict.js'

const DEFAULT_RUNS = 1000
const MOST_RUNS = 100_000_000
/** So many games for each run of the report, so that a quick report stays quick. */
const TRAINING = { gamesARun: 40, leastGames: 2000, mostGames: 400_000, mostSteps: 10_000_000 }
const LADDER = ['mcts:5', 'mcts:20', 'mcts:100']
const MOST_RUNS_OF_A_SEARCH_RUNG = 200
/** A rung that nobody asked for is left out if its playouts would take more steps than this. */
const MOST_STEPS_OF_A_RUNG = 100_000_000
const STRETCHES = 128
const SHORTEST_STRETCH = 10
/** Each piece plays the usual runs again to pair them, which this many moves share. */
const MOVES_A_PIECE = 48
const NO_CHANGE: Comparison = { change: 0, interval: [0, 0] }

/** A policy as pieces name it: by its place among those of the options, or `USUAL` for the one in every seat. */
type Contender = number
const USUAL = -1

type Task =
  | { readonly kind: 'survey' }
  | ({ readonly kind: 'duel'; readonly policy: Contender; readonly rival: Contender } & Yardstick)
  | ({ readonly kind: 'restrict'; readonly actions: readonly string[] } & Yardstick)
  | ({ readonly kind: 'pass'; readonly action: string } & Yardstick)
type Input = { readonly kind: 'train' } | (Task & Stretch & { readonly bot: TrainedBot | undefined })
type Output = TrainedBot | Survey | TrialOutcome

/** It trains a bot if it needs one, and watches usual play, which shows what moves there are. Then it compares. */
export class BalancePlan<G extends Game = Game> implements Plan<Input, Output, BalanceResult<G>> {
  private readonly job: RunJob
  private readonly runs: number
  /** Absent until it is trained. */
  private usual: Chosen | undefined
  private readonly trains: boolean
  private readonly contenders: Chosen[] = []
  private readonly ladder: Contender[]
  private readonly strategies: Contender[]
  private readonly rivalsOfBot: Contender[]
  private readonly wanted: readonly string[] | undefined
  private readonly trials: Trials

  constructor(
    private readonly game: G,
    private readonly options: BalanceOptions<G>,
  ) {
    checkOptions(options, ['runs', 'policy', 'policies', 'moves', 'ladder', ...RUN_OPTIONS])
    this.job = runJob(game, options)
    const hasTurns = game.ticksPerSecond === undefined
    const { runs = DEFAULT_RUNS, policy = hasTurns ? undefined : 'random', policies, moves, ladder } = options
    this.runs = checkCount('runs', runs, { most: MOST_RUNS })
    this.trains = policy === undefined
    this.usual = this.trains ? undefined : checkPolicy(game, policy)
    this.wanted = moves === undefined ? undefined : checkList('moves', moves)
    const rungs = ladder === undefined ? (hasTurns ? LADDER : []) : checkList('ladder', ladder)
    this.ladder = this.enter(['random', ...rungs], 'options.ladder')
    if (ladder?.length !== 0 && !this.ladder.includes(USUAL)) this.ladder.push(USUAL)
    this.strategies =
      policies === undefined ? [] : this.enter(checkList('policies', policies), 'options.policies')
    if (policies !== undefined && this.strategies.length < 2)
      throw new ConfigError(
        'options.policies',
        'must list at least two different strategies, to play each other.',
      )
    this.rivalsOfBot = this.trains ? this.enter([...policiesOf(game).keys()], 'policies') : []
    this.trials = new Trials(this.job)
  }

  doPiece(input: Input, tell: (done: number) => void): Output {
    if (input.kind === 'train') return this.train(tell)
    if (input.bot !== undefined) this.usual ??= checkPolicy(this.game, input.bot)
    const { trials } = this
    if (input.kind === 'survey') return trials.survey(input, this.usual!, tell)
    if (input.kind === 'restrict') return trials.restrict(input, input.actions, this.usual!, tell)
    if (input.kind === 'pass') return trials.againstPassing(input, input.action, this.usual!, tell)
    return trials.duel(input, [this.policyOf(input.policy)], this.policyOf(input.rival), tell)
  }

  *rounds(): Rounds<Input, Output, BalanceResult<G>> {
    const { job, runs } = this
    const { players } = job.rules
    const [bot] = (
      this.trains ? yield [{ input: { kind: 'train' }, size: this.gamesOfTraining }] : []
    ) as TrainedBot[]
    const usual = (this.usual ??= checkPolicy(this.game, bot))
    const piecesOf = (task: Task, lineups: number, count = runs): Piece<Input>[] =>
      stretchesOf({ first: 0, end: count }, STRETCHES, SHORTEST_STRETCH).map((stretch) => ({
        input: { ...task, ...stretch, bot },
        size: (stretch.end - stretch.first) * lineups,
      }))

    const surveys = (yield piecesOf({ kind: 'survey' }, 1)) as Survey[]
    const { byPolicy, ...counts } = joinCounts(surveys.map((survey) => survey.counts))
    const { uses, unsplit } = joinUses(surveys.map((survey) => survey.uses))
    const tested = this.chooseFrom(uses)
    const actions = tested.filter(({ optional }) => optional > 0).map(({ action }) => action)
    const yardstick = {
      total: totalIn(job.total, counts),
      timeoutPayoff: timeoutPayoff(
        counts.seats.map(({ payoffs }) => payoffs),
        counts,
      ),
    }

    const ladder = this.ladder
      .filter((rung) => this.isWorthIt(rung, counts.length.mean ?? 0))
      .sort((a, b) => depthOf(this.policyOf(a)) - depthOf(this.policyOf(b)))
    const [random] = ladder
    const pairs = this.strategies.flatMap((policy) =>
      this.strategies.filter((rival) => rival !== policy).map((rival) => [policy, rival]),
    )
    const duels = [
      ...ladder.map((rung) => [rung, random]),
      ...pairs,
      ...this.rivalsOfBot.map((rival) => [USUAL, rival]),
    ]
    // Each solve under a ban is long, and only the last is kept.
    const groupSize = usual.kind === 'optimal' ? 1 : MOVES_A_PIECE
    const groups = Array.from({ length: Math.ceil(actions.length / groupSize) || 1 }, (_, at) =>
      actions.slice(at * groupSize, (at + 1) * groupSize),
    )
    const doubted = tested.filter(
      (use) => use.move !== null && !use.isAnswer && isShunned(use) && 2 * use.passable > use.legal,
    )
    const batches = [
      ...duels.map(([policy, rival], at) => {
        const isSlow = at < ladder.length && this.policyOf(policy).kind === 'search'
        return piecesOf(
          { kind: 'duel', policy, rival, ...yardstick },
          2,
          isSlow ? Math.min(runs, MOST_RUNS_OF_A_SEARCH_RUNG) : runs,
        )
      }),
      ...doubted.map(({ action }) => piecesOf({ kind: 'pass', action, ...yardstick }, 2)),
      ...groups.map((group) =>
        piecesOf({ kind: 'restrict', actions: group, ...yardstick }, 2 * group.length),
      ),
    ]
    const parts = (yield batches.flat()) as TrialOutcome[]
    const outcomes = batches.map(({ length }) => parts.splice(0, length).reduce(joinOutcomes))
    const range = outcomes.map((outcome) => outcome.range).reduce(widest)
    const restricted = outcomes.splice(duels.length + doubted.length)
    const passed = outcomes.splice(duels.length)

    const seatsCompared = players > 2 ? players : players - 1
    const comparisons = Math.max(1, 2 * actions.length + doubted.length + seatsCompared + duels.length - 1)
    const z = jointZ(comparisons)
    const compared = (changes: Sample, [least, most] = range): Comparison => ({
      change: changes.mean,
      interval: meanInterval(changes, [least - most, most - least], z),
    })
    const scale = scaleOf(restricted[0].usual, range, yardstick)
    const variants = restricted.flatMap((outcome) => outcome.variants)
    const moves = tested.map((use): MoveBalance => {
      const { action, chosen, legal } = use
      const at = actions.indexOf(action)
      const [banned, forced] = at === -1 ? [] : variants.slice(2 * at, 2 * at + 2)
      const [ban, force] = [banned, forced].map((variant) =>
        variant ? compared(variant.changes) : NO_CHANGE,
      )
      const isNeeded = banned ? 2 * banned.stuck > banned.offered : legal > 0
      const overPassing = doubted.includes(use)
        ? { ...compared(passed[doubted.indexOf(use)].variants[0].changes), pass: use.pass! }
        : null
      const trials = { ...ban, forced: force, overPassing }
      const isPass = use.move === null && uses.some(({ move }) => move !== null)
      return {
        action,
        share: chosen / (legal || 1),
        legal,
        ...trials,
        verdict: isNeeded ? null : verdictOn(use, trials, scale, isPass),
      }
    })
    const matchups = outcomes.map(({ variants: [{ values, changes }] }, at): Matchup => {
      const [policy, rival] = duels[at].map((contender) => this.policyOf(contender).name)
      const gain = at === 0 ? NO_CHANGE : compared(changes)
      return {
        policy,
        rival,
        runs: values.count,
        payoff: values.mean,
        interval: meanInterval(values, range),
        gain,
      }
    })
    const paid = counts.seats.flatMap(({ payoffs }) => [payoffs.min ?? 0, payoffs.max ?? 0])
    const edgeOf = (seat: number) => surveys.map(({ edges }) => edges[seat]).reduce(joined, NO_SAMPLE)
    const result = {
      ...subjectOf<G>(job.rules, job.seed, usual.name),
      fingerprint: fingerprintOf(job.rules, JSON.stringify(counts)),
      goal: goalIn({ ...job, total: yardstick.total }),
      measure: scale.isShare ? 'win rate' : `mean ${yardstick.total?.name ?? 'payoff'}`,
      ...counts,
      seats: counts.seats.map((seat, at) => ({
        ...seat,
        edge: players === 1 ? NO_CHANGE : compared(edgeOf(at), rangeOf(paid, players)),
      })),
      skill: matchups.splice(0, ladder.length).map(({ rival: _, ...rung }): Rung => rung),
      matchups: matchups.splice(0, pairs.length),
      trained: bot === undefined ? null : { games: bot.games, matchups },
      moves: moves.sort((a, b) => scale.sign * (a.change - b.change)),
      comparisons,
    }
    const moveOf = new Map(uses.map(({ action, move }) => [action, move]))
    const answers = new Set(uses.filter(({ isAnswer }) => isAnswer).map(({ action }) => action))
    return { findings: findingsOf(result, scale, { unsplit, moveOf, answers }), ...result }
  }

  private get gamesOfTraining(): number {
    return Math.min(TRAINING.mostGames, Math.max(TRAINING.leastGames, this.runs * TRAINING.gamesARun))
  }

  private train(tell: (done: number) => void): TrainedBot {
    const { config, seed, maximize, minimize } = this.options
    const games = this.gamesOfTraining
    const plan = new TrainPlan(this.game, { config, seed, maximize, minimize, games }, TRAINING.mostSteps)
    return { ...workAlone(plan, () => tell(plan.progress.done)).bot, name: 'the trained bot' }
  }

  /** Gives each different one once. */
  private enter(policies: readonly unknown[], path: string): Contender[] {
    const places = policies.map((policy) => {
      const chosen = checkPolicy(this.game, policy, path)
      // Two functions may have one name.
      const isSame = (other: Chosen | undefined) =>
        other?.name === chosen.name &&
        ('policy' in other && other.policy) === ('policy' in chosen && chosen.policy)
      if (isSame(this.usual)) return USUAL
      const known = this.contenders.findIndex(isSame)
      if (known !== -1) return known
      const namesakes = this.contenders.filter(
        ({ name }) => name.startsWith(chosen.name) && name.endsWith(')'),
      ).length
      const isTaken = this.contenders.some(({ name }) => name === chosen.name)
      return (
        this.contenders.push(
          isTaken ? ({ ...chosen, name: `${chosen.name} (${namesakes + 1})` } as Chosen) : chosen,
        ) - 1
      )
    })
    return [...new Set(places)]
  }

  private policyOf(contender: Contender): Chosen {
    return contender === USUAL ? this.usual! : this.contenders[contender]
  }

  private isWorthIt(rung: Contender, length: number): boolean {
    const chosen = this.policyOf(rung)
    if (this.options.ladder !== undefined || rung === USUAL || chosen.kind !== 'search') return true
    return MOST_RUNS_OF_A_SEARCH_RUNG * chosen.playouts * length * length < MOST_STEPS_OF_A_RUNG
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
}

function checkList<Item>(option: string, given: readonly Item[]): readonly Item[] {
  if (Array.isArray(given)) return given
  throw new ConfigError(`options.${option}`, `must be a list, not ${quote(given)}.`)
}

/** `random`, the game's own bots, the searches, a trained bot, and best play. */
function depthOf(chosen: Chosen): number {
  if (chosen.kind === 'search') return chosen.playouts
  return { random: 0, function: 0, level: 1e9, bot: 1e9, optimal: 2e9 }[chosen.kind]
}

function joinCounts(parts: readonly Counts[]): Counts {
  const policies = parts[0].byPolicy.map(({ policy }) => policy)
  const tally = new Tally({ policies, rotate: false }, Object.keys(parts[0].tallies))
  for (const part of parts) tally.addAll(part)
  return tally.counts()
}

function joinOutcomes(a: TrialOutcome, b: TrialOutcome): TrialOutcome {
  const joinVariants = (one: Variant, other: Variant): Variant => ({
    values: joined(one.values, other.values),
    changes: joined(one.changes, other.changes),
    offered: one.offered + other.offered,
    stuck: one.stuck + other.stuck,
  })
  return {
    usual: joined(a.usual, b.usual),
    variants: a.variants.map((variant, at) => joinVariants(variant, b.variants[at])),
    range: widest(a.range, b.range),
  }
}

function widest(a: Interval, b: Interval): Interval {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])]
}
