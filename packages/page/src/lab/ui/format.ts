import type { Game } from '@orrery/core'

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown)
}

const grouping = new Intl.NumberFormat('en', { maximumFractionDigits: 1 })

export function grouped(value: number): string {
  return grouping.format(value)
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 })

/** Short, as in 12K, unless two would then read the same. */
export function axisLabels(values: readonly number[]): string[] {
  const labels = values.map((value) => compact.format(value))
  return new Set(labels).size === labels.length ? labels : values.map(grouped)
}

/** Only certainty reads as 0% or 100%. */
export function percent(share: number): string {
  if (share <= 0) return '0%'
  if (share >= 1 - 1e-9) return '100%'
  if (share < 0.0005) return '<0.1%'
  return share >= 0.9995 ? '>99.9%' : `${(share * 100).toFixed(1)}%`
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** The number in a field that counts something. `label` names the field in the error. */
export function countIn(label: string, typed: number): number {
  if (Number.isSafeInteger(typed) && typed >= 1) return typed
  throw new Error(`“${label}” needs a whole number from 1, such as 1000.`)
}

export function stepNoun(game: Game | undefined): string {
  return game?.ticksPerSecond ? 'tick' : 'step'
}

/** Minutes, seconds and hundredths. */
export function clockTime(seconds: number): string {
  const hundredths = Math.floor(seconds * 100 + 1e-6)
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`
}

/** A value on one line, with numbers cut to three decimals. */
export function brief(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)))
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** JSON for people: a list or an object stands on one line if it fits the width. */
export function prettyJson(
  value: unknown,
  layout: { width: number; keepsRows?: boolean },
  indent = '',
  taken = 0,
): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null'
  const isList = Array.isArray(value)
  const inner = `${indent}  `
  const members = Object.entries(value).map(([key, member]) => {
    const name = isList ? '' : `${JSON.stringify(key)}: `
    return name + prettyJson(member, layout, inner, name.length)
  })
  const [open, close] = isList ? '[]' : '{}'
  const padding = isList || members.length === 0 ? '' : ' '
  const line = open + padding + members.join(', ') + padding + close
  // A value to a line would make a deck or a grid's row as long as a page.
  const isRow = layout.keepsRows && isList && value.every((member) => typeof member !== 'object' || !member)
  if (
    members.length === 0 ||
    isRow ||
    (indent.length + taken + line.length < layout.width && !line.includes('\n'))
  )
    return line
  return `${open}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${close}`
}

/** The stacks of an error and its causes, the first cause first. */
export function stackOf(error: unknown): string {
  return error instanceof Error ? `${stackOf(error.cause)}${error.stack}\n` : ''
}
