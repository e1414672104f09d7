import { checkCount, checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import type { Game, TrainedBot } from '../../engine.js'
import { meanInterval, sampleOfAll, type Sample } from '../intervals.js'
import { checkPolicy, policiesOf } from '../policies.js'
import { stretchesOf, type Plan, type Rounds, type Stretch } from '../rounds.js'
import { duelOf, totalIn, valuesOf } from '../simulate/duel.js'
import { rangeOf } from '../simulate/payoffs.js'
import { Tally } from '../simulate/result.js'
import { runJob, Runner, type RunJob } from '../simulate/runner.js'
import type { Total } from '../solve/goal.js'
import { goalIn } from '../solve/job.js'
import { subjectOf } from '../subject.js'
import { botOf, checkBot, learntIn } from './bot-file.js'
import { Hunches } from './hunches.js'
import { Learner } from './learner.js'
import type { CurvePoint, TrainOptions, TrainProgress, TrainResult } from './options.js'
import { SelfPlay, type Experience, type Practice } from './self-play.js'
import { trainedPlayer } from './trained-player.js'

const OPTIONS = [
  'seconds',
  'games',
  'config',
  'seed',
  'from',
  'maxSteps',
  'maximize',
  'minimize',
  'onProgress',
]
const DEFAULT_SECONDS = 60
const DEFAULT_MAX_STEPS = 5000
/** A round has about so many choices. A short training still has so many rounds. */
const CHOICES_A_ROUND = 4096
const FEWEST_ROUNDS = 50
const GAMES_A_ROUND = { least: 4, most: 4096 }
/** Random games that show what there is to play for. */
const SURVEYED = { games: 200, steps: 20_000 }
/** How far training has come at each trial of the bot. */
const TRIALS_AT = [0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 1]
/** The games of a trial, as a part of those since the last one. */
const TRIED = { part: 0.1, least: 10, most: 4000, leastSteps: 4000 }
/** Even the least trial is some tens of games, which in a long game would leave little time to learn. */
const LONG_GAMES_BETWEEN_TRIALS = 100
/** Of a win, where a lone player's wins are too rare to learn from. */
const WORTH_OF_THE_BEST_SCORE = 0.5
/** In standard errors. */
const DRIFT = 2.5

/** A bot plays a rival, which is a policy's name or an earlier bot. */
type Trial = Stretch & {
  readonly bot: TrainedBot
  readonly rival: string | TrainedBot
  readonly total?: Total
}
type Input = Practice | Trial
type Output = Experience | number[]

/** Rounds of self-play, each followed by a lesson, and now and then a trial of the bot. */
export class TrainPlan<G extends Game = Game> implements Plan<Input, Output, TrainResult<G>> {
  /** Once this is set, it tries the bot as it stands and gives the best. */
  isStopped = false
  /** How many pieces a round is cut into, which changes no result. */
  threads = 1
  private measure = 'win rate'
  private readonly job: RunJob
  private readonly selfPlay: SelfPlay
  private readonly runner: Runner
  private readonly from: TrainedBot | undefined
  private readonly most: { seconds: number; games: number; steps: number }
  private readonly startMs = Date.now()
  private readonly curve: CurvePoint[] = []
  private played = { games: 0, steps: 0 }
  private champion: { bot: TrainedBot; point: number; againstRivals: Sample } | undefined = undefined
  private tell = () => {}

  /** With `mostSteps` it also stops after so many steps of play. */
  constructor(game: G, options: TrainOptions<G>, mostSteps = Infinity) {
    checkOptions(options, OPTIONS)
    const { games, seconds = games === undefined ? DEFAULT_SECONDS : undefined, from } = options
    const { config, seed, maximize, minimize, maxSteps = DEFAULT_MAX_STEPS } = options
    if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
      throw new ConfigError('options.seconds', `must be a number above 0, not ${quote(seconds)}.`)
    this.most = {
      seconds: seconds ?? Infinity,
      games: games === undefined ? Infinity : checkCount('games', games),
      steps: mostSteps,
    }
    this.job = runJob(game, { config, seed, maximize, minimize, maxSteps })
    this.from = from === undefined ? undefined : checkBot(from, 'options.from')
    if (this.from !== undefined) trainedPlayer(this.from, this.job.rules, 'options.from')
    this.selfPlay = new SelfPlay(this.job)
    this.runner = new Runner(this.job, () => this.tell())
  }

  get progress(): TrainProgress {
    const { most, played, share } = this
    const total = share === played.games / most.games || most.seconds === Infinity ? most.games : most.seconds
    return {
      done: Math.floor(Math.min(1, share) * total),
      total,
      games: played.games,
      curve: this.curve,
      measure: this.measure,
      bot: this.champion?.bot,
    }
  }

  /** How much of the training is done. */
  get share(): number {
    const { most, played } = this
    return Math.max(
      played.games / most.games,
      played.steps / most.steps,
      (Date.now() - this.startMs) / 1000 / most.seconds,
    )
  }

  doPiece(input: Input, tell: (done: number) => void): Output {
    if ('learnt' in input) return this.selfPlay.play(input, tell)
    const { game, players } = this.job.rules
    const duel = duelOf(players, checkPolicy(game, input.bot), checkPolicy(game, input.rival))
    this.tell = () => tell(0)
    return valuesOf(this.runner, { ...input, timeoutPayoff: players === 1 ? 0 : 1 / players }, duel)
  }

  *rounds(): Rounds<Input, Output, TrainResult<G>> {
    const { job, from, played, most } = this
    const { observer } = this.selfPlay.brain
    const survey = this.survey()
    const { total } = survey
    const learner = new Learner(observer, job.seed, from && learntIn(from, observer.names))
    const before = from?.games ?? 0
    const botNow = () => botOf(learner.learnt, observer.names, job.rules, before + played.games)
    if (from !== undefined) yield* this.trial(from, total, survey.length)

    let { length, score } = survey
    const hunches = new Hunches()
    let hasWon = false
    let games = GAMES_A_ROUND.least
    for (let trialAt = 0; ;) {
      // A bot that has learnt already is not shaken as hard as a new one.
      const pace = Math.max(0, 1 - this.share) * (from === undefined ? 1 : 0.5)
      const first = before + played.games
      const stretches = stretchesOf(
        { first, end: first + Math.min(games, most.games - played.games) },
        this.threads,
        1,
      )
      const worthOfAPoint = survey.needsScore
        ? (WORTH_OF_THE_BEST_SCORE / (score || 1)) * (hasWon ? pace * pace : 1)
        : 0
      const practice = { learnt: learner.learnt, total, worthOfAPoint, length }
      const experiences = (yield stretches.map((stretch) => ({
        input: { ...stretch, ...practice },
        size: stretch.end - stretch.first,
      }))) as Experience[]
      const sum = (of: (experience: Experience) => number) =>
        experiences.reduce((all, each) => all + of(each), 0)
      const [count, steps] = [stretches.at(-1)!.end - first, sum((each) => each.steps)]
      played.games += count
      played.steps += steps
      length = steps / count
      hasWon = sum((each) => each.wins) > 0
      score = Math.max(score, ...experiences.map((each) => each.highestScore))
      const wanted = (CHOICES_A_ROUND * count) / (sum((each) => each.taken.length) || 1)
      games = Math.ceil(
        Math.max(GAMES_A_ROUND.least, Math.min(wanted, GAMES_A_ROUND.most, most.games / FEWEST_ROUNDS)),
      )
      if (survey.isAlwaysLost) hunches.reward(experiences, sum((each) => each.wins) / count)
      learner.learn(experiences, pace, total === undefined)

      const { share, isStopped } = this
      const sinceTrial = played.games - (this.curve.at(-1)?.games ?? 0)
      const isTooSoon = TRIED.least * length > TRIED.leastSteps && sinceTrial < LONG_GAMES_BETWEEN_TRIALS
      if ((share < TRIALS_AT[trialAt] || (isTooSoon && share < 1)) && !isStopped) continue
      yield* this.trial(botNow(), total, length)
      trialAt = TRIALS_AT.findIndex((at) => at > share)
      if (isStopped || trialAt === -1) break
    }
    const { policy: _, ...subject } = subjectOf<G>(job.rules, job.seed, '')
    const { bot, point } = this.champion!
    return {
      ...subject,
      goal: goalIn({ ...job, total }),
      measure: this.measure,
      curve: this.curve,
      best: point,
      bot,
    }
  }

  /** Adds a point to the curve. The bot takes the champion's place unless it does worse by more than luck would. */
  private *trial(bot: TrainedBot, total: Total | undefined, length: number): Rounds<Input, Output, void> {
    const { champion, curve, played } = this
    const { game, players } = this.job.rules
    const isOwn = (name: string) => checkPolicy(game, name).kind !== 'search'
    const rivals = players === 1 ? ['random'] : [...policiesOf(game).keys()].filter(isOwn)
    const duels: Pick<Trial, 'bot' | 'rival'>[] = rivals.map((rival) => ({ bot, rival }))
    if (champion && players > 1) duels.push({ bot, rival: champion.bot })
    if (champion) duels.push({ bot: champion.bot, rival: champion.bot })
    const wanted = ((played.games - (curve.at(-1)?.games ?? 0)) * TRIED.part) / duels.length
    const runs =
      players *
      Math.ceil(
        Math.min(TRIED.most, Math.max(TRIED.least, wanted, TRIED.leastSteps / (length + 20))) / players,
      )
    const stretches = stretchesOf({ first: 0, end: runs }, this.threads, 1)
    const parts = (yield duels.flatMap((duel) =>
      stretches.map((stretch) => ({
        input: { ...stretch, ...duel, total },
        size: stretch.end - stretch.first,
      })),
    )) as number[][]
    const values = duels.map(() => parts.splice(0, stretches.length).flat())
    const range = rangeOf([Math.min(...values.flat()), Math.max(...values.flat())], players)
    if (total !== undefined || range[0] !== 0 || range[1] !== 1)
      this.measure = `mean ${total?.name ?? 'payoff'}`
    const results = rivals.map((rival, at) => {
      const sample = sampleOfAll(values[at])
      return {
        rival: players === 1 ? null : rival,
        runs,
        value: sample.mean,
        interval: meanInterval(sample, range),
      }
    })
    const point = curve.push({ games: played.games, results }) - 1
    const [own, champions] = values.slice(-2)
    const gains =
      champion && sampleOfAll(own.map((value, run) => (total?.sign ?? 1) * (value - champions[run])))
    // Self-play can drift to a style that beats only its like, so the fixed rivals have a say too.
    const againstRivals = sampleOfAll(
      values
        .slice(0, rivals.length)
        .flat()
        .map((value) => (total?.sign ?? 1) * value),
    )
    const hasDrifted =
      champion !== undefined &&
      champion.againstRivals.mean - againstRivals.mean >
        DRIFT * (errorOf(champion.againstRivals) + errorOf(againstRivals))
    if (!hasDrifted && (!gains || gains.mean >= -errorOf(gains)))
      this.champion = { bot, point, againstRivals }
  }

  /** A lone player's game may be played for its score alone, or be won so seldom that the score must show the way. */
  private survey() {
    const { runner, job } = this
    const { simulator } = runner
    const { game, players } = job.rules
    const lineup = duelOf(players, checkPolicy(game, 'random'), checkPolicy(game, 'random'))(0)
    const tally = new Tally(
      { policies: lineup.policies.map(({ name }) => name), rotate: false },
      job.rules.tallyNames,
    )
    const rewards = new Set<number>()
    let steps = 0
    const read = (run: number) => {
      tally.add(simulator, run)
      rewards.add(simulator.reward(0))
      steps += simulator.steps
    }
    for (let run = 0; run < SURVEYED.games && steps < SURVEYED.steps; run++)
      runner.run(run, run + 1, () => lineup, read)
    const counts = tally.counts()
    const { runs, wins, losses, timeouts, score } = counts
    // Where random play mostly comes to no end, a win may yet lie further on.
    const total = 2 * timeouts < runs ? totalIn(job.total, counts) : job.total
    const isLone = players === 1 && total === undefined
    return {
      total,
      isAlwaysLost: total === undefined && losses === runs && !(isLone && score.min !== score.max),
      needsScore: isLone && rewards.size === 1 && wins === 0 && game.score !== undefined,
      length: steps / runs,
      score: Math.max(-score.min!, score.max!),
    }
  }
}

/** Of its mean. */
function errorOf({ squares, count }: Sample): number {
  return Math.sqrt(squares) / count
}
