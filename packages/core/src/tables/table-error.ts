import { quote } from '../basics/errors.js'

/** A place in a spreadsheet. Both numbers count from 0. */
export interface Place {
  readonly row?: number
  readonly column?: number
  readonly header?: string
}

export type Fail = (problem: string, place?: Place) => never

/** A table is wrong or ambiguous. The message gives the row and column as a spreadsheet shows them. */
export class TableError extends Error {
  override readonly name = 'TableError'
  /** The path in the config that the table is for. It is empty for one that was given to `table`. */
  readonly table: string

  constructor(table: string, problem: string, { row, column, header }: Place = {}) {
    const where = [
      table === '' ? 'Table' : `Table ${quote(table)}`,
      ...(row === undefined ? [] : [`row ${row + 1}`]),
      ...(column === undefined ? [] : [`column ${lettersOf(column)}${header ? ` (${quote(header)})` : ''}`]),
    ]
    super(`${where.join(', ')}: ${problem}`)
    this.table = table
  }
}

export function failureOf(table: string): Fail {
  return (problem, place) => {
    throw new TableError(table, problem, place)
  }
}

function lettersOf(column: number): string {
  return (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
}
