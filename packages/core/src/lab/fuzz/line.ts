import type { Seed } from '../../engine.js'
import type { Edition } from '../../simulator.js'

/** One step of a line. Only a line read from a save has reseeds and forced draws. */
export interface Move {
  readonly action: string
  /** Without it, the first seat that is to act. */
  readonly player?: number
  /** Applied just before the step. One with a seat also deals again what that seat cannot see. */
  readonly reseeds?: readonly (readonly [seed: Seed, player?: number])[]
  readonly draws?: readonly number[]
}

/** All that it takes to start a match. */
export interface Start {
  readonly seed: Seed
  readonly config: unknown
  readonly draws?: readonly number[]
  readonly edition?: Edition
}

/** All that it takes to play a match again. */
export interface Line {
  readonly start: Start
  readonly moves: readonly Move[]
}

/** The last move of a line, linked to those before it, so that lines share their beginnings. */
export interface Trail extends Move {
  readonly player: number
  readonly previous: Trail | undefined
  /** For whoever walks many lines, and must not count a shared move twice. */
  mark: object | undefined
}

/** Oldest first, the moves that follow `since`, or all of them. */
export function movesOf(last: Trail | undefined, since?: Trail): Trail[] {
  const moves: Trail[] = []
  for (let move = last; move !== undefined && move !== since; move = move.previous) moves.push(move)
  return moves.reverse()
}

/** The stretches of one action, each from its first move up to the first of the next. */
export function* stretchesOf(
  moves: readonly Move[],
): Generator<{ action: string; from: number; to: number }> {
  for (let from = 0, to = 1; to <= moves.length; to++) {
    if (moves.at(to)?.action === moves[from].action) continue
    yield { action: moves[from].action, from, to }
    from = to
  }
}
