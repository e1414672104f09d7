import { ConfigError } from '../../basics/errors.js'
import { completeGame } from '../check-game.js'
import type { ConfigOf, Game } from '../game.js'
import { decodeText, locate, parseJson, type FileContent, type JsonFault } from '../../basics/json-text.js'
import { limits } from '../../basics/limits.js'
import { resolveConfig } from './resolve-config.js'

/**
 * Reads a config file and gives the whole config; `'{}'` gives the default. Comments, trailing commas, a byte order
 * mark and UTF-16 are accepted. A `ConfigError` from here has a `position`.
 */
export function parseConfig<G extends Game>(game: G, content: FileContent): ConfigOf<G> {
  const text = decodeText(content, limits.configLength, failToRead)
  const config = resolveConfig(completeGame(game).config, parseJson(text, failToRead), (path, problem) => {
    throw new ConfigError(path.join('.'), problem, locate(text, path))
  })
  return config as ConfigOf<G>
}

function failToRead({ path = [], problem, position }: JsonFault): never {
  throw new ConfigError(path.join('.'), problem, position)
}
