import Papa from 'papaparse'

const SEPARATORS = [',', ';', '\t', '|']

export interface Cell {
  /** Without the space round it, which nobody sees in a spreadsheet. */
  readonly text: string
  /** Where it is written in the file, quotes included. */
  readonly start: number
  readonly end: number
}

export interface Sheet {
  readonly separator: string
  readonly rows: readonly (readonly Cell[])[]
  /** The first cell whose quotes are not closed as they should be. */
  readonly broken: { readonly row: number; readonly column: number } | undefined
}

/** Excel obeys a first line such as `sep=;`. */
export function possibleSeparators(text: string): string[] {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(text)?.[1]
  return declared === undefined ? SEPARATORS : [declared]
}

/** Reads no further than `mostRows`. */
export function parseSheet(file: string, separator: string, mostRows: number): Sheet {
  // Papa Parse takes one kind of line end. The CR of a CRLF counts as space, so every offset stays as in the file.
  // It allows a space after a closing quote only where a separator or a line end follows.
  const text = file.replace(/\r(?!\n)/g, '\n') + (/[\r\n]$/.test(file) ? '' : '\n')
  const rows: Cell[][] = []
  let broken: Sheet['broken']
  let rowStart = 0
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      let next = rowStart
      const cells = data.map((value, column) => {
        const start = next
        const isQuoted = text[start] === '"'
        const length = isQuoted ? value.replaceAll('"', '""').length + 2 : value.replace(/\r$/, '').length
        if (column < data.length - 1) next = text.indexOf(separator, start + length) + 1
        return { text: textOf(value, isQuoted), start, end: start + length }
      })
      if (errors.length > 0) {
        const column = cells.findLastIndex(({ start }) => start < (errors[0].index ?? 0))
        broken ??= { row: rows.length, column: Math.max(0, column) }
      }
      const torn = data.findIndex((value, at) => text[cells[at].start] !== '"' && /^\s+"[^"]*$/.test(value))
      if (torn !== -1) broken ??= { row: rows.length, column: torn }
      rowStart = meta.cursor
      if (rows.push(cells) >= mostRows) parser.abort()
    },
  })
  return { separator, rows, broken }
}

function textOf(value: string, isQuoted: boolean): string {
  // People who type a file put a space after the separator, and so before the quote.
  const typed = isQuoted ? undefined : /^\s+"(.*)"\s*$/.exec(value)?.[1].replaceAll('""', '"')
  // An é that is saved as e and an accent must still match the one in the game's code.
  return (typed ?? value).replaceAll('\r\n', '\n').trim().normalize()
}

export function csvField(text: string, separator: string, isQuoted = false): string {
  // Some spreadsheets split at a semicolon, whatever the file uses.
  return Papa.unparse([[text]], { delimiter: separator, quotes: isQuoted || /[;\t]/.test(text) })
}
