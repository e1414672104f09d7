import type { Game } from '../../engine.js'
import type { WithPolicy } from '../policies.js'
import { checkListener } from '../progress.js'
import { workAlone } from '../rounds.js'
import type { TuneOptions, TuneResult } from './options.js'
import { TunePlan } from './tune-plan.js'

/**
 * Finds a config that meets the targets, and changes as little as it can: few values, each by a small part of its range.
 * The search is guided by a model, so on a rugged game it can miss a config that exists.
 */
export function tune<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<TuneOptions<G>, G, Name>,
): TuneResult<G> {
  return workAlone(new TunePlan(game, options as TuneOptions<G>), checkListener(options.onProgress))
}
