import { utf16fromString } from '@exodus/bytes/utf16.js'
import { utf8fromString } from '@exodus/bytes/utf8.js'
import { quote } from '../basics/errors.js'
import { encodingOf, type FileContent } from '../basics/json-text.js'
import { canonicalText, childrenOf, isRecord, valueAt, type Path } from '../basics/json.js'
import type { ConfigInputOf, Game } from '../engine.js'
import { applyTables } from './apply-tables.js'
import { guarded, textOf } from './cell-values.js'
import { KEY_HEADERS, targetOf, VALUE_HEADER, type Column, type Target } from './header.js'
import { Numbers } from './numbers.js'
import { readTable, textAt, valueOfTable, type Table } from './read-table.js'
import { pathIn, placedAt, shapeAt, startsWith } from './shapes.js'
import { csvField } from './sheet.js'
import { failureOf, TableError } from './table-error.js'

/** The list or record at a path of the config, as CSV that `applyTables` reads back to the same config. */
export function exportTable<G extends Game>(
  game: G,
  path: string,
  options: { readonly config?: ConfigInputOf<G> } = {},
): string {
  const fail = failureOf(path)
  const target = targetOf([game.config], path, fail)
  const config = applyTables(game, {}, options)
  const entries = childrenOf(valueAt(config, target.path))
  if (entries.length === 0) fail('it has no entries to write.')
  const readsBack = (csv: string) => {
    try {
      return JSON.stringify(applyTables<Game>(game, { [path]: csv }, { config })) === JSON.stringify(config)
    } catch (error) {
      if (error instanceof TableError) return false
      throw error
    }
  }
  // A column for each inner key is easiest to edit, but it cannot keep, say, the order of each row's own keys.
  for (const depth of [Infinity, 1, 0]) {
    const csv = csvOf(target, entries, depth)
    // The second is for a last entry that looks like a total.
    for (const each of [csv, `${csv}Total\n`]) if (readsBack(each)) return each
  }
  return fail('no table can hold these entries exactly. Keep them in a config file.')
}

function csvOf({ isList, entry }: Target, entries: readonly [string, unknown][], depth: number): string {
  const pathsOf = (value: unknown, path: Path): Path[] =>
    isRecord(value) && path.length < depth && Object.keys(value).length > 0
      ? childrenOf(value).flatMap(([key, child]) => pathsOf(child, [...path, key]))
      : [path]
  const own = entries.map(([, value]) => new Map(pathsOf(value, []).map((path) => [headerOf(path), path])))
  const headers = [...new Set(own.flatMap((paths) => [...paths.keys()]))]
  const numbers = new Numbers(',', [])
  const keyHeader = KEY_HEADERS.find((name) => !headers.includes(name)) ?? 'entry'
  const rows = entries.map(([key, value], row) => {
    const cellOf = (path?: Path) => (path ? textOf(valueAt(value, path), shapeAt(entry, path), numbers) : '')
    return [guarded(key), ...headers.map((header) => cellOf(own[row].get(header)))]
  })
  return [[keyHeader, ...headers.map(guarded)], ...rows]
    .map(
      (cells) =>
        `${cells
          .slice(isList ? 1 : 0)
          .map((cell) => csvField(cell, ','))
          .join()}\n`,
    )
    .join('')
}

function headerOf(path: Path): string {
  return path.length === 0 ? VALUE_HEADER : path.join('.')
}

/**
 * A table with new values, each by its whole path in the config: `{ 'cards.3.cost': 2 }`. Every other character stays,
 * and numbers keep the table's style. A key without a column gets one. Text gives text, and bytes give bytes.
 */
export function updateTable<Content extends FileContent>(
  game: Game,
  path: string,
  content: Content,
  changes: Readonly<Record<string, unknown>>,
): Content extends string ? string : Uint8Array {
  let table = readTable([game.config], path, content)
  let wanted = valueOfTable(table)
  const texts = new Map<string, Edit>()
  for (const [name, value] of Object.entries(changes)) {
    const { key, row, inside } = locate(table, name)
    if (canonicalText(valueAt(wanted, [key, ...inside])) === canonicalText(value)) continue
    wanted = placedAt(wanted, [key, ...inside], value)
    const columnOf = () => table.columns.find((column) => startsWith(inside, column.path))
    if (!columnOf()) {
      const edit = { row: table.headerRow, column: widthOf(table), text: guarded(headerOf(inside)) }
      table = readTable([game.config], path, edited(table, [edit]))
    }
    const column = columnOf()!
    const text = cellText(table, column, row, valueAt(wanted, [key, ...column.path]))
    texts.set(`${row} ${column.column}`, { row, column: column.column, text })
  }
  const text = edited(table, [...texts.values()])
  if (canonicalText(valueOfTable(readTable([game.config], path, text))) !== canonicalText(wanted)) {
    table.fail('with these changes it would be read as other values.')
  }
  return savedLike(content, text) as Content extends string ? string : Uint8Array
}

interface Edit {
  readonly row: number
  readonly column: number
  readonly text: string
}

function locate(
  { target, entries, fail }: Table,
  name: string,
): { key: string | number; row: number; inside: Path } {
  const start = (key: string | number) => `${[...target.path, key].join('.')}.`
  for (const { key, row } of entries.filter((entry) => `${name}.`.startsWith(start(entry.key)))) {
    const rest = name.slice(start(key).length)
    const inside = rest === '' ? [] : pathIn(shapeAt(target.shape, [key]), rest)
    if (inside) return { key, row, inside }
  }
  return fail(`it has no cell for ${quote(name)}.`)
}

function cellText({ sheet, target, numbers }: Table, column: Column, row: number, value: unknown): string {
  return textOf(value, shapeAt(target.entry, column.path), numbers, textAt(sheet.rows[row], column))
}

function widthOf({ sheet, headerRow }: Table): number {
  return sheet.rows.slice(headerRow).reduce((most, cells) => Math.max(most, cells.length), 0)
}

function edited({ text, sheet: { rows, separator } }: Table, edits: Edit[]): string {
  const pieces: string[] = []
  const lengths = new Map<number, number>()
  let copied = 0
  for (const { row, column, text: value } of edits.sort((a, b) => a.row - b.row || a.column - b.column)) {
    const cell = rows[row].at(column)
    const { start, end } = cell ?? { start: rows[row].at(-1)!.end, end: rows[row].at(-1)!.end }
    // A row may stop short of the column.
    const padding = cell ? '' : separator.repeat(column + 1 - (lengths.get(row) ?? rows[row].length))
    if (!cell) lengths.set(row, column + 1)
    pieces.push(text.slice(copied, start), padding, csvField(value, separator, cell && text[start] === '"'))
    copied = end
  }
  return pieces.join('') + text.slice(copied)
}

/** In the original's encoding, and with its byte order mark. */
function savedLike(original: FileContent, text: string): FileContent {
  if (typeof original === 'string') return (original.startsWith('\uFEFF') ? '\uFEFF' : '') + text
  const encoding = encodingOf(original)
  const encode = (part: string) => {
    if (encoding === 'utf-8') return utf8fromString(part)
    return encoding === 'utf-16le' ? utf16fromString(part, 'uint8-le') : utf16fromString(part, 'uint8-be')
  }
  const isMarked = encode('\uFEFF').every((byte, at) => byte === original[at])
  return encode(isMarked ? `\uFEFF${text}` : text)
}
