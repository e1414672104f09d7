import {
  createMatch,
  IllegalActionError,
  playEntry,
  readSave,
  SystemError,
  type Game,
  type Match,
} from '@orrery/core'
import { titled } from '../board/words.js'
import { plural } from '../lab/ui/format.js'
import { mountPage, type GameOptions, type Page } from '../shell/mount.js'

/** As `mountGame`, for rules that are being written: the stored match is played again on them as they are now. */
export function mountDraft(game: Game, { screen, config, worker }: GameOptions): Page {
  // A module that is no game is refused here, with the cause.
  createMatch(game)
  const games = [{ id: game.id, title: titled(game.id), load: async () => ({ game, screen, config }) }]
  return mountPage({ games, worker }, (save, chosen, notify) => {
    const { match, news, fault } = replayOn(game, save, chosen)
    if (news) notify(news)
    if (fault) reportError(fault)
    return match
  })
}

/** Plays a save's actions as far as they are legal, whatever version and config it was made with. */
export function replayOn(game: Game, save: string, config: unknown) {
  const { seed, log, result } = readSave(save)
  const match: Match = createMatch(game, {
    seed,
    config,
    draws: log[0]?.[0] === 'setup' ? log[0][1] : undefined,
  })
  const stopped = (why: string) =>
    `Replayed ${match.steps} of ${plural(result.steps, 'step')} on the new rules. Step ${match.steps + 1}${why}`
  try {
    for (const entry of log) {
      const player = entry[0] === 'reseed' ? entry[2] : entry[3]
      if (player !== undefined && player >= match.players)
        return { match, news: stopped(` is no longer legal: the game has no seat ${player}.`) }
      playEntry(match, entry)
    }
  } catch (error) {
    if (error instanceof IllegalActionError)
      return { match, news: stopped(`, “${error.action}”, is no longer legal: ${error.reason}.`) }
    if (error instanceof SystemError) return { match, news: stopped(' fails.'), fault: error }
    throw error
  }
  const isChanged = match.status !== result.status
  return {
    match,
    news: isChanged && `On the new rules this match is “${match.status}”. It was “${result.status}”.`,
  }
}
