import type { SaveFile } from '@orrery/core'

// A room is one log of these, as JSON. Users keep them, so a change here needs a migration in schema.ts.

/** Who holds a seat. With a `key` and a `bot`, the bot stands in until the person returns. */
export interface Chair {
  readonly name?: string
  /** The hash of the seat's token. */
  readonly key?: string
  readonly bot?: string
  readonly wantsRematch?: boolean
}

/** Begins a match. It holds all of the room, so nothing before it need be read. */
export interface MatchEntry {
  readonly type: 'match'
  readonly game: SaveFile['game']
  /** The match as it begins. */
  readonly save: string
  readonly steps: number
  readonly toAct: readonly number[]
  readonly chairs: readonly Chair[]
  /** What the room laid over the server's config. */
  readonly options: Readonly<Record<string, unknown>>
  readonly clockSeconds?: number
  /** It is the match before it, migrated to a newer version of the game. */
  readonly continues?: boolean
}

export interface ChairEntry {
  readonly type: 'chair'
  readonly seat: number
  readonly chair: Chair
}

export interface StepEntry {
  readonly type: 'step'
  readonly player: number
  readonly action: string
  /** The generator is seeded anew before each step, so that no study of past draws tells the next. */
  readonly seed: string
  /** Of the request, by which a step that is sent again is known. A bot's step has none. */
  readonly id?: string
  readonly toAct: readonly number[]
  /** Where the step led. Its `fields` are only those that changed. */
  readonly result: SaveFile['result']
}

export type Entry = MatchEntry | ChairEntry | StepEntry

/** An entry with its place in its room's log, from 0. */
export interface Placed {
  readonly at: number
  readonly entry: Entry
}

export function isTaken({ key, bot }: Chair): boolean {
  return key !== undefined || bot !== undefined
}
