import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import type { Path } from '../basics/json.js'
import { grouped } from '../basics/limits.js'
import { asText } from './cell-values.js'
import { possibleNumbers } from './numbers.js'
import { folded, hasType, keysOf, meantBy, pathIn, shapeAt, type Shape } from './shapes.js'
import { parseSheet, possibleSeparators, type Cell } from './sheet.js'
import type { Fail } from './table-error.js'

const ROWS_SEARCHED = 100
const MOST_COLUMNS = 1000
const NOTES = /^#|^(note|comment|remark)s?$/i
/** Headers for the column that names the entries of a record. */
export const KEY_HEADERS = ['id', 'key', 'name']
/** The header for an entry as a whole, such as a number. */
export const VALUE_HEADER = 'value'

/** The list or record that a table is for. */
export interface Target {
  readonly path: Path
  readonly shape: Shape
  readonly isList: boolean
  /** The shape of any of its entries. */
  readonly entry: Shape
}

export interface Column {
  readonly column: number
  readonly header: string
  /** Within an entry. */
  readonly path: Path
}

export interface Header {
  readonly columns: readonly Column[]
  readonly keyColumn: Column | undefined
}

export function targetOf(config: Shape, table: string, fail: Fail): Target {
  const path = pathIn(config, table)
  if (path === undefined) return fail(`the config has no such path.${didYouMean(table, keysOf(config))}`)
  const shape = shapeAt(config, path)
  const isList = hasType(shape, 'array', 'tuple')
  const entry = [...new Set((isList ? [0] : ['', ...keysOf(shape)]).flatMap((key) => shapeAt(shape, [key])))]
  if (entry.length === 0) fail('the config has neither a list nor a record there.')
  return { path, shape, isList, entry }
}

/** The separator and the row that give the most keys of an entry. Whatever stands above that row is a title. */
export function findHeader(text: string, { entry, isList }: Target): { separator: string; row: number } {
  // Where entries are records, any text could be a key, but a number is more likely a value.
  const isKey = ({ text }: Cell) =>
    folded(text) === VALUE_HEADER ||
    (pathIn(entry, asText(text)) !== undefined && !(hasType(entry, 'record') && /^-?\d/.test(text)))
  let best = { separator: ',', row: 0, score: 0 }
  for (const separator of possibleSeparators(text)) {
    parseSheet(text, separator, ROWS_SEARCHED).rows.forEach((cells, row) => {
      const filled = cells.slice(0, MOST_COLUMNS).filter(({ text }) => text !== '')
      if (filled.length === 0 || /^sep=/i.test(filled[0].text)) return
      // Among rows with as many keys, a title is one that fills a single cell.
      const score =
        4 * filled.filter(isKey).length + Math.min(filled.length, isList && !hasKeys(entry) ? 1 : 2)
      if (score > best.score || (score === best.score && row < best.row)) best = { separator, row, score }
    })
  }
  return best
}

export function readHeader(
  rows: readonly (readonly Cell[])[],
  row: number,
  target: Target,
  fail: Fail,
): Header {
  const { entry, isList } = target
  const used = new Set(
    rows.slice(row).flatMap((cells) => cells.flatMap(({ text }, at) => (text === '' ? [] : [at]))),
  )
  if (used.size === 0) fail('it is empty.')
  if (used.size > MOST_COLUMNS) fail(`it has more columns than the limit of ${grouped(MOST_COLUMNS)}.`)
  const named = [...used]
    .sort((a, b) => a - b)
    .map((column) => ({ column, header: asText(rows[row].at(column)?.text ?? '') }))
    .filter(({ header }) => !NOTES.test(header) || meantBy(header, keysOf(entry)) !== undefined)

  const isField = ({ header }: { header: string }) =>
    pathIn(entry, header) !== undefined &&
    (header.includes('.') || meantBy(header, keysOf(entry)) !== undefined)
  const others = named.filter((column) => !isField(column))
  const isKeyName = ({ header }: { header: string }) => KEY_HEADERS.includes(folded(header))
  if (hasKeys(entry) && !hasType(entry, 'record') && isFirstEntry(named, others, target)) {
    const keys = [
      ...(isList || keysOf(entry).some((key) => isKeyName({ header: key })) ? [] : ['id']),
      ...keysOf(entry),
    ]
    fail(`it has no header. Its first row must name the columns, such as: ${keys.join(', ')}.`)
  }
  const holdsNames = ({ column }: { column: number }) =>
    rows.slice(row + 1).every((cells) => possibleNumbers(cells.at(column)?.text ?? '').length === 0)
  const key = isList
    ? undefined
    : (others.find(isKeyName) ??
      (hasType(entry, 'number') ? others.find(holdsNames) : undefined) ??
      others.find((column) => column === named[0]) ??
      named.find(isKeyName) ??
      others.at(0))
  if (!isList && key === undefined) fail('it needs a column "id" that names each entry.', { row })

  const seen = new Set<string>()
  const columns = named
    .filter((column) => column !== key || isField(column))
    .map(({ column, header }, _, all) => {
      if (header === '') {
        const filledRow = rows.findIndex((cells, at) => at > row && cells.at(column)?.text)
        fail('this cell has no header above it. Is there a separator too many in its row?', {
          row: filledRow,
          column,
        })
      }
      const isWhole =
        folded(header) === VALUE_HEADER || (all.length === 1 && namesPlainValues(header, target))
      const path =
        pathIn(entry, header) ?? (isWhole ? [] : fail(unknownColumn(header, entry), { row, column, header }))
      if (seen.has(JSON.stringify(path))) fail('this column appears twice.', { row, column, header })
      seen.add(JSON.stringify(path))
      return { column, header, path }
    })
  return { columns, keyColumn: key && { ...key, path: [] } }
}

/** Whether the row that is most like a header holds values instead. `others` are its cells that name no key. */
function isFirstEntry(
  named: readonly { header: string }[],
  others: readonly { header: string }[],
  { entry, path }: Target,
): boolean {
  const unknown = others.map(({ header }) => header).filter((header) => pathIn(entry, header) === undefined)
  if (unknown.some((header) => possibleNumbers(header).length > 0)) return true
  const isLikeAHeader = (header: string) =>
    [...KEY_HEADERS, VALUE_HEADER].includes(folded(header)) ||
    didYouMean(header, [...keysOf(entry), String(path.at(-1))]) !== ''
  return unknown.length === named.length && !unknown.some(isLikeAHeader)
}

function hasKeys(entry: Shape): boolean {
  return hasType(entry, 'object', 'record', 'intersection')
}

/** Any word will do above plain values, unless it could be the first of them. */
function namesPlainValues(header: string, { entry, path }: Target): boolean {
  if (hasKeys(entry)) return false
  if (folded(header) === folded(String(path.at(-1)))) return true
  return /^\p{L}/u.test(header) && !hasType(entry, 'string', 'enum', 'literal', 'boolean')
}

function unknownColumn(header: string, entry: Shape): string {
  const keys = keysOf(entry)
  if (keys.length === 0)
    return `the first row must be a header, with ${quote(VALUE_HEADER)} above the values.`
  const hint = didYouMean(header, keys) || ` The keys are: ${keys.join(', ')}.`
  return `an entry has no such key.${hint} A column of notes needs a header that starts with #.`
}
