import { extname } from 'node:path'
import { optionsOf, seatState, type Match } from '@orrery/core'
import { botsOffered } from './bots.js'

/** What the page says of a game before there is a room. */
export function describe({ game, config }: Pick<Match, 'game' | 'config'>) {
  const { title, about, rules = [], options: featured } = game.display ?? {}
  const options = optionsOf({ game, config }, featured ?? Object.keys(config as object))
  return {
    id: game.id,
    title,
    about,
    rules,
    options,
    areOptionsFeatured: featured !== undefined,
    bots: botsOffered(game),
  }
}

/**
 * By the path under which it is served, each picture of a face that is a file on this machine, as
 * `new URL('./king.png', import.meta.url)` gives. The match must be of the server's own config, or a player could name any file.
 */
export function picturesOf(match: Match): Record<string, string> {
  const files = new Set<string>()
  JSON.stringify(seatState(match, undefined).look, (key, value: unknown) => {
    if (key === 'image' && typeof value === 'string' && value.startsWith('file:')) files.add(value)
    return value
  })
  return Object.fromEntries(Array.from(files, (file, at) => [`pictures/${at}${extname(file)}`, file]))
}
