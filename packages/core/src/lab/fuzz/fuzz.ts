import { checkGame } from '../../engine/check-game.js'
import type { Game } from '../../engine/game.js'
import { checkFuzzOptions, type FuzzOptions, type FuzzResult } from './options.js'
import { recheck } from './recheck.js'
import { subjectOf } from './trial.js'

/**
 * Plays many matches, checking the invariants and the engine's laws, and shrinks the first line that breaks one.
 * Rejects with a `ConfigError` for a bad option or config, and with a `SaveError` for a bad `save`.
 */
export async function fuzz<G extends Game>(game: G, options?: NoInfer<FuzzOptions<G>>): Promise<FuzzResult>
export async function fuzz(game: Game, options: FuzzOptions = {}): Promise<FuzzResult> {
  checkGame(game)
  checkFuzzOptions(options)
  const subject = subjectOf(game, options.invariants)
  if (options.save !== undefined) return recheck(subject, options.save)
  // Imported here, so that the rest of the Lab never loads fast-check.
  const { search } = await import('./search.js')
  return search(subject, options)
}
