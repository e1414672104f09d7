import type { Interval } from '../intervals.js'
import { amount, percent } from '../words.js'
import type { Comparison } from './options.js'
import type { Scale } from './verdict.js'

const MOST_NAMES_LISTED = 12

/** Writes values as percentages where they are shares of a win. */
export class Wording {
  constructor(
    readonly measure: string,
    readonly scale: Scale,
  ) {}

  shown(value: number): string {
    return this.scale.isShare ? percent(value, 1) : rounded(value)
  }

  value(value: number, [low, high]: Interval): string {
    return `${this.shown(value)} (${this.shown(low)} to ${this.shown(high)})`
  }

  change({ change, interval: [low, high] }: Comparison): string {
    const { isShare } = this.scale
    const shown = (each: number) =>
      (each > 0 ? '+' : '') + (isShare ? (each * 100).toFixed(1) : rounded(each))
    return `${shown(change)}${isShare ? ' points' : ''} (${shown(low)} to ${shown(high)})`
  }
}

function rounded(value: number): string {
  return amount(Math.abs(value) < 1 ? Number(value.toPrecision(2)) : value)
}

export function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_LISTED
  return names.slice(0, MOST_NAMES_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '')
}
