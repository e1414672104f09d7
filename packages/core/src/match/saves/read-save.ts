import { quote, SaveError } from '../../basics/errors.js'
import { drawListFault } from '../../kernel/forced-draws.js'
import { decodeText, parseJson, type FileContent, type JsonFault } from '../../basics/json-text.js'
import { isCount, isRecord } from '../../basics/json.js'
import { grouped, limits } from '../../basics/limits.js'
import { TODAY } from '../../schema/edition.js'
import { STATUSES } from '../../schema/world.js'
import type { LogEntry } from '../../schema/migration.js'
import { unpackLog } from './packed-log.js'
import { checksumOf, type SaveFile } from './save-file.js'

/** Checks a save and gives its content without playing it: to learn which game it is for, say. Throws a `SaveError`. */
export function readSave(content: FileContent): SaveFile {
  // A save wraps its config and its note in one more level.
  const file = parseJson(decodeText(content, limits.saveLength, failToRead), failToRead, limits.nesting + 2)
  if (!isRecord(file) || !isCount(file.format, 1)) {
    throw new SaveError('damaged', 'This is not an Orrery save: it has no "format" number.')
  }
  if (file.format > TODAY.format) {
    const message = `This save has format ${file.format}, but this release reads up to ${TODAY.format}. Update Orrery.`
    throw new SaveError('newer-version', message)
  }
  const { checksum, ...stored } = file
  const save = Array.isArray(stored.log) ? { ...stored, log: unpackLog(stored.log) } : stored
  checkShape(save)
  if (checksum !== checksumOf(stored)) throw damaged('its checksum does not match its content.')
  return save
}

function checkShape(save: Record<string, unknown>): asserts save is Record<string, unknown> & SaveFile {
  const { game, seed, config, log, position, result } = save
  const wellFormed = {
    game: isRecord(game) && typeof game.id === 'string' && isCount(game.version, 1),
    seed: isSeed(seed),
    config: isRecord(config),
    log: Array.isArray(log),
    position: position === undefined || (isRecord(position) && isCount(position.steps, 0)),
    result:
      isRecord(result) &&
      STATUSES.some((status) => status === result.status) &&
      (typeof result.score === 'number' || result.score === null) &&
      isCount(result.steps, 0) &&
      (result.payoffs === undefined || Array.isArray(result.payoffs)) &&
      (result.fields === undefined || isRecord(result.fields)),
  }
  for (const [key, holds] of Object.entries(wellFormed))
    if (!holds) throw damaged(`its "${key}" is missing or malformed.`)
  const steps = checkLog(log as unknown[]) + ((position as SaveFile['position'])?.steps ?? 0)
  if (steps !== (result as SaveFile['result']).steps)
    throw damaged('its log and its result differ in length.')
}

/** Returns how many steps it holds. */
export function checkLog(log: readonly unknown[]): number {
  let steps = 0
  for (const [at, entry] of log.entries()) {
    if (!isLogEntry(entry, at)) throw damaged(`entry ${at + 1} of its log is malformed.`)
    if (entry[0] === 'run') steps += entry[2]
    if (entry[0] === 'forced') steps++
  }
  if (steps > limits.saveSteps) {
    throw new SaveError(
      'too-large',
      `This save has more steps than the limit of ${grouped(limits.saveSteps)}.`,
    )
  }
  return steps
}

function isLogEntry(entry: unknown, at: number): entry is LogEntry {
  if (!Array.isArray(entry)) return false
  const [tag, first, second] = entry as unknown[]
  const maySeat = (length: number) =>
    entry.length === length || (entry.length === length + 1 && isCount(entry[length], 0))
  if (tag === 'setup') return entry.length === 2 && at === 0 && drawListFault(first) === undefined
  if (tag === 'reseed') return maySeat(2) && isSeed(first)
  if (!maySeat(3) || typeof first !== 'string') return false
  return tag === 'run' ? isCount(second, 1) : tag === 'forced' && drawListFault(second) === undefined
}

function isSeed(value: unknown): boolean {
  return typeof value === 'string' ? value.length <= limits.seedLength : Number.isSafeInteger(value)
}

function damaged(problem: string): SaveError {
  return new SaveError('damaged', `This save is damaged: ${problem}`)
}

function failToRead({ problem, path, position, pastLimit }: JsonFault): never {
  if (pastLimit) throw new SaveError('too-large', `This save is too large: ${problem}`)
  const key = path ? `${quote(path.join('.'))}, ` : ''
  throw damaged(
    position ? `${problem.slice(0, -1)} (${key}line ${position.line}, column ${position.column}).` : problem,
  )
}
