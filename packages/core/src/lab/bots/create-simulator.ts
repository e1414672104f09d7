import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, IllegalActionError, quote } from '../../basics/errors.js'
import { checkSeed } from '../../basics/generator.js'
import type { ActionOf, ConfigInputOf, Game, Match, Seed, Status, ViewOf } from '../../engine.js'
import {
  Candidate,
  isSeat,
  noSuchSeat,
  rulesFor,
  Simulator,
  withRoom,
  type Rules,
  type StateImage,
} from '../../simulator.js'

type Seat = { readonly player?: number }

declare const opaque: unique symbol

/** What {@link GameSimulator.save} gives. It never changes, and fits any simulator of the same game and config. */
export interface SimulatorState {
  readonly [opaque]: true
}

class SavedState implements SimulatorState {
  declare readonly [opaque]: true
  readonly #content: { rules: Rules; data: Simulator['data']; image: StateImage }

  constructor(simulator: Simulator) {
    this.#content = { rules: simulator.rules, data: simulator.data, image: simulator.image() }
  }

  static load(state: SavedState, into: Simulator): void {
    const { rules, data, image } = state.#content
    if (rules.game !== into.rules.game || rules.configText !== into.rules.configText)
      throw new ConfigError('state', 'it was saved from another game or config.')
    into.useData(data)
    into.load(image)
  }
}

/** A game with no log and no events, for searches and learners. A call that throws leaves it as it was. */
export interface GameSimulator<G extends Game = Game> {
  readonly players: number
  readonly toAct: number[]
  readonly status: Status
  readonly payoffs: number[] | undefined
  readonly steps: number
  readonly score: number
  /** Begins a new match. The default is the simulator's own seed. */
  start(seed?: Seed): void
  /** Here and below, the default seat is the first of `toAct`. */
  legalActions(options?: Seat): ActionOf<G>[]
  apply(action: ActionOf<G>, options?: Seat): void
  /** Each state that an action can lead to, once, with how likely it is. With no action, those of setup. Nothing is played. */
  outcomes(action?: ActionOf<G>, options?: Seat): { chance: number; state: SimulatorState }[]
  /** What a seat may know. With several seats and none named, what a spectator may. */
  view(options?: Seat): ViewOf<G>
  save(): SimulatorState
  /** Takes on a saved state, or that of a match. The generator comes with it, so {@link redeal} before a playout. */
  load(state: SimulatorState | Match): void
  /** 64 bits for the true state, without the generator, the step count and the tallies. */
  key(): string
  /** Makes future draws new, and deals again all that is secret from the seat. */
  redeal(options: Seat & { readonly seed: Seed }): void
}

/** A simulator that stands at the start of a match. */
export function createSimulator<G extends Game>(
  game: G,
  options: NoInfer<{ config?: ConfigInputOf<G>; seed?: Seed }> = {},
): GameSimulator<G> {
  checkOptions(options, ['config', 'seed'])
  const { config, seed = 0 } = options
  const guarded = new GuardedSimulator(new Simulator(rulesFor(game, config), checkSeed(seed)))
  guarded.start()
  return guarded as object as GameSimulator<G>
}

class GuardedSimulator implements GameSimulator {
  readonly #simulator: Simulator
  /** The state before the change that is being made. */
  #before = new Int32Array(0)

  constructor(simulator: Simulator) {
    this.#simulator = simulator
  }

  get players(): number {
    return this.#simulator.rules.players
  }

  get toAct(): number[] {
    return this.#simulator.toAct().slice()
  }

  get status(): Status {
    return this.#simulator.status
  }

  get payoffs(): number[] | undefined {
    return this.#simulator.payoffs()
  }

  get steps(): number {
    return this.#simulator.steps
  }

  get score(): number {
    return this.#simulator.score()
  }

  start(seed = this.#simulator.seed): void {
    checkSeed(seed)
    this.#change(() => this.#simulator.start(seed))
  }

  legalActions(options?: Seat): string[] {
    return this.#simulator.legalActions(this.#seatIn(options))
  }

  apply(action: string, options?: Seat): void {
    const player = this.#seatIn(options) ?? this.#firstToAct()
    const move = this.#judge(action, player)
    this.#change(() => this.#simulator.step(move, player))
  }

  outcomes(action?: string, options?: Seat): { chance: number; state: SimulatorState }[] {
    const simulator = this.#simulator
    const player = this.#seatIn(options) ?? this.#firstToAct()
    const move = action === undefined ? undefined : this.#judge(action, player)
    const before = this.save()
    const byHash = new Map<string, { chance: number; state: SimulatorState }>()
    try {
      simulator.outcomes(simulator.image(), move, player, (chance) => {
        const hash = simulator.hash()
        if (!byHash.has(hash)) byHash.set(hash, { chance: 0, state: this.save() })
        byHash.get(hash)!.chance += chance
      })
      simulator.lastLook()
    } finally {
      this.load(before)
    }
    return [...byHash.values()]
  }

  view(options?: Seat): unknown {
    return this.#simulator.view(this.#seatIn(options) ?? (this.players === 1 ? 0 : undefined))
  }

  save(): SimulatorState {
    return new SavedState(this.#simulator)
  }

  load(state: SimulatorState | Match): void {
    if (state instanceof SavedState) SavedState.load(state, this.#simulator)
    else if (typeof (state as Match)?.legalActions === 'function') this.#simulator.adopt(state)
    else throw new ConfigError('state', `must be what save() gave, or a match, not ${quote(state)}.`)
  }

  key(): string {
    const [first, second] = this.#simulator.key()
    return (first >>> 0).toString(16).padStart(8, '0') + (second >>> 0).toString(16).padStart(8, '0')
  }

  redeal(options: Seat & { readonly seed: Seed }): void {
    const player = this.#seatIn(options ?? {}, ['player', 'seed']) ?? this.#firstToAct()
    const seed = checkSeed(options?.seed)
    this.#change(() => this.#simulator.redealer(player).deal(seed))
  }

  #firstToAct(): number {
    return this.#simulator.toAct().at(0) ?? 0
  }

  #seatIn(options: Seat | undefined, known = ['player']): number | undefined {
    if (options === undefined) return undefined
    checkOptions(options, known)
    if (options.player === undefined || isSeat(options.player, this.players)) return options.player
    throw new ConfigError('options.player', noSuchSeat(options.player, this.players))
  }

  #judge(action: unknown, player: number): Candidate {
    if (typeof action !== 'string') throw new IllegalActionError(String(action), 'unknown-action')
    const verdict = this.#simulator.judge(action, player)
    if (verdict instanceof Candidate) return verdict
    throw new IllegalActionError(action, verdict.reason, verdict.detail)
  }

  #change(change: () => void): void {
    const simulator = this.#simulator
    const { data, buffer } = simulator
    if (this.#before.length !== buffer.words.length) this.#before = new Int32Array(buffer.words.length)
    this.#before.set(buffer.words)
    withRoom(() => {
      try {
        change()
        if (!simulator.playing) simulator.checkValues()
      } catch (error) {
        simulator.useData(data)
        simulator.load(this.#before)
        throw error
      }
    })
  }
}
