import { ConfigError, messageOf, SystemError } from '../../basics/errors.js'
import type { Game, GameEvent } from '../../engine.js'
import {
  Candidate,
  checkingColumns,
  ForcedDraws,
  reseed,
  rulesFor,
  setUp,
  Simulator,
  type DrawScript,
  type Image,
  type Rules,
} from '../../simulator.js'
import { PolicyError } from '../policies.js'
import { Broken, checkInvariants, narrowed, type Checks } from './checks.js'
import type { Breach } from './failure.js'
import {
  EVERY_RULE_RETURNS,
  NO_RULE_THROWS,
  POLICIES_PLAY_LEGALLY,
  type Law,
  type Scene,
} from './laws/law.js'
import { movesOf, type Move, type Start, type Trail } from './line.js'
import type { Player } from './player.js'
import { Views } from './views.js'

/** Primes, so that the samples do not fall in with a game's own rhythm. */
export function sampleInterval({ ticksPerSecond }: Game): number {
  return ticksPerSecond ? 61 : 7
}

/** How long a rule may work before it counts as endless. */
const PATIENCE_MS = 2000
const NEVER_RETURNED = 'A rule did not return. Look for a loop whose end may never come.'
const AS_IT_FALLS = {}
const NOT_SET_UP = { status: 'playing', score: 0, steps: 0 } as const

/** A point of a run, to go on from. */
export interface Moment {
  readonly start: Start
  readonly rules: Rules
  readonly trail: Trail | undefined
  readonly image: Image
}

/** Plays one match after another on the simulator, and checks each step. A check that fails throws: see {@link attempt}. */
export class Run implements Scene {
  checks: Checks
  simulator!: Simulator
  start!: Start
  trail: Trail | undefined
  candidate: Candidate | undefined
  events: GameEvent[] = []
  before!: Image
  seats: readonly number[] = []
  /** Called after setup and after each step, before they are checked. */
  onStep: (() => void) | undefined
  /** Sees the draws of setup and of steps, and must decide none. */
  watcher: DrawScript | undefined
  /** By seat, for the present state. */
  private views: unknown[] = []
  private cleanView: unknown
  private readonly viewer = new Views()
  /** Whether the last move has begun but not ended, or setup if there is no move. */
  private unfinished = false
  private readonly laws: Record<Law['when'], Law[]>
  private simulators = new WeakMap<Rules, Simulator>()

  constructor(checks: Checks) {
    this.checks = checks
    const due = (...times: Law['when'][]) => checks.laws.filter(({ when }) => times.includes(when))
    this.laws = { always: due('always'), sampled: due('always', 'sampled'), last: [...checks.laws] }
  }

  /** Gives the breach, if the play breaks anything. An error that comes from no rule, such as a `ConfigError`, passes through. */
  attempt(play: () => void, patienceMs = PATIENCE_MS): Breach | undefined {
    const { finishes } = this.checks
    if (finishes === undefined) return this.breachIn(play)
    let breach: Breach | undefined
    let tries = 0
    const work = () => {
      if (tries++ > 0) this.forgetStoppedPlay()
      breach = this.breachIn(play)
    }
    if (finishes(work, patienceMs)) return breach

    this.forgetStoppedPlay()
    const line = { start: this.start, moves: movesOf(this.trail) }
    const before = new Run({ ...narrowed(this.checks, undefined), blind: true })
    if (line.moves.length > 0) {
      before.begin(line.start)
      before.follow(line.moves.slice(0, -1))
    }
    const result = line.moves.length > 0 ? before.result() : NOT_SET_UP
    return { invariant: EVERY_RULE_RETURNS, message: NEVER_RETURNED, ...line, result }
  }

  begin(start: Start, sampled = true): void {
    this.enter(start, rulesFor(this.checks.game, start.config, start.edition), undefined)
    this.unfinished = true
    this.checks.pulse?.()
    const { seed, draws } = start
    const { simulator, watcher } = this
    let fault: string | undefined
    if (watcher) simulator.start(seed, watcher)
    else fault = setUp(simulator, seed, draws)
    if (fault !== undefined) throw new ConfigError('draws', fault)
    this.arrive()
    this.check(sampled ? 'sampled' : 'always')
    if (simulator.rules.players === 1 && !this.checks.blind) this.view(0)
  }

  /** It writes over `spare` if that fits. */
  moment(spare?: Image): Moment {
    const { start, trail, simulator } = this
    return { start, trail, rules: simulator.rules, image: simulator.image(spare) }
  }

  resume({ start, rules, trail, image }: Moment): void {
    this.enter(start, rules, trail)
    this.simulator.load(image)
    this.seats = this.simulator.toAct()
  }

