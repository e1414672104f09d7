import type { Seed } from '../basics/generator.js'
import type { Question } from './ask.js'
import type { Status } from './world.js'

type Seat = { readonly player?: number }

declare const opaque: unique symbol

/** What a simulator's `save` gives. It never changes, and fits any simulator of the same game and config. */
export interface SimulatorState {
  readonly [opaque]: true
}

/** A game with no log and no events, for searches and learners. A call that throws leaves it as it was. */
export interface SimulatorOf<Action extends string = string, View = unknown> {
  readonly players: number
  readonly toAct: number[]
  readonly status: Status
  readonly payoffs: number[] | undefined
  readonly steps: number
  readonly score: number
  /** The name of each number that `observe` gives. */
  readonly inputs: readonly string[]
  /**
   * The actions by number: those that the game declares, and those that seeded random play meets. An action that `mask`
   * is the first to meet joins the end, so a number never changes.
   */
  readonly actions: readonly Action[]
  /** Begins a new match. The default is the simulator's own seed. */
  start(seed?: Seed): void
  /** Here and below, the default seat is the first of `toAct`. */
  legalActions(options?: Seat): Action[]
  question(options?: Seat): Question | undefined
  apply(action: Action, options?: Seat): void
  /** Each state that an action can lead to, once, with how likely it is. With no action, those of setup. Nothing is played. */
  outcomes(action?: Action, options?: Seat): { chance: number; state: SimulatorState }[]
  /** What a seat may know. With several seats and none named, what a spectator may. */
  view(options?: Seat): View
  /** What a seat knows, as the numbers from which `train` learns. There are always as many as `inputs`. */
  observe(player?: number): Float32Array
  /** For each of `actions`, 1 if the seat may play it now. */
  mask(player?: number): Uint8Array
  save(): SimulatorState
  /** The generator comes with a state, so {@link redeal} before a playout. */
  load(state: SimulatorState): void
  /** 64 bits for the true state, without the generator, the step count and the tallies. */
  key(): string
  /** Makes future draws new, and deals again all that is secret from the seat. */
  redeal(options: Seat & { readonly seed: Seed }): void
}
