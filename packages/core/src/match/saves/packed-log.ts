import { isCount } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import type { LogEntry } from '../../schema/migration.js'

// A player who aims makes a new action in almost every tick, and each differs from the last by a little. So a stretch of
// them is stored as its few shapes and its changes. For each run the text has shape + flags × the count of shapes; the
// times, if flag 0 is set; and, if flag n is set, the change of the nth number, with +1 as 2 and −1 as 1. Numbers are in
// base64url, five bits a digit, lowest first, with 32 added to all but the last. All this is part of the save format.

/** An action's parts between its colons, with `null` for each whole number, and then the seat if the entry names one. */
type Shape = (string | number | null)[]
export type PackedEntry = readonly [tag: 'packed', shapes: readonly Shape[], text: string]
type Run = Extract<LogEntry, { 0: 'run' }>

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
const BASE = 32
const WHOLE_NUMBER = /^(0|-?[1-9]\d{0,8})$/
/** A shorter stretch is left for people to read. */
const FEWEST_PACKED = 32
/** These bound what a short text can unpack to, and keep every number exact. */
const LONGEST_ACTION = 100
const MOST_NUMBERS = 16

export function packLog(log: readonly LogEntry[]): (LogEntry | PackedEntry)[] {
  const packed: (LogEntry | PackedEntry)[] = []
  let stretch: Run[] = []
  for (const entry of [...log, undefined]) {
    if (entry?.[0] === 'run' && entry[1].length <= LONGEST_ACTION) {
      stretch.push(entry)
      continue
    }
    packed.push(...(stretch.length < FEWEST_PACKED ? stretch : [pack(stretch)]))
    stretch = []
    if (entry) packed.push(entry)
  }
  return packed
}

function pack(runs: readonly Run[]): PackedEntry {
  const places = new Map<string, number>()
  const parsed = runs.map(([, action, times, ...seat]) => {
    const numbers: number[] = []
    const isNumber = (part: string) =>
      numbers.length < MOST_NUMBERS && WHOLE_NUMBER.test(part) && numbers.push(Number(part))
    const shape = JSON.stringify([
      ...action.split(':').map((part) => (isNumber(part) ? null : part)),
      ...seat,
    ])
    if (!places.has(shape)) places.set(shape, places.size)
    return { place: places.get(shape)!, numbers, times }
  })
  const last = Array<number>(MOST_NUMBERS).fill(0)
  let text = ''
  for (const { place, numbers, times } of parsed) {
    let flags = Number(times > 1)
    let rest = times > 1 ? digitsOf(times) : ''
    for (const [at, number] of numbers.entries()) {
      const change = number - last[at]
      if (change === 0) continue
      last[at] = number
      flags |= 2 << at
      rest += digitsOf(change > 0 ? 2 * change : -2 * change - 1)
    }
    text += digitsOf(place + places.size * flags) + rest
  }
  return ['packed', [...places.keys()].map((shape) => JSON.parse(shape) as Shape), text]
}

function digitsOf(number: number): string {
  return number < BASE ? DIGITS[number] : DIGITS[BASE + (number % BASE)] + digitsOf(Math.floor(number / BASE))
}

/** Leaves a malformed entry as it is, for the check of the log to refuse, and stops once there are too many to play. */
export function unpackLog(log: readonly unknown[]): unknown[] {
  const entries: unknown[] = []
  for (const entry of log) {
    const before = entries.length
    if (isPacked(entry) && unpack(entry, entries)) continue
    entries.length = before
    entries.push(entry)
  }
  return entries
}

function isPacked(entry: unknown): entry is PackedEntry {
  if (!Array.isArray(entry) || entry[0] !== 'packed' || entry.length !== 3) return false
  const [, shapes, text] = entry as unknown[]
  return typeof text === 'string' && Array.isArray(shapes) && shapes.length > 0 && shapes.every(isShape)
}

function isShape(shape: unknown): boolean {
  if (!Array.isArray(shape)) return false
  const parts: unknown[] = isCount(shape.at(-1), 0) ? shape.slice(0, -1) : shape
  if (!parts.every((part) => part === null || typeof part === 'string')) return false
  return (
    parts.join(':').length <= LONGEST_ACTION && parts.filter((part) => part === null).length <= MOST_NUMBERS
  )
}

/** Returns whether the text is well formed. */
function unpack([, shapes, text]: PackedEntry, entries: unknown[]): boolean {
  let at = 0
  function next(): number {
    for (let number = 0, unit = 1; at < text.length && unit <= Number.MAX_SAFE_INTEGER; unit *= BASE) {
      const digit = DIGITS.indexOf(text[at++])
      if (digit === -1) break
      number += (digit % BASE) * unit
      if (digit < BASE) return number
    }
    return NaN
  }
  const last = Array<number>(MOST_NUMBERS).fill(0)
  while (at < text.length && entries.length <= limits.saveSteps) {
    const head = next()
    if (Number.isNaN(head)) return false
    const [shape, flags] = [shapes[head % shapes.length], Math.floor(head / shapes.length)]
    const seat = typeof shape.at(-1) === 'number' ? shape.slice(-1) : []
    const times = flags & 1 ? next() : 1
    let column = 0
    const parts = shape.slice(0, shape.length - seat.length).map((part) => {
      if (part !== null) return part
      const change = flags & (2 << column) ? next() : 0
      return (last[column++] += change % 2 === 0 ? change / 2 : -(change + 1) / 2)
    })
    if (parts.includes(NaN)) return false
    entries.push(['run', parts.join(':'), times, ...seat])
  }
  return true
}
