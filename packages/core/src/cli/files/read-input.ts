import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { parseConfig, type Game } from '../../engine.js'
import { grouped, limits } from '../../basics/limits.js'
import { ConfigError } from '../../basics/errors.js'
import { decodeText, parseJson, type JsonFault } from '../../basics/json-text.js'
import { CommandError, explainError, inFile } from '../explain-error.js'
import type { ConfigFlags, GameFlags } from '../flags.js'
import { fileError } from './file-error.js'

const MOST_BYTES_PER_CHARACTER = 3

/** A file's bytes. One that is too large for `maxLength` characters in any encoding is refused unread. */
export async function readInput(path: string, maxLength: number): Promise<Uint8Array> {
  const maxBytes = maxLength * MOST_BYTES_PER_CHARACTER
  try {
    if ((await stat(path)).size <= maxBytes) {
      // A pipe has no size, so the reading has a bound of its own.
      const bytes = await buffer(createReadStream(path, { end: maxBytes }))
      if (bytes.length <= maxBytes) return bytes
    }
  } catch (error) {
    throw fileError('read', path, error)
  }
  throw new CommandError(`${path}: it is longer than the limit of ${grouped(maxLength)} characters.`)
}

/** The files that `readConfig` reads, which no output may replace. */
export function configFiles({ config, table = {} }: ConfigFlags): string[] {
  return [config ?? [], Object.values(table)].flat()
}

/** The whole config: the tables laid over the file, and that over the game's default. */
export async function readConfig(
  game: Game,
  { config, table }: ConfigFlags,
): Promise<Record<string, unknown>> {
  const content = config === undefined ? '{}' : await readInput(config, limits.configLength)
  const source = config ?? "The game's default config"
  if (table === undefined) return inFile(source, () => parseConfig(game, content) as Record<string, unknown>)

  const { applyTables, TableError } = await import('../../tables/index.js')
  const tables: [string, Uint8Array][] = []
  for (const [path, file] of Object.entries(table))
    tables.push([path, await readInput(file, limits.configLength)])
  try {
    const given = parseJson(decodeText(content, limits.configLength, failToRead), failToRead)
    return applyTables(game, Object.fromEntries(tables), { config: given }) as Record<string, unknown>
  } catch (error) {
    throw new CommandError(
      `${error instanceof TableError ? table[error.table] : source}: ${explainError(error)}`,
    )
  }
}

export function failToRead({ path = [], problem, position }: JsonFault): never {
  throw new ConfigError(path.join('.'), problem, position)
}

/** What the flags say of how runs are played, as the Lab's options. */
export function runOptions({ seed, maxSteps, maxStates, maximize, minimize, tolerance }: GameFlags) {
  return { seed, maxSteps, maxStates, maximize, minimize, tolerance }
}
