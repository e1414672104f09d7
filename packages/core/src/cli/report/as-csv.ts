import { printable } from '../terminal.js'
import type { Cell, Report } from './report.js'

const FORMULA_START = /^\s*[=+\-@＝＋－＠]/
// Some spreadsheets split at a semicolon.
const NEEDS_QUOTES = /[",;]|^\s|\s$/

export function asCsv(sheet: Report['sheet']): string[] {
  return sheet.map((row) => row.map(field).join())
}

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '')
  // A leading apostrophe makes a spreadsheet take a name as text, not run it.
  const text = (FORMULA_START.test(cell) ? "'" : '') + printable(cell)
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
