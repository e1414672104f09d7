import { ConfigError } from '../../basics/errors.js'
import { decodeText, parseJson, type JsonFault } from '../../basics/json-text.js'
import { limits } from '../../basics/limits.js'
import type { Game, TrainedBot } from '../../engine.js'
import { playoutsIn } from '../../lab/policies.js'
import { checkBot, misfitOf } from '../../lab/train/bot-file.js'
import { rulesFor } from '../../simulator.js'
import { CommandError, inFile } from '../explain-error.js'
import { botFileIn } from '../flags.js'
import { readInput } from './read-input.js'

/** A bot that plays this game under this config. Results call it by its file. */
export async function readBot(path: string, game: Game, config: unknown): Promise<TrainedBot> {
  const content = await readInput(path, limits.botLength)
  const fail = ({ problem, position }: JsonFault): never => {
    throw new ConfigError('bot', problem, position)
  }
  const bot = inFile(path, () =>
    checkBot(parseJson(decodeText(content, limits.botLength, fail), fail), 'bot'),
  )
  const misfit = misfitOf(bot, rulesFor(game, config))
  if (misfit !== undefined) throw new CommandError(`${path}: ${misfit}`)
  return { ...bot, name: path }
}

/** A policy as the Lab takes it, in plain data: `bot.json` and `mcts:200+bot.json` have their bot read. */
export async function readPolicy(name: string, game: Game, config: unknown): Promise<unknown> {
  const file = botFileIn(name)
  if (file === undefined) return name
  const bot = await readBot(file, game, config)
  return file === name
    ? bot
    : { playouts: playoutsIn(name.slice(0, -file.length - 1), '--policy'), playout: bot }
}
