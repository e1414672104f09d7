export type DecimalMark = '.' | ','

const MARKS = ['.', ','] as const
const SPELLINGS = {
  '.': /^([+-]?)(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(?:e([+-]?\d+))?( ?%)?$/i,
  ',': /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d+))?(?:e([+-]?\d+))?( ?%)?$/i,
}

/** How one table writes numbers. It matters for `1,234` and `1.234`, which can each be two numbers. */
export class Numbers {
  readonly #separator: string
  /** The marks that the table's other numbers prove it to use. */
  readonly #proven = new Set<DecimalMark>()

  constructor(separator: string, texts: Iterable<string>) {
    this.#separator = separator
    for (const text of texts) {
      const fitting = MARKS.filter((mark) => numberWith(mark, text) !== undefined)
      if (fitting.length === 1) this.#proven.add(fitting[0])
    }
  }

  /** The number that a text stands for, or both if it is ambiguous, or none. */
  readingsOf(text: string): number[] {
    const readings = possibleNumbers(text)
    if (new Set(readings).size < 2) return readings.slice(0, 1)
    const isSure = this.#proven.size === 1 || (this.#proven.size === 0 && text.includes(this.#mark))
    return isSure ? [readings[MARKS.indexOf(this.#mark)]] : readings
  }

  /** In the table's own style, and as a percentage if the text that it replaces was one. */
  spell(number: number, replaced = ''): string {
    const [digits, exponent = 0] = String(number).split('e')
    const isPercent = replaced.endsWith('%')
    const plain = String(isPercent ? Number(`${digits}e${Number(exponent) + 2}`) : number)
    // A fourth decimal keeps it from being taken for thousands.
    return plain.replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0').replace('.', this.#mark) + (isPercent ? '%' : '')
  }

  /** Spreadsheets separate by semicolons where the comma is the decimal mark. */
  get #mark(): DecimalMark {
    return this.#proven.size === 1 ? [...this.#proven][0] : this.#separator === ';' ? ',' : '.'
  }
}

/** What a text stands for with each decimal mark that fits it. */
export function possibleNumbers(text: string): number[] {
  return MARKS.map((mark) => numberWith(mark, text)).filter((number) => number !== undefined)
}

function numberWith(mark: DecimalMark, text: string): number | undefined {
  const found = SPELLINGS[mark].exec(text.normalize('NFKC').replace(/^[−–]/, '-'))
  if (!found) return undefined
  const [, sign, whole, fraction = '', exponent = 0, percent] = found
  const number = Number(
    `${sign}${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) - (percent ? 2 : 0)}`,
  )
  return Number.isFinite(number) ? number + 0 : undefined
}
