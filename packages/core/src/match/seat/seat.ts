import type { SeenEntity } from '../../kernel/owners.js'
import type { Question } from '../../schema/ask.js'
import type { GameEvent } from '../../schema/event.js'
import type { ActionOf, EventOf, Game, ViewOf } from '../../schema/game.js'
import type { Argument } from '../../schema/move.js'
import type { Status } from '../../schema/world.js'
import type { PlayedStep } from '../match.js'
import type { Look } from './look.js'
import type { Offer } from './offers.js'
import type { ToldStep } from './story.js'

/** All that a player holds: what one seat may know, and a way to act. The match may be here or far away. */
export interface Seat<Action extends string = string, Event extends GameEvent = GameEvent, View = unknown> {
  /** From 0, or `undefined` for a spectator. */
  readonly player: number | undefined
  readonly players: number
  readonly toAct: number[]
  readonly status: Status
  readonly payoffs: number[] | undefined
  readonly steps: number
  /** Only in a game for one that has a `score`. */
  readonly score: number | undefined
  /** The game's `display`, worked out for this match. */
  readonly look: Look
  view(): View
  entities(): SeenEntity[]
  legalActions(): Action[]
  /** As `match.choices`, with where each lies on the table. */
  choices(chosen?: readonly Argument[]): Offer[]
  question(): Question | undefined
  history(): PlayedStep<Event>[]
  /** The history with each action in parts, and the cards that moved. It leaves out the first `from` steps. */
  story(from?: number): ToldStep<Event>[]
  /** Resolves when the step is stored and the seat shows it. If it is refused, the error has a `reason`. */
  step(action: Action): Promise<void>
  /** Calls the listener whenever the seat shows something new. Returns the function that ends the calls. */
  subscribe(listener: () => void): () => void
  /** Ends its listeners, and refuses any further step. */
  close(): void
}

/** A seat at one game, such as `SeatOf<typeof newMoon>`. */
export type SeatOf<G extends Game> = Seat<ActionOf<G>, EventOf<G>, ViewOf<G>>

export const SEAT_CLOSED = 'seat-closed'
