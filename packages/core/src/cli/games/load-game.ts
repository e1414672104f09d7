import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { checkGame } from '../../simulator.js'
import { didYouMean } from '../../basics/did-you-mean.js'
import { quote } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { isRecord } from '../../basics/json.js'
import { CommandError, explainError } from '../explain-error.js'
import { fileError } from '../files/file-error.js'
import { mainWatch } from '../watch/main-watch.js'
import { shippedGames, shippedIds } from './shipped-games.js'
import type { Sources } from './sources.js'

const MODULE_NAME = /\.[cm]?[jt]s$/

const sourcesByGame = new WeakMap<Game, Sources>()

/** A shipped game has none besides Orrery. */
export function sourcesOf(game: Game): Sources {
  return sourcesByGame.get(game) ?? new Map()
}

/** `name` is the id of a shipped game, or the path of a module whose default export is a game. */
export async function loadGame(name: string): Promise<Game> {
  const loadShipped = shippedGames.get(name)
  if (loadShipped) return loadShipped()
  if (!MODULE_NAME.test(name)) {
    throw new CommandError(
      `There is no game ${quote(name)}.${didYouMean(name, shippedGames.keys())} ` +
        `A game is one of ${shippedIds}, or the path of a .js, .mjs, .cjs or .ts module.`,
    )
  }
  await stat(name).catch((error: unknown) => {
    throw fileError('read', name, error)
  })
  mainWatch.start()
  const { importModule } = await import('./import-module.js')
  try {
    const { loaded, sources } = await importModule(resolve(name))
    const game = defaultExport(loaded)
    checkGame(game)
    sourcesByGame.set(game, sources)
    return game
  } catch (error) {
    throw new CommandError(`Cannot load ${name}: ${explainError(error)}`)
  }
}

function defaultExport(module: unknown): unknown {
  if (isRecord(module)) {
    // CommonJS that was compiled from `export default` has one more layer, and `module.exports = …` may have none.
    const found = isRecord(module.default) ? (module.default.default ?? module.default) : module.default
    if (found === undefined && isLikeAGame(module)) return module
    // CommonJS gives its named exports as the default one.
    const holdsAGame = isRecord(found) && !isLikeAGame(found) && Object.values(found).some(isLikeAGame)
    if (found !== undefined && !holdsAGame) return found
  }
  throw new CommandError(
    'it has no default export. Write `export default defineGame({ … })`, or `module.exports = …` in CommonJS.',
  )
}

function isLikeAGame(value: unknown): boolean {
  return isRecord(value) && 'id' in value && 'version' in value
}
