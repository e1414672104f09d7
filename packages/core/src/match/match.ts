import type { Choice } from '../kernel/move.js'
import type { SeenEntity } from '../kernel/owners.js'
import type { Question } from '../schema/ask.js'
import type { GameEvent } from '../schema/event.js'
import type { ActionOf, ConfigOf, DataOf, EventOf, Game, GameStateOf, ViewOf } from '../schema/game.js'
import type { Seed } from '../basics/generator.js'
import type { ReadonlyWorld, Status } from '../schema/world.js'

declare const opaque: unique symbol

/** A moment of a match. It restores any number of times, into any match of the same game, config and first seed. */
export interface Snapshot {
  readonly [opaque]: true
}

/** Names a seat, from 0. With several seats, `{ player: undefined }` is a spectator. */
export interface SeatOption {
  readonly player?: number
}

/** One step of a match's history. Of another seat's secret move or answer, `action` is the name alone. */
export interface PlayedStep<Event extends GameEvent = GameEvent> {
  action: string
  player: number
  events: Event[]
}

/** One playing of a game. Without type arguments it is a match of any game; see also {@link MatchOf}. */
export interface Match<
  Action extends string = string,
  Event extends GameEvent = GameEvent,
  View = unknown,
  Config = unknown,
  Data = unknown,
  State = unknown,
> {
  readonly game: Game
  /** The seed that the match began with. */
  readonly seed: Seed
  /** The whole config, frozen. */
  readonly config: Config
  /** How many seats there are. */
  readonly players: number
  /** The seats that may move now, in any order. Empty exactly when the match is over. */
  readonly toAct: number[]
  readonly status: Status
  /** A number for each seat, once the match is over. */
  readonly payoffs: number[] | undefined
  /** How many steps have been played. */
  readonly steps: number
  /** The game's `score`, or 0 if it has none. */
  readonly score: number
  /** The game's `stage`, if it has one. */
  readonly stage: string | number | undefined
  /** The true state, secrets included, as it is at each moment. */
  readonly world: ReadonlyWorld<Config, Data, State>
  /** By move, then by argument, then the game's `actions`. Here and below, the default seat is the first of `toAct`. */
  legalActions(options?: SeatOption): Action[]
  /** Why `step` would refuse an action, or `undefined` if it is legal. */
  refusal(action: string, options?: SeatOption): string | undefined
  /** What a seat has been asked, while a move waits for its answer. */
  question(options?: SeatOption): Question | undefined
  /** For a menu: the moves, or after a move's name and first arguments, the values of its next. None out of turn. */
  choices(chosen?: readonly Choice['value'][], options?: SeatOption): Choice[]
  /**
   * Applies an action and returns all its events. `draws` forces the step's first draws, each as the index of its choice.
   * After an `IllegalActionError` or a `SystemError` the match is as it was.
   */
  step(action: Action, options?: SeatOption & { draws?: readonly number[] }): Event[]
  /** What a seat may know, as fresh plain JSON. With several seats and none named, what a spectator may. */
  view(options?: SeatOption): View
  /** The entities, without what is secret from that seat or a spectator. */
  entities(options?: SeatOption): SeenEntity[]
  /** The steps so far, as that seat or a spectator may know them. It plays the match again to make their events. */
  history(options?: SeatOption): PlayedStep<Event>[]
  /** 64 bits for the whole state, the generator included. The same on every JS engine, within a release. */
  hash(): string
  snapshot(): Snapshot
  /** Returns to a snapshot exactly: the future, `save()` and `undo()` are as they were then. */
  restore(snapshot: Snapshot): void
  /**
   * An independent match. With `seed` its future draws are new. With `player` so is all that is secret from that seat: such
   * a copy begins where it was dealt, and cannot be undone past that.
   */
  clone(options?: SeatOption & { seed?: Seed }): Match<Action, Event, View, Config, Data, State>
  /** Goes back one step, generator included. Returns `false` at the start. */
  undo(): boolean
  /** JSON text for `loadMatch`, which is also the replay. `note` is any JSON to keep with it; `readSave` returns it. */
  save(options?: { note?: unknown }): string
}

/** A match of one game, such as `MatchOf<typeof newMoon>`. */
export type MatchOf<G extends Game> = Match<
  ActionOf<G>,
  EventOf<G>,
  ViewOf<G>,
  ConfigOf<G>,
  DataOf<G>,
  GameStateOf<G>
>