  /** Plays a legal action. Gives `false`, and stays where it was, if the forced draws do not fit. */
  play(
    candidate: Candidate,
    player: number,
    sampled: boolean,
    { reseeds, draws }: Partial<Move> = AS_IT_FALLS,
  ): boolean {
    const { simulator, trail: previous } = this
    const { invariants } = this.checks
    const before = invariants.length > 0 ? this.view(player) : undefined
    this.before = simulator.image(this.before)
    const action = candidate.name
    this.trail = { action, player, previous, mark: undefined }
    if (reseeds || draws) this.trail = { ...this.trail, reseeds, draws }
    this.candidate = candidate
    this.unfinished = true
    this.checks.pulse?.()
    this.events = []
    const forced = draws && new ForcedDraws(draws)
    simulator.step(candidate, player, forced ?? this.watcher, this.events, this.before)
    if (forced?.fault() !== undefined) {
      simulator.load(this.before)
      this.enter(this.start, simulator.rules, previous)
      return false
    }
    this.arrive()
    this.check(sampled ? 'sampled' : 'always')
    if (this.checks.blind) return true
    const after = this.view(player)
    if (invariants.length === 0) return true
    simulator.look((world) => {
      const { state, config } = world
      checkInvariants(invariants, {
        before,
        action,
        events: this.events,
        after,
        config,
        world,
        state,
        player,
      })
    })
    return true
  }

  /** Lets a player make a move, for one of the seats that are to act. Gives `false` if that seat has none. */
  playOn(player: Player, sampled: boolean): boolean {
    const seat = player.seatAmong(this.seats)
    let candidate: Candidate | undefined
    try {
      candidate = player.choose(this, seat)
    } finally {
      // A policy that has no legal action to pick is not the one at fault.
      if (candidate === undefined) this.check('sampled')
    }
    return candidate !== undefined && this.play(candidate, seat, sampled)
  }

  /**
   * Plays moves as they stand, and stops at the first that is not legal. If it is to `skim`, it passes over such a move,
   * and gives one to whichever seat is to act, so that an edited line still gets somewhere.
   */
  follow(moves: readonly Move[], { skim = false, everyStep = false } = {}): void {
    const interval = sampleInterval(this.checks.game)
    for (let at = 0; at < moves.length && this.seats.length > 0; at++) {
      const move = moves[at]
      for (const [seed, seat] of move.reseeds ?? []) {
        reseed(this.simulator, seed, seat)
        this.views = []
      }
      let { player = this.seats[0] } = move
      if (skim && !this.seats.includes(player)) player = this.seats[0]
      const candidate = this.simulator.judge(move.action, player, this.seats)
      const sampled = everyStep || at === moves.length - 1 || this.simulator.steps % interval === 0
      const played = candidate instanceof Candidate && this.play(candidate, player, sampled, move)
      if (!played && !skim) return
    }
  }

  /** Checks the laws that are due at such a time. */
  check(when: Law['when']): void {
    for (const { name, check } of this.laws[when]) {
      let message: string | undefined
      try {
        message = check(this)
      } catch (error) {
        if (error instanceof Broken || error instanceof SystemError) throw error
        throw new Broken(name, messageOf(error))
      }
      if (message !== undefined) throw new Broken(name, message)
    }
  }

  view(player: number): unknown {
    if (this.views[player] === undefined) {
      this.views[player] = this.viewer.take(this.simulator, player)
      this.cleanView = this.viewer.isClean ? this.views[player] : undefined
    }
    return this.views[player]
  }

  isViewClean(player: number): boolean {
    return this.view(player) === this.cleanView
  }

  get viewSize(): number {
    return this.viewer.size
  }

  /** Whether what is running decides how a match goes: not a view, an invariant or a policy. */
  get isInRule(): boolean {
    return this.unfinished || this.simulator?.isJudging
  }

  replay(visit: ((scene: Scene) => void) | undefined, game = this.checks.game): Simulator {
    const again = new Run({ ...narrowed(this.checks, undefined), game, blind: true })
    again.onStep = () => visit?.(again)
    again.begin(this.start)
    again.follow(movesOf(this.trail))
    return again.simulator
  }

  private breachIn(play: () => void): Breach | undefined {
    try {
      play()
      return undefined
    } catch (error) {
      this.watcher = undefined
      if (!(error instanceof Broken || error instanceof SystemError || error instanceof PolicyError))
        throw error
      const unnamed = error instanceof PolicyError ? POLICIES_PLAY_LEGALLY : NO_RULE_THROWS
      const invariant = error instanceof Broken ? error.invariant : unnamed
      const line = { start: this.start, moves: movesOf(this.trail) }
      return { invariant, message: messageOf(error), ...line, result: this.result() }
    }
  }

  /** Play that was stopped from outside may have left its simulator, and the tables of its game, half written. */
  private forgetStoppedPlay(): void {
    this.checks = { ...this.checks, game: { ...this.checks.game } }
    this.simulators = new WeakMap()
    this.watcher = undefined
  }

  private enter(start: Start, rules: Rules, trail: Trail | undefined): void {
    this.simulator = this.simulators.get(rules) ?? this.newSimulator(rules)
    this.start = start
    this.trail = trail
    this.candidate = undefined
    this.events = []
    this.views = []
    this.unfinished = false
  }

  private newSimulator(rules: Rules): Simulator {
    const simulator = new Simulator(
      rules,
      this.checks.checksColumns ? { checkColumn: checkingColumns } : undefined,
    )
    this.simulators.set(rules, simulator)
    return simulator
  }

  private arrive(): void {
    this.unfinished = false
    this.views = []
    this.seats = this.simulator.toAct()
    this.onStep?.()
  }

  result(): Breach['result'] {
    const { simulator } = this
    if (this.unfinished && this.trail === undefined) return NOT_SET_UP
    const { status, steps } = simulator
    try {
      return { status, score: simulator.score(), steps }
    } catch {
      return { status, score: NaN, steps }
    }
  }
}
