import type { Seed } from '../basics/generator.js'

/**
 * One entry of a save's log. `setup` can only stand first. A step names its `player` in a game for several, and a `reseed` with
 * one also redeals for that seat.
 */
export type LogEntry =
  | readonly [tag: 'run', action: string, times: number, player?: number]
  | readonly [tag: 'forced', action: string, draws: readonly number[], player?: number]
  | readonly [tag: 'reseed', seed: Seed, player?: number]
  | readonly [tag: 'setup', draws: readonly number[]]

/** Turns the parts of a save from one version of a game into those of the next. A part left out stays as it was. */
export type Migration = (save: { config: Record<string, unknown>; log: readonly LogEntry[] }) => {
  config?: Record<string, unknown>
  log?: readonly LogEntry[]
  /** Fields that are meant to hold other values now, such as `'state.turn'` or `'Health.max'`. */
  changed?: readonly string[]
}
