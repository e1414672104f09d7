import type { GameOption, SeatState } from '@orrery/core'

// What passes between a client and the server, as JSON. `at` is a place in the room's log.

/** What a new room is to be. */
export interface RoomOptions {
  /** Laid over the server's config. */
  config?: Record<string, unknown>
  /** A policy's name by seat, such as `{ 2: 'mcts:100' }`. */
  bots?: Record<number, string>
  /** After so long at one choice, a bot makes it for you. */
  clockSeconds?: number
}

/** The people and bots of a room. */
export interface RoomInfo {
  readonly seats: readonly {
    /** Of the person who holds it, if one does. */
    readonly name?: string
    /** The policy that plays it, if one does. With a `name`, it stands in until that person returns. */
    readonly bot?: string
    readonly connected: boolean
    readonly wantsRematch: boolean
  }[]
  readonly spectators: number
  /** The match starts when its seats are taken. Until then nobody is to act, and all have a spectator's view. */
  readonly started: boolean
  readonly clockSeconds?: number
}

/** What `GET game` gives. */
export interface GameInfo {
  readonly id: string
  readonly title?: string
  readonly about?: string
  readonly rules: readonly string[]
  readonly options: readonly GameOption[]
  /** Whether the game's `display.options` names them. Without those, every plain key is offered, folded away. */
  readonly areOptionsFeatured: boolean
  readonly bots: readonly string[]
  /** Where others reach the server, if not only from its own machine. */
  readonly address?: string
  readonly hasLab: boolean
}

/** A socket's first message. With a `name` it takes a free seat for its token, unless that holds one already. */
export interface Join {
  readonly type: 'join'
  readonly room: string
  readonly token?: string
  readonly name?: string
}

export type Wish =
  | { readonly type: 'step'; readonly at: number; readonly action: string }
  | { readonly type: 'bot'; readonly seat: number; readonly policy?: string }
  | { readonly type: 'rematch'; readonly at: number }
  | { readonly type: 'leave' | 'save' | 'ping' }

/** It is answered by `done` or `refused`, and is safe to send again. */
export type Request = Wish & { readonly id: string }

export type News =
  | {
      readonly type: 'whole'
      readonly at: number
      readonly match: number
      readonly room: RoomInfo
      readonly msLeft?: number
      readonly sight: SeatState
    }
  /** `done` answers the request that made the step. */
  | {
      readonly type: 'step'
      readonly at: number
      readonly msLeft?: number
      readonly done?: string
      readonly sight: SeatState
    }
  | { readonly type: 'room'; readonly room: RoomInfo }
  | { readonly type: 'done'; readonly id: string; readonly save?: string }
  /** Without an `id` it is the socket that is refused, and connecting again would not help. */
  | { readonly type: 'refused'; readonly id?: string; readonly reason: string; readonly message: string }

/** The WebSocket close code for a failure of the store or of a thread: "try again later". */
export const UNAVAILABLE = 1013
