import { checkOptions } from '../../basics/check-options.js'
import { ConfigError, IllegalActionError, quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import type { Chance, Match, PolicyContext, Searching, TrainedBot } from '../../engine.js'
import { actorIn, simulatorOf, type Seated } from '../../simulator.js'
import { checkPolicy } from '../policies.js'
import { checkTotal, type GoalOptions } from '../solve/goal.js'
import { Chooser } from './chooser.js'

const OPTIONS = ['policy', 'chance', 'player', 'maximize', 'minimize']

/** To make a chooser takes longer than most moves do. One that has searched is not kept, since it holds its tree. */
const idleChoosers = new WeakMap<object, Chooser | undefined>()

/**
 * The action that a policy would play now for `player`, by default the first that is to act. `mcts` plays for the
 * seat's payoff, or for `maximize` or `minimize`. The match is not changed.
 */
export function chooseAction<Action extends string, View = unknown, Config = unknown>(
  match: Match<Action> & { view(): View; readonly config: Config },
  options: GoalOptions & {
    policy:
      | string
      | TrainedBot
      | NoInfer<(context: PolicyContext<Action, View, Config> & Seated & Searching<Action, View>) => Action>
    chance: Chance
    player?: number
  },
): Action {
  if (!hasMethod(match, 'legalActions'))
    throw new ConfigError('match', `must be a match, not ${quote(match)}.`)
  checkOptions(options, OPTIONS)
  const { chance } = options
  const player = actorIn(options, match.players, OPTIONS) ?? match.toAct[0]
  if (!hasMethod(chance, 'pick')) {
    throw new ConfigError('options.chance', `must be what createChance gives, not ${quote(chance)}.`)
  }
  const chosen = checkPolicy(match.game, options.policy)
  if (chosen.kind === 'optimal') {
    throw new ConfigError(
      'options.policy',
      '"optimal" needs a solver: use createSolver(game).odds(match).best.',
    )
  }
  if (!match.toAct.includes(player))
    throw new IllegalActionError(chosen.name, match.status === 'playing' ? 'not-your-turn' : 'match-over')
  const simulator = simulatorOf(match)
  const total = checkTotal(simulator.rules, options)
  const kept = idleChoosers.get(match)
  const chooser =
    kept?.turn.chance === chance && total === undefined
      ? kept
      : new Chooser(simulator, chance, total, (seat) => match.history({ player: seat }))
  chooser.turn.copiesViews = true
  // The policy may call this too.
  idleChoosers.set(match, undefined)
  const { name } = chooser.choose(chosen, player)
  if (total === undefined && chooser.playouts === 0) idleChoosers.set(match, chooser)
  return name as Action
}

function hasMethod(value: unknown, name: string): boolean {
  return isRecord(value) && typeof value[name] === 'function'
}
