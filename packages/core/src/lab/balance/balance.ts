import type { Game } from '../../engine.js'
import type { WithPolicy } from '../policies.js'
import { checkListener } from '../progress.js'
import { workAlone } from '../rounds.js'
import { BalancePlan } from './balance-plan.js'
import type { BalanceOptions, BalanceResult } from './options.js'

/**
 * Is the game fair, is it luck, and which move is broken? It bans each move in turn for one seat, and then forces it,
 * and plays the same seeds again: the restricted play of Jaffe et al., AIIDE 2012.
 */
export function balance<G extends Game, const Name extends string = string>(
  game: G,
  options: WithPolicy<BalanceOptions<G>, G, Name> = {},
): BalanceResult<G> {
  return workAlone(new BalancePlan(game, options as BalanceOptions<G>), checkListener(options.onProgress))
}
