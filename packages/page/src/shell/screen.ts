import type { ActionOf, ConfigInputOf, Entity, EventOf, Game, MatchOf, SeatOf, Seed } from '@orrery/core'
import type { Sound } from './sound.js'

/** How a game is drawn. */
export interface ScreenDefinition<G extends Game = Game> {
  /** A CSS `background` for the page, behind the toolbar and the screen. */
  readonly background?: string
  /**
   * For a real-time game: the page draws the card at the start, in a pause and at the end, with the game's
   * `display.about` and the best score. It tells how to play by `keys` or by `touch`, whichever the device has.
   */
  readonly card?: { readonly keys?: string; readonly touch?: string }
  /** Loads what `mount` needs, each time that the game is opened. Every screen will lie in `viewport`. */
  prepare?(viewport: HTMLElement): Promise<unknown>
  /** Builds the screen for one match. A restart, or any other match, mounts a new one. */
  mount(host: ScreenHost<G>): Screen<G>
}

/** One match on the screen. */
export interface Screen<G extends Game = Game> {
  /** Draws the match as it is now: at once, and with nothing left from another moment. Also called after `mount`. */
  show(): void
  /** Animates a step that has just been played, by a person, a bot or the Lab. Without it, `show` is called. */
  play?(step: PlayedStep<G>): void
  /** `host.pausedBy` has changed. */
  pauseChanged?(): void
  /** Where an entity is drawn, in CSS pixels from the top left of `host.element`. */
  boundsOf?(entity: Entity): { x: number; y: number; width: number; height: number } | undefined
  /** Where a point of the game's world is drawn, in the same pixels. The Lab's hit boxes need it. */
  toElement?(point: { x: number; y: number }): { x: number; y: number }
}

/** A step with all its events. What one seat may know of it is in `match.history({ player })`. */
export interface PlayedStep<G extends Game = Game> {
  readonly action: ActionOf<G>
  readonly player: number
  readonly events: readonly EventOf<G>[]
}

/** A screen shows its own pause card only for the player: the Lab needs to see the scene. */
export type Pauser = 'player' | 'lab'

/** `opened` is a fresh game from the menu or a link, `stored` one that was in progress. */
export type MatchOrigin = 'opened' | 'restarted' | 'stored' | 'lab'

/** What the shell lends a screen. All that hangs on `element` or `signal` ends with the screen. */
export interface ScreenHost<G extends Game = Game> {
  readonly match: MatchOf<G>
  /** All that one player, or with `undefined` a spectator, may know and do. A screen that uses only this can show no secret. */
  seat(player: number | undefined): SeatOf<G>
  /** Whether the people who share the device know, or once knew, different things. */
  readonly keepsSecrets: boolean
  readonly isLabOpen: boolean
  readonly origin: MatchOrigin
  /** The screen's own element. It fills the page beside the toolbar and the Lab, and is a CSS size container. */
  readonly element: HTMLElement
  /** Aborts when the screen ends. */
  readonly signal: AbortSignal
  readonly reducedMotion: boolean
  /** Only a real-time game pauses. It begins paused, unless it was restarted. */
  readonly pausedBy: Pauser | undefined
  /** The best score from before this match, if there is one. */
  readonly bestScore: number | undefined
  /** The highest `stage` that a match has reached without help, if the game's stages are numbers. */
  readonly furthestStage: number | undefined
  /** Whether this match has ended with a score that is the new best. */
  readonly isNewBest: boolean
  /** Ids that outlast the match. `add` returns `false`, and keeps nothing, if the match has had help. */
  readonly achievements: { has(id: string): boolean; add(id: string): boolean }
  /** By seat: the policy that plays it, or `null` for a person. It is kept with the browser. */
  readonly bots: readonly (string | null)[]
  /** Whether the page has a worker for bots to think in. */
  readonly canSeatBots: boolean
  /** Seats the bots, and then calls `show`. It asks first if a person could then see a secret. */
  setBots(policies: readonly (string | null)[]): void
  /** Keeps the bots of a turn-based game waiting, as while the screen tells the rules. */
  holdBots(isHeld: boolean): void
  /**
   * Plays an action, by default for the first person who is to act. Returns the reason if it is refused. A fault in the
   * rules becomes a notice, and the reason `the-rules-failed`.
   */
  step(action: ActionOf<G>, options?: { player?: number }): string | undefined
  /** Takes back a person's last step. It asks first if that would cost a best score. */
  undo(): void
  setPaused(paused: boolean): void
  /** A new match, by default with a new seed. In mid-game it asks first. The keys of `config` replace this match's. */
  restart(options?: { config?: ConfigInputOf<G>; seed?: Seed; bots?: readonly (string | null)[] }): void
  playSound(sound: Sound): void
  /** Tells screen readers. */
  announce(text: string): void
  /** Shows a message that the player can dismiss. */
  notify(text: string): void
}
