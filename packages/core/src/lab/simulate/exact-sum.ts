const DECIMALS = 9
const UNIT = 1e9
const BIG_UNIT = BigInt(UNIT)

/** The largest number has 309 digits, and there are fewer than 1e16 runs. */
export const SUM_PATTERN = /^-?\d{1,330}(\.\d{1,9})?$/

/** Adds numbers, each rounded to nine decimals, so that the order of adding cannot change the sum. */
export class ExactSum {
  /** Whole numbers gather here for as long as that is exact, which spares most runs a BigInt. */
  private whole = 0
  private billionths = 0n

  add(value: number): void {
    if (Number.isSafeInteger(value) && Number.isSafeInteger(this.whole + value)) {
      this.whole += value
    } else {
      const whole = Math.trunc(value)
      this.billionths += BigInt(whole) * BIG_UNIT + BigInt(Math.round((value - whole) * UNIT))
    }
  }

  addText(text: string): void {
    const [whole, fraction = ''] = text.split('.')
    this.billionths += BigInt(whole + fraction.padEnd(DECIMALS, '0'))
  }

  text(): string {
    const total = this.total()
    const digits = String(total < 0n ? -total : total).padStart(DECIMALS + 1, '0')
    const fraction = digits.slice(-DECIMALS).replace(/0+$/, '')
    return `${total < 0n ? '-' : ''}${digits.slice(0, -DECIMALS)}${fraction && `.${fraction}`}`
  }

  dividedBy(count: number): number {
    const quotient = Number(this.text()) / count
    return Number.isFinite(quotient) ? quotient : Number(this.total() / BIG_UNIT / BigInt(count))
  }

  private total(): bigint {
    return this.billionths + BigInt(this.whole) * BIG_UNIT
  }
}
