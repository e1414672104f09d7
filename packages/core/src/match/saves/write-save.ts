import { checkJson } from '../../schema/config/check-json.js'
import { throwConfigError } from '../../schema/config/resolve-config.js'
import { SaveError } from '../../basics/errors.js'
import { grouped, limits } from '../../basics/limits.js'
import { entriesAfter, setupDraws, type Log } from '../log.js'
import type { Match } from '../match.js'
import type { LogEntry } from '../../schema/migration.js'
import { packLog } from './packed-log.js'
import { checksumOf, FIRST_FORMAT, SAVE_FORMAT, storedScore, type SaveFile } from './save-file.js'

/** Refuses to write what could not be read back. */
export function writeSave(
  match: Pick<Match, 'game' | 'seed' | 'config' | 'players' | 'status' | 'score' | 'steps'>,
  log: Log,
  asFirstRelease: boolean,
  note: unknown,
): string {
  const { game, seed, status, score, steps } = match
  if (steps > limits.saveSteps) throw tooLarge(`${grouped(limits.saveSteps)} steps`)
  checkJson({ note }, throwConfigError)
  const content: SaveFile = {
    format: asFirstRelease ? FIRST_FORMAT : SAVE_FORMAT,
    game: { id: game.id, version: game.version },
    seed,
    config: match.config as SaveFile['config'],
    log: entriesOf(log, match.players),
    result: { status, score: storedScore(score), steps },
    note: note === undefined ? undefined : JSON.parse(JSON.stringify(note)),
  }
  const packs = game.ticksPerSecond !== undefined && game.moves !== undefined && !asFirstRelease
  const stored = packs ? { ...content, log: packLog(content.log) } : content
  const text = JSON.stringify({ ...stored, checksum: checksumOf(stored) })
  if (text.length > limits.saveLength) throw tooLarge(`${grouped(limits.saveLength)} characters`)
  return text
}

function tooLarge(limit: string): SaveError {
  return new SaveError('too-large', `This match is too long to save: the limit is ${limit}.`)
}

function entriesOf(log: Log, players: number): LogEntry[] {
  const entries = entriesAfter(log, 0).map(
    ({ previous, steps, candidate, player, draws, reseed }): LogEntry => {
      if (candidate === undefined)
        return player === undefined ? ['reseed', reseed!] : ['reseed', reseed!, player]
      const seat: [number?] = players > 1 ? [player] : []
      return draws
        ? ['forced', candidate.name, draws, ...seat]
        : ['run', candidate.name, steps - previous!.steps, ...seat]
    },
  )
  const draws = setupDraws(log)
  return draws ? [['setup', draws], ...entries] : entries
}
