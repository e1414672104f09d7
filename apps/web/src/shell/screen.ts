import type { ActionOf, ConfigInputOf, Entity, EventOf, Game, MatchOf, Seed } from '@orrery/core'
import type { Stage } from '@orrery/pixi'
import type { Container } from 'pixi.js'
import type { EmojiArt } from './emoji.ts'
import type { Sound } from './sound.ts'
import type { Tweens } from './tweens.ts'

/** What the `index.ts` of a game's folder exports as its default. */
export interface ScreenDefinition<G extends Game = Game> {
  readonly game: G
  /** The folder's `.emoji` list. Its pictures and the font are ready before `mount` runs. */
  readonly emoji: EmojiArt
  /** A CSS `background` for the page, behind the toolbar and the transparent canvas. */
  readonly background: string
  /** Builds the screen for one match. A restart, or another match from the Lab, mounts a new one. */
  mount(host: ScreenHost<G>): Screen<G>
}

/** One match on the screen. */
export interface Screen<G extends Game = Game> {
  /** Draws the match as it is now: at once, and with nothing left from another moment. Also called after `mount`. */
  show(): void
  /** Animates a step that has just been played, by the player or by the Lab. */
  play(step: PlayedStep<G>): void
  /** `host.pausedBy` has changed. */
  pauseChanged?(): void
  /** Where an entity is drawn, in CSS pixels from the top left of `host.element`. */
  boundsOf?(entity: Entity): Bounds | undefined
  /** Where a point of the game's world is drawn, in the same pixels. The Lab's hit boxes need it. */
  toElement?(point: { x: number; y: number }): { x: number; y: number }
}

export interface PlayedStep<G extends Game = Game> {
  readonly action: ActionOf<G>
  readonly events: readonly EventOf<G>[]
}

export interface Bounds {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** A screen shows its own pause card only for the player: the Lab needs to see the scene. */
export type Pauser = 'player' | 'lab'

/** `opened` is a fresh game from the menu or a link, `stored` one that was in progress. */
export type MatchOrigin = 'opened' | 'restarted' | 'stored' | 'lab'

/** What the shell lends a screen. All that hangs on `element`, `scene`, `tweens` or `signal` ends with the screen. */
export interface ScreenHost<G extends Game = Game> {
  readonly match: MatchOf<G>
  readonly origin: MatchOrigin
  /** Shared by all screens. Its `width` and `height` are those of `element`. */
  readonly stage: Stage
  /** For display objects. It is destroyed with its children, but their textures are not. */
  readonly scene: Container
  /** For DOM. It lies exactly over the canvas, and is a CSS size container. */
  readonly element: HTMLElement
  /** Aborts when the screen ends. */
  readonly signal: AbortSignal
  readonly tweens: Tweens
  readonly reducedMotion: boolean
  /** Only a real-time game pauses. It begins paused, unless it was restarted. */
  readonly pausedBy: Pauser | undefined
  /** The best score from before this match, if there is one. */
  readonly bestScore: number | undefined
  /** Whether this match has ended with a score that is the new best. */
  readonly isNewBest: boolean
  /** Ids that outlast the match. A match that the Lab has touched adds none. */
  readonly achievements: { has(id: string): boolean; add(id: string): void }
  /** Steps the match, calls the screen's `play`, tells the Lab and saves. Returns the reason if it is refused. */
  step(action: ActionOf<G>): string | undefined
  setPaused(paused: boolean): void
  /** A new match, by default with a new seed. The keys of `config` replace those of this match's config. */
  restart(options?: { config?: ConfigInputOf<G>; seed?: Seed }): void
  playSound(sound: Sound): void
  /** Tells screen readers. */
  announce(text: string): void
  /** Shows a message that the player can dismiss. */
  notify(text: string): void
}

/** Infers the types of a screen from its game. */
export function defineScreen<G extends Game>(definition: ScreenDefinition<G>): ScreenDefinition<G> {
  return definition
}
