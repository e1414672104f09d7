import { checkOptions } from '../basics/check-options.js'
import { ConfigError, IllegalActionError, quote, SaveError } from '../basics/errors.js'
import { checkSeed, type Seed } from '../basics/generator.js'
import type { Choice } from '../kernel/move.js'
import { drawListFault } from '../kernel/forced-draws.js'
import type { Image } from '../kernel/image.js'
import { Candidate } from '../kernel/move.js'
import type { SeenEntity } from '../kernel/owners.js'
import type { Rules } from '../kernel/rules.js'
import { Simulator } from '../kernel/simulator.js'
import type { Question } from '../schema/ask.js'
import type { GameEvent } from '../schema/event.js'
import type { Game } from '../schema/game.js'
import { actorIn, NO_SEAT, viewerIn } from '../schema/seats.js'
import type { ReadonlyWorld } from '../schema/world.js'
import { Redealer } from '../secrets/redeal.js'
import { History } from './history.js'
import { KEYFRAME_INTERVAL_STEPS, withKeyframe, type Keyframe } from './keyframes.js'
import { startLog, withoutLastStep, withReseed, withStep, type Deal, type Draws, type Log } from './log.js'
import type { Match, PlayedStep, SeatOption, Snapshot } from './match.js'
import { Readout } from './readout.js'
import { catchUp, follow, reseed, rewind, setUp, stepForcing, type Visitor } from './replay.js'
import { digestOf } from './saves/digest.js'
import { dealAt, type Position } from './saves/position.js'
import { storedScore, type SaveFile } from './saves/save-file.js'
import { SaveWriter } from './saves/write-save.js'
import { windowOn } from './window.js'

interface Moment {
  readonly rules: Rules
  readonly seed: Seed
  readonly image: Image
  readonly log: Log
  readonly keyframes: readonly Keyframe[]
}

const moments = new WeakMap<Snapshot, Moment>()
const NO_KEYFRAMES: readonly Keyframe[] = []
const EMPTY_LOG = startLog(undefined)
const STEP_OPTIONS = ['player', 'draws']

/** The simulator that a match runs on. */
export let simulatorOf: (match: unknown) => Simulator
/** The log of a match. */
export let logOf: (match: unknown) => Log
/** Plays a match again from its start on another simulator, to follow what a seat has seen. */
export let retrace: (match: unknown, on: Simulator, player: number, visit: Visitor) => void

/** A simulator with its history. */
export class LoggedMatch extends Readout implements Match {
  readonly seed: Seed
  readonly #simulator: Simulator
  #log = EMPTY_LOG
  #keyframes = NO_KEYFRAMES
  #world: ReadonlyWorld | undefined = undefined
  #writer: SaveWriter | undefined = undefined
  /** Kept for as long as the log only grows. */
  #history: History | undefined = undefined

