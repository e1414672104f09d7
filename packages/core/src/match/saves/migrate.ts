import { messageOf, quote, SaveError } from '../../basics/errors.js'
import type { Game } from '../../schema/game.js'
import { checkLog } from './read-save.js'
import type { SaveFile } from './save-file.js'

/** A save's config and log as the game's present version would have written them, and the fields that differ for it. */
export function migrate(
  game: Game,
  save: SaveFile,
): Pick<SaveFile, 'config' | 'log'> & { changed: string[] } {
  const { id, version } = save.game
  if (id !== game.id)
    throw new SaveError('wrong-game', `This save is of the game ${quote(id)}, not ${quote(game.id)}.`)
  if (version > game.version) {
    const message = `This save is of version ${version} of ${quote(id)}, which is newer than this one, ${game.version}.`
    throw new SaveError('newer-version', message)
  }
  let { config, log } = save
  const changed: string[] = []
  for (let from = version; from < game.version; from++) {
    const migration = game.migrations?.[from]
    const step = `from version ${from} to ${from + 1}`
    if (!migration) throw new SaveError('no-migration', `The game ${quote(id)} has no migration ${step}.`)
    try {
      const migrated = migration({ config, log })
      config = migrated.config ?? config
      log = migrated.log ?? log
      changed.push(...(migrated.changed ?? []))
      checkLog(log)
    } catch (cause) {
      throw new SaveError('no-migration', `The migration ${step} failed: ${messageOf(cause)}`, { cause })
    }
  }
  return { config, log, changed }
}
