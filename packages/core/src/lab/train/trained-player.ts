import { ConfigError } from '../../basics/errors.js'
import type { Chance, TrainedBot } from '../../engine.js'
import type { Candidate, Rules, Simulator } from '../../simulator.js'
import type { Ban } from '../bots/ban.js'
import { learntIn, misfitOf } from './bot-file.js'
import { Brain, optionsOf } from './brain.js'

/** It learns by trying moves, and plays far more surely than that. Moves that it holds equal stay mixed. */
const SHARPNESS = 4
const SHARPNESS_OF_WANDERING = 0.3
/** A search should also look at what the bot doubts. */
const GUESSES = { sharpness: 0.25, doubt: 0.4 }

const players = new WeakMap<TrainedBot, WeakMap<Rules, TrainedPlayer>>()

/** A bot is read once for each game and config. One that does not fit them is refused. */
export function trainedPlayer(bot: TrainedBot, rules: Rules, path = 'bot'): TrainedPlayer {
  let player = players.get(bot)?.get(rules)
  if (player === undefined) {
    const misfit = misfitOf(bot, rules)
    if (misfit !== undefined) throw new ConfigError(path, misfit)
    player = new TrainedPlayer(bot, rules)
    players.set(bot, (players.get(bot) ?? new WeakMap()).set(rules, player))
  }
  return player
}

class TrainedPlayer {
  private readonly brain: Brain

  constructor(bot: TrainedBot, rules: Rules) {
    this.brain = new Brain(rules)
    this.brain.know(learntIn(bot, this.brain.observer.names))
  }

  /** `slips` is how often it passes over its best move. */
  choose(simulator: Simulator, player: number, chance: Chance, slips: number, ban?: Ban): Candidate {
    const { brain } = this
    const options = optionsOf(simulator, player, chance, ban)
    if (options.length === 1) return options[0]
    brain.weigh(simulator, player, options, SHARPNESS)
    if (slips > 0 && chance.weighted([1 - slips, slips]) === 1) {
      const scores = brain.scores.subarray(0, options.length)
      options.splice(scores.indexOf(Math.max(...scores)), 1)
      brain.weigh(simulator, player, options, SHARPNESS)
    }
    return options[brain.draw(options.length, chance)]
  }

  /** For playouts in which no luck makes one differ from the next. */
  wander(simulator: Simulator, player: number, chance: Chance, ban: Ban | undefined): Candidate {
    const options = optionsOf(simulator, player, chance, ban)
    this.brain.weigh(simulator, player, options, SHARPNESS_OF_WANDERING)
    return options[this.brain.draw(options.length, chance)]
  }

  guesses(simulator: Simulator, player: number, chance: Chance, ban: Ban | undefined) {
    const moves = optionsOf(simulator, player, chance, ban)
    this.brain.weigh(simulator, player, moves, GUESSES.sharpness)
    return {
      moves,
      shares: moves.map(
        (_, at) => (1 - GUESSES.doubt) * this.brain.chances[at] + GUESSES.doubt / moves.length,
      ),
    }
  }
}
