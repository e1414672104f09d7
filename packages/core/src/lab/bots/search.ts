import { checkCount, checkOptions } from '../../basics/check-options.js'
import type { Searching, TrainedBot, PolicyContext } from '../../engine.js'
import type { Seated } from '../../simulator.js'
import { checkPolicy, MOST_PLAYOUTS } from '../policies.js'
import { Chooser } from './chooser.js'
import { insideOf } from './create-simulator.js'

type AnyPolicy<Context> = string | TrainedBot | ((context: Context) => string)

/** What {@link search} takes. */
export interface SearchOptions<Context = never> {
  /** For each move. */
  playouts: number
  /** Plays them, and says which moves to try first. The default is `random`, which makes it `mcts`. */
  playout?: AnyPolicy<Context>
}

/** A policy: `mcts` whose playouts and first guesses follow another policy. As a name it is `mcts:200+greedy`. */
export function search<Context = PolicyContext & Seated & Searching>(
  options: SearchOptions<Context>,
): <Action extends string>(context: PolicyContext<Action> & Seated & Searching<Action>) => Action {
  checkOptions(options, ['playouts', 'playout'])
  const playouts = checkCount('playouts', options.playouts, { most: MOST_PLAYOUTS })
  const described = { playouts, playout: options.playout }
  // The Lab reads the description, so only a policy that calls this one runs the function.
  const policy = <Action extends string>(context: PolicyContext<Action> & Seated & Searching<Action>) => {
    const simulator = insideOf(context.redeal())
    const chosen = checkPolicy(simulator.rules.game, described)
    return new Chooser(simulator, context.chance).choose(chosen, context.player).name as Action
  }
  return Object.assign(policy, described)
}
