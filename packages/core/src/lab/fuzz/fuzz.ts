import { createChance, type Game } from '../../engine.js'
import { completeGame } from '../../simulator.js'
import type { Watchdog } from './checks.js'
import { laws } from './laws/index.js'
import { checkFuzzOptions, isArbitrary, type FuzzOptions, type FuzzResult } from './options.js'
import { recheck } from './recheck.js'
import { search } from './search.js'

/**
 * Explores a game, checking the invariants and the engine's laws, and shrinks the first line that breaks one.
 * Rejects with a `ConfigError` for a bad option or config, and with a `SaveError` for a bad `save`.
 */
export async function fuzz<G extends Game>(game: G, options?: NoInfer<FuzzOptions<G>>): Promise<FuzzResult<G>>
export async function fuzz(game: Game, options: FuzzOptions = {}): Promise<FuzzResult> {
  checkFuzzOptions(options)
  if (options.save !== undefined || !isArbitrary(options.config)) return fuzzWatched(game, options, {})
  // Imported here, so that only an arbitrary loads fast-check.
  const { Configs } = await import('./configs.js')
  const configs = await Configs.of(options.config, createChance(options.seed ?? 0).int(0x7fff_ffff))
  return search(checksOf(game, options), options, configs)
}

/** `fuzz` for the command, which has no arbitraries, and can stop a rule that never returns. */
export function fuzzWatched(game: Game, options: FuzzOptions, watchdog: Watchdog): FuzzResult {
  checkFuzzOptions(options)
  const checks = { ...checksOf(game, options), ...watchdog }
  return options.save === undefined ? search(checks, options) : recheck(checks, options.save)
}

function checksOf(game: Game, options: FuzzOptions) {
  const whole = completeGame(game)
  const invariants = [whole.invariants ?? {}, options.invariants ?? {}].flatMap((each) =>
    Object.entries(each),
  )
  return { game: whole, invariants, laws }
}
