import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, quote } from '../../basics/errors.js'
import { checkSeed } from '../../basics/generator.js'
import type { ActionOf, ConfigInputOf, Game, Match, Question, Seed, ViewOf } from '../../engine.js'
import {
  Redealer,
  rulesFor,
  actorIn,
  NO_SEAT,
  Readout,
  Simulator,
  simulatorOf,
  type Image,
  type Rules,
  Observer,
  type SimulatorOf,
  type SimulatorState,
} from '../../simulator.js'
import { checkValues } from '../audit.js'
import { Outcomes } from '../outcomes.js'
import { NumberedActions } from './numbered-actions.js'

type Seat = { readonly player?: number }

const savedStates = new WeakMap<object, { rules: Rules; image: Image }>()
const observers = new WeakMap<Rules, Observer>()

/** A game with no log and no events, for searches and learners. A call that throws leaves it as it was. */
export interface GameSimulator<G extends Game = Game> extends SimulatorOf<ActionOf<G>, ViewOf<G>> {
  /** Takes on a saved state, or that of a match. The generator comes with it, so `redeal` before a playout. */
  load(state: SimulatorState | Match): void
}

/** A simulator that stands at the start of a match. */
export function createSimulator<G extends Game>(
  game: G,
  options: NoInfer<{ config?: ConfigInputOf<G>; seed?: Seed }> = {},
): GameSimulator<G> {
  checkOptions(options, ['config', 'seed'])
  const { config, seed = 0 } = options
  const simulator = new Simulator(rulesFor(game, config))
  simulator.start(checkSeed(seed))
  return new GuardedSimulator(simulator, seed) as object as GameSimulator<G>
}

/** A simulator of its own at the same moment, which holds nothing that the seat may not know. */
export function redealtFor(position: Simulator, player: number, seed: Seed): GameSimulator {
  const simulator = new Simulator(position.rules)
  simulator.copy(position)
  new Redealer(simulator, player).deal(seed)
  return new GuardedSimulator(simulator, seed)
}

export let insideOf: (simulator: SimulatorOf) => Simulator

class GuardedSimulator extends Readout implements GameSimulator {
  readonly #simulator: Simulator
  readonly #seed: Seed
  #outcomes: Outcomes | undefined = undefined
  #numbered: NumberedActions | undefined = undefined

  static {
    insideOf = (simulator) => (simulator as GuardedSimulator).#simulator
  }

  constructor(simulator: Simulator, seed: Seed) {
    super(simulator)
    this.#simulator = simulator
    this.#seed = seed
  }

  get inputs(): readonly string[] {
    return [...this.#observer().names]
  }

  get actions(): readonly string[] {
    return this.#numbers().names
  }

  start(seed = this.#seed): void {
    checkSeed(seed)
    this.#orBack(() => this.#simulator.start(seed))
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

  observe(player?: number): Float32Array {
    const observer = this.#observer()
    observer.read(this.#simulator, this.#mover(player === undefined ? undefined : { player }))
    const numbers = new Float32Array(observer.names.length)
    for (let at = 0; at < observer.count; at++) numbers[observer.inputs[at]] += observer.values[at]
    return numbers
  }

  mask(player?: number): Uint8Array {
    return this.#numbers().mask(this.legalActions(player === undefined ? undefined : { player }))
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

  #observer(): Observer {
    const { rules } = this.#simulator
    if (!observers.has(rules)) observers.set(rules, new Observer(rules))
    return observers.get(rules)!
  }

  #numbers(): NumberedActions {
    return (this.#numbered ??= new NumberedActions(this.#simulator.rules))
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
