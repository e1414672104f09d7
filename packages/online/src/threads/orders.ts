import type { Limits } from '../limits.js'

// What passes between the server and a thread that runs the game's code.

export interface Setting {
  /** The path of the game's module, or the id of a shipped game. */
  readonly game: string
  /** What rooms lay their own options over. */
  readonly config: unknown
  readonly limits: Limits
  readonly patienceSeconds: number
  /** Both sides see these at once, also while the thread is stuck. */
  readonly slots: Int32Array
}

export const Slot = {
  /** The serial number of the running order, or 0. */
  running: 0,
  /** The only table whose orders still count, or 0 for all. */
  owner: 1,
} as const

/** One with the serial number 0 gets no answer. */
export type Order = readonly [serial: number, table: number, job: string, input: unknown]

export type Answer = readonly [
  serial: number,
  result: unknown,
  failure?: { readonly isRefusal: boolean; readonly reason: string; readonly message: string },
]

/** Stands for no seat, where JSON has no `undefined`. */
export const SPECTATOR = -1
