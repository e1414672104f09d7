import { checkOptions } from '../basics/check-options.js'
import type { ConfigInputOf, Game } from '../schema/game.js'
import { checkSeed, type Seed } from '../basics/generator.js'
import { LoggedMatch } from './logged-match.js'
import type { Match, MatchOf } from './match.js'
import { rulesFor } from '../kernel/rules.js'

/** What {@link createMatch} takes. */
export interface MatchOptions<G extends Game = Game> {
  /** The default is 0. */
  seed?: Seed
  /** Laid over the game's default: objects with fixed keys merge; arrays and records replace. */
  config?: ConfigInputOf<G>
  /** Forces the first draws of setup, each as the index of its choice. */
  draws?: readonly number[]
}

/** Starts a match. Throws a `ConfigError` for a bad seed or config. */
export function createMatch<G extends Game>(game: G, options: NoInfer<MatchOptions<G>> = {}): MatchOf<G> {
  checkOptions(options, ['seed', 'config', 'draws'])
  const { seed = 0, config, draws } = options
  const match: Match = LoggedMatch.begin(rulesFor(game, config), checkSeed(seed), draws)
  return match as MatchOf<G>
}
