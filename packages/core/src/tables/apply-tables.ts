import type * as z from 'zod'
import { ConfigError, quote } from '../basics/errors.js'
import type { FileContent } from '../basics/json-text.js'
import { isRecord, valueAt, type Path } from '../basics/json.js'
import { resolveConfig } from '../schema/config/resolve-config.js'
import { unwrap } from '../schema/config/schema-shape.js'
import type { ConfigInputOf, ConfigOf, Game } from '../engine.js'
import { placeOf, readTable, valueOfTable, type Table } from './read-table.js'
import { hasType, placedAt, shapeAt, startsWith, type Shape } from './shapes.js'

/**
 * Lays CSV files over a config, each at its path, and gives the whole config: `applyTables(game, { cards: csv })`. A row
 * is an entry of the list or record there, and a column is a key. A fault in a table is a `TableError`.
 */
export function applyTables<G extends Game>(
  game: G,
  tables: Readonly<Record<string, FileContent>>,
  { config }: { readonly config?: ConfigInputOf<G> } = {},
): ConfigOf<G> {
  if (!isRecord(tables) || ArrayBuffer.isView(tables)) {
    throw new TypeError(`Tables go by their path, as in { cards: csv }, not as ${quote(tables)}.`)
  }
  const read = Object.entries(tables).map(([name, content]) => readTable([game.config], name, content))
  return layTables(game.config, read, config === undefined ? {} : config) as ConfigOf<G>
}

export function layTables(schema: z.ZodType, tables: readonly Table[], given: unknown): unknown {
  // Inner paths last, so that they are laid over the outer ones.
  const read = tables.toSorted((a, b) => a.target.path.length - b.target.path.length)
  // Only the whole is checked: the config may name a card that only a table has.
  const input = isRecord(given)
    ? read.reduce<unknown>((laid, table) => lay(table, [schema], table.target.path, laid), given)
    : given
  return resolveConfig(schema, input, (path, problem) => {
    const table = read.findLast(({ target }) => startsWith(path, target.path))
    if (table === undefined) throw new ConfigError(path.join('.'), problem)
    const place = placeOf(table, path)
    const inside = path.slice(table.target.path.length + (place.row === undefined ? 0 : 1)).join('.')
    if (place.column !== undefined)
      return table.fail(problem.replace(/^is missing/, 'it is empty, and has no default'), place)
    return table.fail(inside === '' ? problem : `${quote(inside)}: ${problem}`, place)
  })
}

/** As in a config file, objects with fixed keys merge, and a list or a record replaces the default's. */
function lay(table: Table, shape: Shape, [key, ...rest]: Path, given: unknown, inherited?: unknown): unknown {
  if (key === undefined) return merged(shape, given, valueOfTable(table))
  const fallback = inherited ?? unwrap(shape[0]).defaulted?.defaultValue
  const isObject = hasType(shape, 'object')
  const holder = isObject ? given : (given ?? fallback)
  if (typeof key === 'number' && valueAt(holder, [key]) === undefined)
    table.fail(`the list on its path has no entry ${key}.`)
  const inner = lay(
    table,
    shapeAt(shape, [key]),
    rest,
    valueAt(holder, [key]),
    isObject ? valueAt(fallback, [key]) : undefined,
  )
  return placedAt(holder, [key], inner)
}

function merged(shape: Shape, given: unknown, own: unknown): unknown {
  if (!hasType(shape, 'object') || !isRecord(given) || !isRecord(own)) return own
  const changed = Object.entries(own).filter(([, value]) => value !== undefined)
  return changed.reduce<unknown>(
    (laid, [key, value]) =>
      placedAt(laid, [key], merged(shapeAt(shape, [key]), valueAt(given, [key]), value)),
    given,
  )
}
