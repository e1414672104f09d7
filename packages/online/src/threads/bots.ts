import { ConfigError, createChance, type Game, type Match } from '@orrery/core'
import { explainError, playoutsOf } from '@orrery/core/host'
import { chooseAction, policyNames } from '@orrery/core/lab'
import type { Limits } from '../limits.js'
import { OnlineError } from '../online-error.js'

const USUAL_SEARCH = 'mcts:100'

/** The one place that says which policies a room may have. It throws an `OnlineError` for any other. `trial` is nobody's match. */
export function checkBot(trial: Match, policy: string, limits: Limits): void {
  let playouts: number
  try {
    playouts = playoutsOf(trial, policy)
  } catch (error) {
    throw error instanceof ConfigError ? new OnlineError('bad-bot', `No such bot: ${error.problem}`) : error
  }
  if (playouts === Infinity)
    throw new OnlineError('too-costly', `"${policy}" would have to solve the game. Try ${USUAL_SEARCH}.`)
  if (playouts > limits.playouts)
    throw new OnlineError('too-costly', `A bot may use ${limits.playouts} playouts a move, not ${playouts}.`)
  try {
    // The Lab refuses to search a game whose secrets it cannot deal again.
    if (playouts > 0 && trial.status === 'playing')
      chooseAction(trial, { policy: 'mcts:1', chance: createChance(0) })
  } catch (error) {
    throw new OnlineError('bad-bot', `A search cannot play this game. ${explainError(error)}`)
  }
}

/** The game's trained bot and its own policies first, then a search, then `random`. */
export function botsOffered(game: Game): string[] {
  const own = policyNames(game).filter((name) => !['random', 'mcts', 'optimal', 'bot'].includes(name))
  return [...(game.bot ? ['fair', 'easy', 'hard'] : []), ...own, USUAL_SEARCH, 'random']
}

/** The first of those that can play this config. */
export function standIn(trial: Match, limits: Limits): string {
  return botsOffered(trial.game).find((policy) => {
    try {
      checkBot(trial, policy, limits)
      return true
    } catch {
      return false
    }
  })!
}
