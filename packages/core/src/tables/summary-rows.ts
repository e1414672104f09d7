import { quote } from '../basics/errors.js'
import type { Column } from './header.js'
import type { Numbers } from './numbers.js'
import type { Cell } from './sheet.js'
import type { Fail } from './table-error.js'

// What spreadsheets and people call such a row, in the languages of TRUE and FALSE and a few more.
const SUM =
  '(?:grand ?|sub-? ?)?total(?:s|e|es|i|t)?|totaal|sum|summ[ae]|som(?:m?[ae])?|suma|gesamt(?:summe|ergebnis)?|ergebnis|razem|celkem|yhteensä|összesen|итого?|всего|合計|合计|总计|합계'
const MEAN = 'average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|m[eé]dia|gemiddelde|среднее|平均'
const LABEL = new RegExp(`^(?:(${SUM})|${MEAN})[.:]?(?: ?\\(.*\\))?:?$`, 'i')
const MENTION = new RegExp(`(?:^|\\s)(?:${SUM})(?:$|[\\s:])`, 'i')
const FILLER = /^[-–—]?$/

export type Row = readonly [row: number, cells: readonly Cell[]]

interface Sheet {
  /** The columns that are read, apart by what they hold. */
  readonly numeric: readonly Column[]
  readonly textual: readonly Column[]
  readonly numbers: Numbers
  readonly fail: Fail
}

/** The numbers of one column, over some rows. */
interface Run {
  readonly sum: number
  readonly count: number
  readonly largest: number
  /** How many are not 0. */
  readonly terms: number
}

const NO_NUMBERS: Run = { sum: 0, count: 0, largest: -Infinity, terms: 0 }

/**
 * Leaves out the rows that are called a total and hold the sums, and the averages under them. A closing row that could
 * be either a summary or an entry is refused.
 */
export function withoutSummaries(body: readonly Row[], sheet: Sheet): readonly Row[] {
  if (sheet.numeric.length === 0) return body
  const none = sheet.numeric.map(() => NO_NUMBERS)
  const entries: Row[] = []
  let [all, group, isSummedUp] = [none, none, false]
  for (const row of body) {
    const label = entries.length > 0 && wordsOf(row, sheet).length === 0 ? labelOf(row) : undefined
    const isRight = label?.[1] ? isSum : isMean
    if (
      label &&
      (label[1] || isSummedUp) &&
      [all, group].some((runs) => figuresOf(row, runs, sheet).every(isRight))
    ) {
      group = none
      isSummedUp = true
    } else {
      entries.push(row)
      all = added(all, row, sheet)
      group = added(group, row, sheet)
      isSummedUp = false
    }
  }
  if (!isSummedUp && entries.length > 1 && endsLikeSummary(entries, sheet)) {
    const [row, cells] = entries.at(-1)!
    sheet.fail(
      `${quote(cells.find(({ text }) => text !== '')?.text)} could be an entry, or a summary of the rows above. ` +
        'Delete a summary. Below an entry, add a row that says only "Total".',
      { row },
    )
  }
  return entries
}

function endsLikeSummary(entries: readonly Row[], sheet: Sheet): boolean {
  const [previous, last] = entries.slice(-2)
  const none = sheet.numeric.map(() => NO_NUMBERS)
  const earlier = entries.slice(0, -2).reduce((runs, row) => added(runs, row, sheet), none)
  const figures = figuresOf(last, added(earlier, previous, sheet), sheet)
  // A footnote: some words in one cell, after an empty row.
  if (figures.length === 0) {
    const filled = last[1].filter(({ text }) => text !== '')
    return last[0] > previous[0] + 1 && filled.length === 1 && /\S \S/.test(filled[0].text)
  }
  const [words, label] = [wordsOf(last, sheet), labelOf(last)]
  if (label && !label[1]) return figures.every(isMean)
  // A total may be out of date, or weigh each row by its count.
  if (label)
    return figures.some(isSum) || (words.length === 0 && figures.every(({ own, largest }) => own >= largest))
  if (words.length > 1 || !figures.every(isSum)) return false
  if (last[1].some(({ text }) => MENTION.test(text))) return true
  if (words.length === 0 && entries.slice(0, -1).every((row) => wordsOf(row, sheet).length > 0)) return true
  // In 1, 1, 2, 4, 8 each number is the sum of those before it.
  return (
    !figuresOf(previous, earlier, sheet).every(isSum) && figures.filter(({ terms }) => terms > 2).length > 1
  )
}

/** A number in a row, and those above it. */
type Figure = Run & { readonly own: number }

function figuresOf(row: Row, above: readonly Run[], sheet: Sheet): Figure[] {
  return numbersOf(row, sheet).flatMap((own, at) => (own === undefined ? [] : { ...above[at], own }))
}

function isSum({ own, sum }: Figure): boolean {
  return Math.abs(own - sum) <= 1e-9 * Math.abs(sum)
}

/** A spreadsheet saves a mean as it shows it, rounded. */
function isMean({ own, sum, count }: Figure): boolean {
  return Math.abs(own - sum / count) <= Number(`0.5e-${String(own).split('.').at(1)?.length ?? 0}`)
}

function added(runs: readonly Run[], row: Row, sheet: Sheet): Run[] {
  return numbersOf(row, sheet).map((own, at) => {
    const { sum, count, largest, terms } = runs[at]
    if (own === undefined) return runs[at]
    return {
      sum: sum + own,
      count: count + 1,
      largest: Math.max(largest, own),
      terms: terms + Number(own !== 0),
    }
  })
}

/** Of `1,234`, where that could be two numbers, the whole one. */
function numbersOf([, cells]: Row, { numeric, numbers }: Sheet): (number | undefined)[] {
  return numeric.map(({ column }) => {
    const readings = numbers.readingsOf(cells.at(column)?.text ?? '')
    return readings.find(Number.isInteger) ?? readings.at(0)
  })
}

function labelOf([, cells]: Row): RegExpExecArray | undefined {
  return LABEL.exec(cells.find(({ text }) => /\p{L}/u.test(text))?.text ?? '') ?? undefined
}

/** What a row holds besides numbers and its label. */
function wordsOf([, cells]: Row, { textual }: Sheet): string[] {
  const texts = textual.map(({ column }) => cells.at(column)?.text ?? '')
  return texts.filter((text) => !FILLER.test(text) && !LABEL.test(text))
}
