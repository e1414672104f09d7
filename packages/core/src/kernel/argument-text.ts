import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import type { Argument } from '../schema/move.js'

/** Why a text is no action now. */
export interface Refusal {
  readonly reason: string
  readonly detail?: string
}

const MOST_VALUES_SHOWN = 12

/** The number or boolean that is written so, if there is one. */
export function fromText(text: string): number | boolean | undefined {
  if (text === 'true' || text === 'false') return text === 'true'
  return String(Number(text)) === text ? Number(text) : undefined
}

/** The value that a part of an action stands for. A text may be written in quotes. */
export function valueWritten(
  text: string,
  fixed: ReadonlyMap<string, Argument> | undefined,
  values: readonly unknown[],
): Argument | undefined {
  if (fixed?.has(text)) return fixed.get(text)
  if (fixed === undefined) {
    const other = fromText(text)
    if (other !== undefined && values.includes(other)) return other
    if (values.includes(text)) return text
  }
  return text.startsWith('"')
    ? (values.find((value) => JSON.stringify(value) === text) as string | undefined)
    : undefined
}

export function notAmong(
  parameter: string,
  rest: string,
  values: readonly unknown[],
  isFixed: boolean,
): Refusal {
  const texts = [...new Set(values.map((value) => (typeof value === 'string' ? value : quote(value))))]
  const shown = texts.slice(0, MOST_VALUES_SHOWN).join(', ') + (texts.length > MOST_VALUES_SHOWN ? ', …' : '')
  const now = isFixed ? '' : ' now'
  const choices =
    texts.length === 0
      ? `There is no ${parameter} to choose${now}.`
      : `The ${parameter} may${now} be: ${shown}.`
  const hint = typeof values[0] === 'string' ? didYouMean(rest.split(':', 1)[0], texts) : ''
  return { reason: isFixed ? 'unknown-action' : 'bad-argument', detail: choices + hint }
}