  static {
    const checked = (match: unknown) => {
      if (match instanceof LoggedMatch) return match
      throw new ConfigError('match', `must be a match, not ${quote(match)}.`)
    }
    simulatorOf = (match) => checked(match).#simulator
    logOf = (match) => checked(match).#log
    retrace = (match, on, player, visit) => {
      const known = checked(match)
      on.copy(known.#simulator)
      follow(on, known.seed, known.#log, player, visit)
    }
  }

  private constructor(rules: Rules, seed: Seed) {
    const simulator = new Simulator(rules)
    super(simulator)
    this.seed = seed
    this.#simulator = simulator
  }

  static begin(rules: Rules, seed: Seed, draws: Draws): LoggedMatch {
    const match = new LoggedMatch(rules, seed)
    const fault =
      (draws === undefined ? undefined : drawListFault(draws)) ?? setUp(match.#simulator, seed, draws)
    if (fault !== undefined) throw new ConfigError('draws', fault)
    if (draws?.length) match.#log = startLog([...draws])
    return match
  }

  static at(rules: Rules, seed: Seed, position: Position): LoggedMatch {
    const match = new LoggedMatch(rules, seed)
    return match.#startAt(dealAt(match.#simulator, seed, position))
  }

  get game(): Game {
    return this.#simulator.rules.game
  }

  get config(): unknown {
    return this.#simulator.rules.config
  }

  get stage(): string | number | undefined {
    return this.#simulator.stage()
  }

  get world(): ReadonlyWorld {
    return (this.#world ??= windowOn(this.#simulator))
  }

  refusal(action: string, options?: SeatOption): string | undefined {
    const seats = this.#simulator.toAct()
    const verdict = this.#simulator.judge(action, actorIn(options, this.players) ?? seats.at(0) ?? 0, seats)
    return verdict instanceof Candidate ? undefined : verdict.reason
  }

  choices(chosen: readonly Choice['value'][] = [], options?: SeatOption): Choice[] {
    if (!Array.isArray(chosen)) throw new ConfigError('chosen', "must be a list, such as ['cast', 'strike'].")
    const seats = this.#simulator.toAct()
    const player = actorIn(options, this.players) ?? seats[0]
    return seats.includes(player) ? this.#simulator.choices(chosen, player) : []
  }

  question(options?: SeatOption): Question | undefined {
    return this.#simulator.question(actorIn(options, this.players) ?? this.#simulator.pending?.toAct[0])
  }

  entities(options?: SeatOption): SeenEntity[] {
    return this.#simulator.entities(viewerIn(options, this.players))
  }

  history(options?: SeatOption): PlayedStep[] {
    const viewer = viewerIn(options, this.players)
    const history = this.#history ?? new History(this.#twin(), this.seed, this.#log)
    // If the rules throw it is half way, and a reseed at the end would be played twice.
    this.#history = undefined
    const steps = history.seenBy(viewer, this.#log)
    if (this.#log.reseed === undefined) this.#history = history
    return steps
  }

  hash(): string {
    return this.#simulator.hash()
  }

  step(action: string, options?: SeatOption & { draws?: readonly number[] }): GameEvent[] {
    const simulator = this.#simulator
    if (Array.isArray(options))
      throw new IllegalActionError(action, 'bad-draws', 'Pass them as { draws: [...] }.')
    const seats = simulator.toAct()
    const player = actorIn(options, this.players, STEP_OPTIONS) ?? (seats.length > 0 ? seats[0] : 0)
    const candidate = simulator.legal(action, player, seats)
    const draws = options?.draws === undefined ? undefined : checkedDraws(action, options.draws)
    const events: GameEvent[] = []
    const fault = stepForcing(simulator, candidate, player, draws, events)
    if (fault !== undefined) throw new IllegalActionError(action, 'bad-draws', fault)
    this.#log = withStep(this.#log, candidate, player, draws)
    this.#keepKeyframe()
    return events
  }

  snapshot(): Snapshot {
    const simulator = this.#simulator
    const snapshot = {} as Snapshot
    const { rules } = simulator
    moments.set(snapshot, {
      rules,
      seed: this.seed,
      image: simulator.image(),
      log: this.#log,
      keyframes: this.#keyframes,
    })
    return snapshot
  }

  restore(snapshot: Snapshot): void {
    const refuse = (what: string) => new SaveError('wrong-snapshot', `This is ${what}.`)
    const moment = moments.get(snapshot)
    if (moment === undefined) throw refuse('not a snapshot')
    const difference = moment.rules.differenceFrom(this.#simulator.rules)
    if (difference === 'game') throw refuse('a snapshot of another game')
    if (difference === 'config') throw refuse('a snapshot of a match with another config')
    if (String(moment.seed) !== String(this.seed)) throw refuse('a snapshot of a match with another seed')
    if (moment.rules.edition !== this.#simulator.rules.edition) this.#writer = undefined
    this.#simulator.load(moment.image, moment.rules)
    this.#history = undefined
    this.#log = moment.log
    this.#keyframes = moment.keyframes
  }

  clone(options: SeatOption & { seed?: Seed } = {}): LoggedMatch {
    const player = actorIn(options, this.players, ['seed', 'player'])
    const seed = options.seed === undefined ? undefined : checkSeed(options.seed)
    // The match's own seed would tell a seat what it is about to draw.
    const clone = new LoggedMatch(this.#simulator.rules, player === undefined ? this.seed : (seed ?? 0))
    clone.#simulator.copy(this.#simulator)
    if (player !== undefined)
      return clone.#redeal(player === NO_SEAT ? undefined : player, this.seed, this.#log)
    clone.#log = this.#log
    clone.#keyframes = this.#keyframes
    if (seed !== undefined) clone.reseed(seed)
    return clone
  }

  /** Only a save of format 2 names a seat, for which it also deals again. */
  reseed(seed: Seed, player?: number): void {
    reseed(this.#simulator, seed, player)
    this.#log = withReseed(this.#log, seed, player)
  }

  undo(): boolean {
    const log = withoutLastStep(this.#log)
    if (log === undefined) return false
    this.#history = undefined
    this.#log = log
    this.#keyframes = this.#keyframes.filter(({ steps }) => steps <= log.steps)
    const keyframe = this.#keyframes.at(-1)
    if (keyframe) this.#simulator.load(keyframe.image)
    else rewind(this.#simulator, this.seed, log)
    catchUp(this.#simulator, log, () => this.#keepKeyframe(), { events: false })
    return true
  }

  save(options: { note?: unknown } = {}): string {
    checkOptions(options, ['note'])
    return (this.#writer ??= new SaveWriter()).write(
      this.#simulator.rules,
      this.seed,
      this.#log,
      resultOf(this),
      options.note,
    )
  }

  /** Setup keeps the data that it finds, which may be slow to build. */
  #twin(): Simulator {
    const twin = new Simulator(this.#simulator.rules)
    twin.copy(this.#simulator)
    return twin
  }

  /** The true seed and log stay behind `past`, which gives only what the seat has seen of them. */
  #redeal(player: number | undefined, trueSeed: Seed, trueLog: Log): this {
    const simulator = this.#simulator
    new Redealer(simulator, player).deal(this.seed)
    const past = (viewer?: number) =>
      new History(this.#twin(), trueSeed, trueLog).seenBy(viewer === player ? player : undefined, trueLog)
    return this.#startAt({ image: simulator.image(), player, past, truth: { seed: trueSeed, log: trueLog } })
  }

  #startAt(deal: Deal): this {
    this.#log = { ...startLog(undefined, this.steps), deal }
    return this
  }

  #keepKeyframe(): void {
    const { steps } = this.#simulator
    if (steps % KEYFRAME_INTERVAL_STEPS !== 0) return
    this.#keyframes = withKeyframe(this.#keyframes, { steps, image: this.#simulator.image() })
  }
}

/** Where a match stands, as its save notes it. */
export function resultOf(match: Match): SaveFile['result'] {
  const { status, score, steps, payoffs } = match
  return { status, score: storedScore(score), steps, payoffs, fields: digestOf(simulatorOf(match)) }
}

function checkedDraws(action: string, draws: readonly number[]): Draws {
  const fault = drawListFault(draws ?? [])
  if (fault !== undefined) throw new IllegalActionError(action, 'bad-draws', fault)
  return draws?.length ? [...draws] : undefined
}
