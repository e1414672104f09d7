import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import { checkSeed } from '../../basics/generator.js'
import type { ActionOf, ConfigInputOf, Game, Match, Question, Seed, Status, ViewOf } from '../../engine.js'
import {
  Redealer,
  rulesFor,
  actorIn,
  NO_SEAT,
  viewerIn,
  Simulator,
  simulatorOf,
  type Image,
  type Rules,
} from '../../simulator.js'
import { checkValues } from '../audit.js'
import { Outcomes } from '../outcomes.js'

type Seat = { readonly player?: number }

declare const opaque: unique symbol

/** What {@link GameSimulator.save} gives. It never changes, and fits any simulator of the same game and config. */
export interface SimulatorState {
  readonly [opaque]: true
}

const savedStates = new WeakMap<object, { rules: Rules; image: Image }>()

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
  question(options?: Seat): Question | undefined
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
  return new GuardedSimulator(rulesFor(game, config), checkSeed(seed)) as object as GameSimulator<G>
}

class GuardedSimulator implements GameSimulator {
  readonly #simulator: Simulator
  readonly #seed: Seed
  #outcomes: Outcomes | undefined = undefined

  constructor(rules: Rules, seed: Seed) {
    this.#simulator = new Simulator(rules)
    this.#seed = seed
    this.#simulator.start(seed)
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

  start(seed = this.#seed): void {
    checkSeed(seed)
    this.#orBack(() => this.#simulator.start(seed))
  }

  legalActions(options?: Seat): string[] {
    return this.#simulator.legalActions(actorIn(options, this.players))
  }

  question(options?: Seat): Question | undefined {
    return this.#simulator.question(this.#mover(options))
  }

  apply(action: string, options?: Seat): void {
    const simulator = this.#simulator
    const seats = simulator.toAct()
    const player = actorIn(options, this.players) ?? seats.at(0) ?? 0
    simulator.step(simulator.legal(action, player, seats), player)
    if (!simulator.playing) checkValues(simulator)
  }

  outcomes(action?: string, options?: Seat): { chance: number; state: SimulatorState }[] {
    const simulator = this.#simulator
    const outcomes = (this.#outcomes ??= new Outcomes(simulator, this.#seed))
    const player = this.#mover(options)
    const move = action === undefined ? undefined : simulator.legal(action, player)
    const before = simulator.image()
    const byHash = new Map<string, { chance: number; state: SimulatorState }>()
    try {
      outcomes.walk(before, move, player, (chance) => {
        const hash = simulator.hash()
        if (!byHash.has(hash)) byHash.set(hash, { chance: 0, state: this.save() })
        byHash.get(hash)!.chance += chance
      })
      outcomes.settle()
    } finally {
      simulator.load(before)
    }
    return [...byHash.values()]
  }

  view(options?: Seat): unknown {
    return this.#simulator.view(viewerIn(options, this.players))
  }

  save(): SimulatorState {
    const state = {} as SimulatorState
    savedStates.set(state, { rules: this.#simulator.rules, image: this.#simulator.image() })
    return state
  }

  load(state: SimulatorState | Match): void {
    const saved = savedStates.get(state)
    if (saved === undefined && typeof (state as Match)?.legalActions !== 'function')
      throw new ConfigError('state', `must be what save() gave, or a match, not ${quote(state)}.`)
    if (saved === undefined) return adopt(this.#simulator, state)
    if (saved.rules.differenceFrom(this.#simulator.rules))
      throw new ConfigError('state', 'it was saved from another game or config.')
    this.#simulator.load(saved.image, saved.rules)
  }

  key(): string {
    const [first, second] = this.#simulator.key()
    return (first >>> 0).toString(16).padStart(8, '0') + (second >>> 0).toString(16).padStart(8, '0')
  }

  redeal(options: Seat & { readonly seed: Seed }): void {
    const player = this.#mover(options ?? {}, ['player', 'seed'])
    const seed = checkSeed(options?.seed)
    this.#orBack(() => new Redealer(this.#simulator, player === NO_SEAT ? undefined : player).deal(seed))
  }

  #mover(options: Seat | undefined, known?: readonly string[]): number {
    return actorIn(options, this.players, known) ?? this.#simulator.toAct().at(0) ?? 0
  }

  #orBack(change: () => void): void {
    const before = this.#simulator.image()
    try {
      change()
    } catch (error) {
      this.#simulator.load(before)
      throw error
    }
  }
}

/** Gives a simulator the present state of a match, which must have the same game and config. */
export function adopt(simulator: Simulator, match: unknown): void {
  const source = simulatorOf(match)
  const difference = source.rules.differenceFrom(simulator.rules)
  if (difference)
    throw new ConfigError(
      'match',
      difference === 'game' ? 'it is of another game.' : 'it has another config.',
    )
  simulator.copy(source)
}
