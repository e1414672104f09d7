import { ConfigError, quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import { grouped } from '../../basics/limits.js'

export type AxisValue = number | string | boolean

/** A place in the config, such as `levels.4.milestone`, and the values to try there. */
export interface Axis {
  path: string
  values: readonly AxisValue[]
}

const MOST_POINTS = 10_000
const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?`
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`, 'i')
const ONE_NUMBER = new RegExp(`^${NUMBER}$`, 'i')
const EXAMPLES = '"path=120..160:10" or "path=3,5,8"'

function badAxis(problem: string): ConfigError {
  return new ConfigError('options.vary', problem)
}

export function checkAxes(vary: unknown, most: number): Axis[] {
  const given: unknown[] = Array.isArray(vary) ? vary : [vary]
  if (given.length < 1 || given.length > most)
    throw badAxis(`must name ${most === 2 ? 'one or two' : `from 1 to ${most}`} values, not ${given.length}.`)
  const axes = given.map(checkAxis)
  for (const axis of axes) {
    const inner = axes.find((other) => other !== axis && `${other.path}.`.startsWith(`${axis.path}.`))
    if (inner) throw badAxis(`${quote(axis.path)} and ${quote(inner.path)} are the same place in the config.`)
  }
  return axes
}

function checkAxis(given: unknown): Axis {
  if (typeof given === 'string') return parseAxis(given)
  if (!isRecord(given) || typeof given.path !== 'string' || Object.keys(given).length !== 2) {
    throw badAxis(`must be like ${EXAMPLES}, or { path, values }, not ${quote(given)}.`)
  }
  const { path, values } = given
  if (!Array.isArray(values) || values.length === 0 || !values.every(isAxisValue)) {
    throw badAxis(`the values of ${quote(path)} must be a list of one or more numbers, strings or booleans.`)
  }
  return { path, values: [...values] }
}

function parseAxis(text: string): Axis {
  const equals = text.indexOf('=')
  const path = text.slice(0, Math.max(equals, 0)).trim()
  const written = text.slice(equals + 1).trim()
  const range = RANGE.exec(written)
  const listed = written.split(',').map((value) => value.trim())
  if (path === '' || listed.includes('') || (range === null && written.includes('..'))) {
    throw badAxis(`must be like ${EXAMPLES}, not ${quote(text)}.`)
  }
  if (range === null) return { path, values: listed.map(parseValue) }
  return { path, values: stepThrough(Number(range[1]), Number(range[2]), Math.abs(Number(range[3] ?? 1))) }
}

function parseValue(text: string): AxisValue {
  if (text === 'true' || text === 'false') return text === 'true'
  return ONE_NUMBER.test(text) ? Number(text) + 0 : text
}

/** Counts in whole units of the last decimal place, so that 0.1..0.3:0.1 ends on 0.3 exactly. */
function stepThrough(from: number, to: number, step: number): number[] {
  if (step === 0) throw badAxis('the step of a range cannot be 0.')
  const decimals = Math.max(0, ...[from, to, step].map(decimalsOf))
  const [start, end, stride] = [from, to, step].map((value) => Math.round(value * Number(`1e${decimals}`)))
  if (![start, end, stride].every(Number.isSafeInteger)) {
    throw badAxis('a range has too many digits. List the values instead, as in "path=3,5,8".')
  }
  const length = checkSize(Math.floor(Math.abs(end - start) / stride) + 1)
  return Array.from({ length }, (_, at) =>
    Number(`${start + at * (end < start ? -stride : stride)}e-${decimals}`),
  )
}

function decimalsOf(value: number): number {
  const [digits, exponent] = value.toExponential().split('e')
  return (digits.split('.').at(1)?.length ?? 0) - Number(exponent)
}

export function checkSize(points: number): number {
  if (points <= MOST_POINTS) return points
  throw badAxis(`it makes ${grouped(points)} points, more than the limit of ${grouped(MOST_POINTS)}.`)
}

function isAxisValue(value: unknown): value is AxisValue {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
}
