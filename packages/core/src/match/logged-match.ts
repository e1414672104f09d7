import { checkOptions } from '../basics/check-options.js'
import { ConfigError, IllegalActionError, SaveError } from '../basics/errors.js'
import { checkSeed, type Seed } from '../basics/generator.js'
import type { Refusal } from '../kernel/argument-text.js'
import { Candidate } from '../kernel/candidate.js'
import type { Choice } from '../kernel/choices.js'
import type { GameEvent } from '../schema/event.js'
import type { Game } from '../schema/game.js'
import { Machine, withRoom } from '../kernel/machine.js'
import type { Rules } from '../kernel/rules.js'
import { isSeat, noSuchSeat } from '../kernel/seats.js'
import type { ReadonlyWorld, Status } from '../schema/world.js'
import { OUT_OF_ROOM } from '../kernel/entity-store.js'
import { Header, Phase, type StateImage } from '../kernel/state-buffer.js'
import { drawListFault } from './forced-draws.js'
import { KEYFRAME_INTERVAL_STEPS, withKeyframe, type Keyframe } from './keyframes.js'
import { setupDraws, startLog, withoutLastStep, withReseed, withStep, type Draws, type Log } from './log.js'
import type { Match, PlayedStep, SeatOption, Snapshot } from './match.js'
import { apply, catchUp, historyOf, reseed, retrace, setUp, type Visitor } from './replay.js'
import { writeSave } from './saves/write-save.js'

class Moment {
  readonly #content: { rules: Rules; seed: Seed; image: StateImage; log: Log; keyframes: readonly Keyframe[] }

  constructor(rules: Rules, seed: Seed, image: StateImage, log: Log, keyframes: readonly Keyframe[]) {
    this.#content = { rules, seed, image, log, keyframes }
  }

  static open(snapshot: unknown, own: Rules, ownSeed: Seed) {
    const refuse = (what: string) => new SaveError('wrong-snapshot', `This is ${what}.`)
    if (!(snapshot instanceof Moment)) throw refuse('not a snapshot')
    const { rules, seed } = snapshot.#content
    if (rules !== own) {
      if (rules.game !== own.game) throw refuse('a snapshot of another game')
      if (rules.configText !== own.configText) throw refuse('a snapshot of a match with another config')
    }
    if (String(seed) !== String(ownSeed)) throw refuse('a snapshot of a match with another seed')
    return snapshot.#content
  }
}

const NO_KEYFRAMES: readonly Keyframe[] = []

/** A machine with its history. The log is the truth: after any failure the state is rebuilt from it. */
export class LoggedMatch implements Match {
  readonly seed: Seed
  readonly #machine: Machine
  #asFirstRelease: boolean
  #log = startLog(undefined)
  #keyframes = NO_KEYFRAMES

  private constructor(rules: Rules, seed: Seed, asFirstRelease: boolean) {
    this.seed = seed
    this.#asFirstRelease = asFirstRelease
    this.#machine = new Machine(rules)
  }

