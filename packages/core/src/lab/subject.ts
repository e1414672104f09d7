import type { ConfigInputOf, ConfigOf, Game } from '../engine.js'
import type { Seed } from '../basics/generator.js'
import type { Rules } from '../simulator.js'

/** The options that `solve`, `simulate` and `sweep` share. */
export interface SubjectOptions<G extends Game, Progress> {
  /** Laid over the game's default, as for `createMatch`. */
  config?: ConfigInputOf<G>
  /** The default is 0. */
  seed?: Seed
  /** The most states that a solve may visit. The default is 2,000,000, or 10,000 for a real-time game. */
  maxStates?: number
  /** Called now and then while it works. What it throws stops the work. */
  onProgress?: (progress: Progress) => void
}

/** What a result was measured on. */
export interface Subject<G extends Game = Game> {
  game: { id: string; version: number }
  seed: Seed
  /** The whole config. */
  config: ConfigOf<G>
  policy: string
}

export function subjectOf<G extends Game>(rules: Rules, seed: Seed, policy: string): Subject<G> {
  const { id, version } = rules.game
  return { game: { id, version }, seed, config: JSON.parse(rules.configText) as ConfigOf<G>, policy }
}
