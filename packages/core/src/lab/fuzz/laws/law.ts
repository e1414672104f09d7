import type { Game, GameEvent } from '../../../engine.js'
import { stepForcing, type Candidate, type Image, type Simulator } from '../../../simulator.js'
import type { Start, Trail } from '../line.js'

/** A match just after a step, or after setup. */
export interface Scene {
  readonly simulator: Simulator
  readonly start: Start
  readonly trail: Trail | undefined
  /** The seats that are to act. */
  readonly seats: readonly number[]
  /** The step just played, if there is one, with its events and the state before it. */
  readonly candidate: Candidate | undefined
  readonly events: readonly GameEvent[]
  readonly before: Image
  view(player: number): unknown
  /** Whether a seat's view is already known to hold no NaN. */
  isViewClean(player: number): boolean
  /** Plays the line again from its setup, visits each of its scenes, and gives the other simulator that did so. */
  replay(visit: ((scene: Scene) => void) | undefined, game?: Game): Simulator
}

/** What holds for every game. */
export interface Law {
  readonly name: string
  /** At every step, at some, or only at the end of some lines. */
  readonly when: 'always' | 'sampled' | 'last'
  /** Whether it compares two playings, which a game that is not deterministic passes now and then by luck. */
  readonly byComparison?: boolean
  /** Gives what is wrong, if anything, and leaves the state as it was. */
  readonly check: (scene: Scene) => string | undefined
}

// The laws that show in play, with no check of their own.
export const NO_RULE_THROWS = 'no rule throws'
export const EVERY_RULE_RETURNS = 'no rule loops for ever'
export const POLICIES_PLAY_LEGALLY = 'a policy picks a legal action'

/** Lets `look` leave the simulator in any state. */
export function aside<Result>(simulator: Simulator, look: (now: Image) => Result): Result {
  const now = simulator.image()
  try {
    return look(now)
  } finally {
    simulator.load(now)
  }
}

/** Plays a scene's step once more. */
export function stepAgain({ simulator, before, candidate, trail }: Scene, from = before): void {
  simulator.load(from)
  stepForcing(simulator, candidate!, trail!.player, trail!.draws)
}