  static begin(rules: Rules, seed: Seed, draws: Draws, asFirstRelease = false): LoggedMatch {
    const match = new LoggedMatch(rules, seed, asFirstRelease)
    const fault =
      (draws === undefined ? undefined : drawListFault(draws)) ??
      setUp(match.#machine, { seed, asFirstRelease }, draws)
    if (fault !== undefined) throw new ConfigError('draws', fault)
    if (draws?.length) match.#log = startLog([...draws])
    return match
  }

  /** For the simulator, which takes on a match's state. */
  static machineOf(match: unknown): Machine | undefined {
    return match instanceof LoggedMatch ? match.#machine : undefined
  }

  static retrace(match: LoggedMatch, machine: Machine, visit: Visitor): void {
    retrace(machine, match.#origin(), match.#log, visit)
  }

  get game(): Game {
    return this.#machine.rules.game
  }

  get config(): unknown {
    return this.#machine.rules.config
  }

  get players(): number {
    return this.#machine.rules.players
  }

  get toAct(): number[] {
    return [...this.#machine.toAct()]
  }

  get status(): Status {
    return this.#machine.status
  }

  get payoffs(): number[] | undefined {
    return this.#machine.payoffs()
  }

  get steps(): number {
    return this.#machine.steps
  }

  get score(): number {
    return this.#machine.score()
  }

  get stage(): string | number | undefined {
    return this.#machine.stage()
  }

  get world(): ReadonlyWorld {
    return this.#machine.world as object as ReadonlyWorld
  }

  legalActions(options?: SeatOption): string[] {
    return this.#machine.legalActions(this.#seatIn(options))
  }

  refusal(action: string, options?: SeatOption): string | undefined {
    const seats = this.#machine.toAct()
    const verdict = this.#judge(action, this.#seatIn(options) ?? seats.at(0) ?? 0, seats)
    return verdict instanceof Candidate ? undefined : verdict.reason
  }

  choices(chosen: readonly Choice['value'][] = [], options?: SeatOption): Choice[] {
    if (!Array.isArray(chosen)) throw new ConfigError('chosen', "must be a list, such as ['cast', 'strike'].")
    const seats = this.#machine.toAct()
    const player = this.#seatIn(options) ?? seats[0]
    return seats.includes(player) ? this.#machine.choices(chosen, player) : []
  }

  view(options?: SeatOption): unknown {
    return this.#machine.view(this.#viewerIn(options))
  }

  history(options?: SeatOption): PlayedStep[] {
    return historyOf(this.#machine, this.#origin(), this.#log, this.#viewerIn(options))
  }

  hash(): string {
    return this.#machine.hash()
  }

  step(action: string, options?: SeatOption & { draws?: readonly number[] }): GameEvent[] {
    const machine = this.#machine
    if (machine.buffer.phase !== Phase.idle)
      throw new Error('A match cannot be stepped from inside one of its own systems.')
    if (Array.isArray(options))
      throw new IllegalActionError(action, 'bad-draws', 'Pass them as { draws: [...] }.')
    const seats = machine.toAct()
    const player = this.#seatIn(options, ['player', 'draws']) ?? (seats.length > 0 ? seats[0] : 0)
    const candidate = this.#judge(action, player, seats)
    if (!(candidate instanceof Candidate))
      throw new IllegalActionError(String(action), candidate.reason, candidate.detail)
    const draws = options?.draws === undefined ? undefined : checkedDraws(action, options.draws)
    for (;;) {
      const events: GameEvent[] = []
      try {
        const fault = apply(machine, candidate, player, draws, events)
        if (fault !== undefined) throw new IllegalActionError(action, 'bad-draws', fault)
      } catch (error) {
        this.#recover()
        if (error === OUT_OF_ROOM) continue
        throw error
      }
      this.#log = withStep(this.#log, candidate, player, draws)
      this.#keepKeyframe()
      return events
    }
  }

  snapshot(): Snapshot {
    const machine = this.#machine
    return new Moment(
      machine.rules,
      this.seed,
      machine.image(),
      this.#log,
      this.#keyframes,
    ) as object as Snapshot
  }

  restore(snapshot: Snapshot): void {
    const { image, log, keyframes } = Moment.open(snapshot, this.#machine.rules, this.seed)
    this.#machine.load(image)
    this.#asFirstRelease = image[Header.firstRelease] === 1
    this.#log = log
    this.#keyframes = keyframes
  }

  clone(options: SeatOption & { seed?: Seed } = {}): LoggedMatch {
    const player = this.#seatIn(options, ['seed', 'player'])
    const clone = new LoggedMatch(this.#machine.rules, this.seed, this.#asFirstRelease)
    clone.#machine.useData(this.#machine.data)
    clone.#machine.load(this.#machine.buffer.words)
    clone.#log = this.#log
    clone.#keyframes = this.#keyframes
    // The match's own generator would tell a seat what it is about to draw.
    const { seed = player === undefined ? undefined : 0 } = options
    if (seed !== undefined) clone.reseed(checkSeed(seed), player)
    return clone
  }

  /** With a seat, it also deals again what that seat cannot see. */
  reseed(seed: Seed, player?: number): void {
    reseed(this.#machine, seed, player)
    this.#log = withReseed(this.#log, seed, player)
  }

  undo(): boolean {
    if (this.steps === 0) return false
    this.#log = withoutLastStep(this.#log)
    this.#keyframes = this.#keyframes.filter(({ steps }) => steps <= this.#log.steps)
    this.#rebuild()
    return true
  }

  save(options: { note?: unknown } = {}): string {
    checkOptions(options, ['note'])
    return writeSave(this, this.#log, this.#asFirstRelease, options.note)
  }

  #origin() {
    return { seed: this.seed, asFirstRelease: this.#asFirstRelease }
  }

  #seatIn(options: SeatOption | undefined, known = ['player']): number | undefined {
    if (options === undefined) return undefined
    checkOptions(options, known)
    const { player } = options
    if (player === undefined || isSeat(player, this.players))
      return player === undefined ? player : player + 0
    throw new ConfigError('options.player', noSuchSeat(player, this.players))
  }

  /** A lone player needs no naming. */
  #viewerIn(options: SeatOption | undefined): number | undefined {
    return this.#seatIn(options) ?? (this.players === 1 ? 0 : undefined)
  }

  #judge(action: unknown, player: number, seats: readonly number[]): Candidate | Refusal {
    if (typeof action === 'string') return this.#machine.judge(action, player, seats)
    return { reason: 'unknown-action', detail: "An action is text, such as 'roll' or 'drop:3'." }
  }

  #keepKeyframe(): void {
    const { steps } = this.#machine
    if (steps % KEYFRAME_INTERVAL_STEPS !== 0) return
    this.#keyframes = withKeyframe(this.#keyframes, { steps, image: this.#machine.image() })
  }

  #recover(): void {
    try {
      this.#rebuild()
    } catch (cause) {
      const problem =
        'A step failed, and the steps before it no longer replay: the rules are not deterministic.'
      throw new Error(problem, { cause })
    }
  }

  #rebuild(): void {
    const machine = this.#machine
    withRoom(() => {
      const keyframe = this.#keyframes.at(-1)
      if (keyframe) machine.load(keyframe.image)
      else setUp(machine, this.#origin(), setupDraws(this.#log))
      catchUp(machine, this.#log, (candidate, player, draws) => {
        apply(machine, candidate, player, draws)
        this.#keepKeyframe()
      })
    })
  }
}

function checkedDraws(action: string, draws: readonly number[]): Draws {
  const fault = drawListFault(draws ?? [])
  if (fault !== undefined) throw new IllegalActionError(action, 'bad-draws', fault)
  return draws?.length ? [...draws] : undefined
}
