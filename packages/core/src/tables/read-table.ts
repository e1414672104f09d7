import { quote } from '../basics/errors.js'
import { decodeText, type FileContent } from '../basics/json-text.js'
import type { Path } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { asText, CellFault, valueOf } from './cell-values.js'
import { findHeader, readHeader, targetOf, type Column, type Header, type Target } from './header.js'
import { Numbers } from './numbers.js'
import {
  accepts,
  hasType,
  keysOf,
  meantBy,
  optionsOf,
  placedAt,
  shapeAt,
  startsWith,
  type Shape,
} from './shapes.js'
import { parseSheet, type Cell, type Sheet } from './sheet.js'
import { withoutSummaries } from './summary-rows.js'
import { failureOf, type Fail, type Place } from './table-error.js'

const MOST_ROWS = 100_000
/** The start of an .xlsx or .ods file, and of an .xls. */
const WORKBOOK_MARKS = ['80,75,3,4', '208,207,17,224']

export interface Entry {
  readonly key: string | number
  readonly row: number
  readonly value: unknown
}

/** A spreadsheet, read as the entries of one list or record of a config. */
export interface Table extends Header {
  readonly text: string
  readonly sheet: Sheet
  readonly headerRow: number
  readonly target: Target
  readonly numbers: Numbers
  readonly entries: readonly Entry[]
  readonly fail: Fail
}

export function readTable(config: Shape, name: string, content: FileContent, fail = failureOf(name)): Table {
  const target = targetOf(config, name, fail)
  if (content instanceof Uint8Array && WORKBOOK_MARKS.includes(content.subarray(0, 4).join())) {
    fail('it is a workbook. Save its sheet as "CSV UTF-8".')
  }
  const text = decodeText(content, limits.configLength, ({ problem }) => fail(problem))
  const { separator, row: headerRow } = findHeader(text, target)
  const sheet = parseSheet(text, separator, MOST_ROWS + 1)
  if (sheet.rows.length > MOST_ROWS) fail(`it has more rows than the limit of ${grouped(MOST_ROWS)}.`)
  if (sheet.broken)
    fail('its quotes are not closed, follow a space, or hold a quote that is not doubled.', sheet.broken)
  const header = readHeader(sheet.rows, headerRow, target, fail)

  const { columns, keyColumn } = header
  const read =
    !keyColumn || columns.some(({ column }) => column === keyColumn.column)
      ? columns
      : [...columns, keyColumn]
  const body = [...sheet.rows.entries()].filter(
    ([row, cells]) =>
      row > headerRow &&
      !(read.length > 1 && isRemark(cells)) &&
      read.some((column) => textAt(cells, column) !== ''),
  )
  if (body.length === 0) fail('it has no rows below its header.', { row: headerRow })
  const numeric = columns.filter(({ path }) => hasType(shapeAt(target.entry, path), 'number'))
  const numbers = new Numbers(
    separator,
    body.flatMap(([, cells]) => numeric.map((column) => textAt(cells, column))),
  )

  const table = { ...header, text, sheet, headerRow, target, numbers, fail }
  const rowsByKey = new Map<string | number, number>()
  const textual = read.filter((column) => !numeric.includes(column))
  const entries = withoutSummaries(body, { numeric, textual, numbers, fail }).map(([row, cells], at) => {
    const key = keyColumn ? keyOf(table, keyColumn, row) : at
    const earlier = rowsByKey.get(key)
    if (earlier !== undefined) fail(`${quote(key)} is already in row ${earlier + 1}.`, { ...keyColumn, row })
    rowsByKey.set(key, row)
    return { key, row, value: entryOf(table, shapeAt(target.shape, [key]), row, cells) }
  })
  return { ...table, entries }
}

/** A row with one cell, such as `# Rare cards`, or the fence round a table that was copied from Markdown. */
function isRemark(cells: readonly Cell[]): boolean {
  return /^(# |```)/.test(cells[0].text) && cells.slice(1).every(({ text }) => text === '')
}

export function textAt(cells: readonly Cell[], { column }: Column): string {
  return cells.at(column)?.text ?? ''
}

/** The list or record that the rows make. */
export function valueOfTable({ target, entries }: Table): unknown {
  return target.isList
    ? entries.map(({ value }) => value)
    : Object.fromEntries(entries.map(({ key, value }) => [key, value]))
}

/** The row and the column that hold a path of the config, as far as the table has them. */
export function placeOf({ target, entries, columns, keyColumn }: Table, path: Path): Place {
  const [key, ...inside] = path.slice(target.path.length)
  const row = entries.find((entry) => String(entry.key) === String(key))?.row
  if (row === undefined) return {}
  const column =
    columns.find((each) => startsWith(inside, each.path)) ?? (inside.length === 0 ? keyColumn : undefined)
  return { ...column, row }
}

function keyOf({ sheet, target, fail }: Omit<Table, 'entries'>, column: Column, row: number): string {
  const text = asText(textAt(sheet.rows[row], column))
  if (text === '') fail('it is empty, but it must name the entry.', { ...column, row })
  const keys = keysOf(target.shape)
  const key = meantBy(text, keys) ?? text
  if (shapeAt(target.shape, [key]).length === 0)
    fail(`${quote(text)} is not one of ${keys.join(', ')}.`, { ...column, row })
  return key
}

function entryOf(table: Omit<Table, 'entries'>, shape: Shape, row: number, cells: readonly Cell[]): unknown {
  const readAs = (entry: Shape) =>
    table.columns.reduce<unknown>(
      (value, column) => {
        const text = textAt(cells, column)
        const cell =
          text === '' ? blankOf(entry, column) : cellOf(table, column, row, shapeAt(entry, column.path), text)
        return cell === undefined ? value : placedAt(value, column.path, cell)
      },
      hasType(entry, 'object', 'record') ? {} : undefined,
    )
  // The kinds of a union can give one key different types.
  const kinds = optionsOf(shape)
  if (kinds.length === 1) return readAs(shape)
  const readings = kinds.map((kind) => readAs([kind]))
  const fitting = readings.findIndex((value, at) => accepts([kinds[at]], value))
  return fitting === -1 ? readAs(shape) : readings[fitting]
}

/** An empty cell leaves its key out, unless the entry must have it. */
function blankOf(entry: Shape, { path }: Column): unknown {
  const shape = shapeAt(entry, path)
  const isNeeded =
    path.length === 1 &&
    optionsOf(entry).length === 1 &&
    hasType(entry, 'object') &&
    !accepts(shape, undefined)
  return isNeeded ? [null, '', []].find((blank) => accepts(shape, blank)) : undefined
}

function cellOf(
  { numbers, fail }: Omit<Table, 'entries'>,
  column: Column,
  row: number,
  shape: Shape,
  text: string,
): unknown {
  try {
    return valueOf(text, shape, numbers)
  } catch (error) {
    if (error instanceof CellFault) fail(error.message, { ...column, row })
    throw error
  }
}
