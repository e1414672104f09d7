import type { Game } from '../../engine.js'
import type { WithPolicy } from '../policies.js'
import { checkListener } from '../progress.js'
import { workAlone } from '../rounds.js'
import type { SweepOptions, SweepResult } from './options.js'
import { SweepPlan } from './sweep-plan.js'

/** Varies one or two values of the config, and solves or simulates the game at each point. */
export function sweep<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<SweepOptions<G>, G, Name>,
): SweepResult<G> {
  return workAlone(new SweepPlan(game, options as SweepOptions<G>), checkListener(options.onProgress))
}
