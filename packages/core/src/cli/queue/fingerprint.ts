import type { Game } from '../../engine.js'
import { fingerprintOf } from '../../lab/fingerprint.js'
import { rulesFor } from '../../simulator.js'
import { stampOfOrrery } from '../games/sources.js'
import type { Assignment } from '../workers/jobs.js'

/** On another machine the same sources can play otherwise: with another Orrery, or if a rule reads the environment. */
export function fingerprintFor(game: Game, { options }: Assignment): string {
  return stampOfOrrery() + fingerprintOf(rulesFor(game, options.config))
}
