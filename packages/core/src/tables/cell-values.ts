import { quote } from '../basics/errors.js'
import { parseJson } from '../basics/json-text.js'
import { possibleNumbers, type Numbers } from './numbers.js'
import { accepts, choicesOf, folded, hasType, meantBy, shapeAt, type Shape } from './shapes.js'

// A spreadsheet saves TRUE and FALSE in its own language.
const TRUE =
  'true yes y 1 x wahr vrai verdadero verdadeiro vero waar prawda pravda sant sand tosi igaz истина'.split(
    ' ',
  )
const FALSE = 'false no n 0 falsch faux falso onwaar fałsz nepravda falskt falsk epätosi hamis ложь'.split(
  ' ',
)
/** Text that a spreadsheet would run, unless an apostrophe stands before it. */
const FORMULA = /^'*[=+\-@＝＋－＠]/
const UNSEEN = /^$|^\s|\s$|(?![\n\t])[\p{Cc}\u2028-\u202e\u2066-\u2069]/u

/** What is wrong with one cell. Whoever knows its place reports it. */
export class CellFault extends Error {}

export function asText(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text
}

export function guarded(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text
}

/** The value that a filled cell stands for. One that fits no type stays text, for the schema to refuse. */
export function valueOf(text: string, shape: Shape, numbers: Numbers): unknown {
  // A text that cannot stand plainly in a cell is written as in JSON. Any other keeps its quotes.
  const inner = /^".*"$/.test(text) ? attempt(() => JSON.parse(text)) : undefined
  if (typeof inner === 'string' && textOf(inner, shape, numbers) !== guarded(inner)) return inner

  const readings = readingsOf(text, shape, numbers)
  return readings.filter((value) => accepts(shape, value)).concat(readings, [asText(text)])[0]
}

/** What a cell must hold to stand for `value`. */
export function textOf(value: unknown, shape: Shape, numbers: Numbers, replaced = ''): string {
  if (typeof value === 'number') return numbers.spell(value, replaced)
  if (typeof value === 'boolean') return String(value).toUpperCase()
  const json = JSON.stringify(value)
  const plain = typeof value === 'string' ? value : Array.isArray(value) ? value.join(', ') : json
  const readsBack = () => JSON.stringify(attempt(() => valueOf(guarded(plain), shape, numbers))) === json
  // Reading composes accents, unless they are escaped.
  if (json !== json.normalize())
    return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return !UNSEEN.test(plain) && readsBack() ? guarded(plain) : json
}

/** The likeliest first. */
function readingsOf(text: string, shape: Shape, numbers: Numbers): unknown[] {
  const choices = choicesOf(shape)
  const isAnything = hasType(shape, 'any', 'unknown')
  const takes = (type: string) => hasType(shape, type) || choices.some((choice) => typeof choice === type)
  const takesList = hasType(shape, 'array', 'tuple')
  const readings: unknown[] = []

  const choice = meantBy(
    asText(text),
    choices.filter((each) => typeof each === 'string'),
  )
  if (choice === text) return [choice]
  if (takes('number') || isAnything) readings.push(...numberIn(text, shape, numbers))
  if (takes('boolean') || (isAnything && /^(true|false)$/i.test(text))) {
    if (TRUE.includes(folded(text))) readings.push(true)
    if (FALSE.includes(folded(text))) readings.push(false)
  }
  if (text.toLowerCase() === 'null' && accepts(shape, null)) readings.push(null)
  if (choice !== undefined) readings.push(choice)

  const takesText = isAnything || hasType(shape, 'string', 'template_literal')
  if (/^[[{]/.test(text) && (takesList || isAnything || hasType(shape, 'object', 'record', 'intersection'))) {
    const read = () => parseJson(text, ({ problem }) => fault(`it starts like JSON, but ${problem}`))
    const parsed = takesText ? attempt(read) : read()
    if (parsed !== undefined) return [parsed]
  }
  if (takesText) readings.push(asText(text))
  else if (takesList && readings.length === 0) readings.push(listIn(asText(text), shape, numbers))
  return readings
}

function numberIn(text: string, shape: Shape, numbers: Numbers): number[] {
  const readings = numbers.readingsOf(text)
  if (readings.length < 2) return readings
  const [small, large] = readings.sort((a, b) => Math.abs(a) - Math.abs(b))
  const takesOnlyWhole = accepts(shape, large) && !accepts(shape, large - 0.5) && !accepts(shape, large + 0.5)
  if (takesOnlyWhole) return [large]
  return fault(`${quote(text)} could be ${small} or ${large}. Write ${numbers.spell(small)} or ${large}.`)
}

function listIn(text: string, shape: Shape, numbers: Numbers): unknown[] {
  const splitAt = (separator: string | RegExp) =>
    text
      .split(separator)
      .map((item) => item.trim())
      .filter((item) => item !== '')
  const read = (items: string[]) => items.map((item, at) => valueOf(item, shapeAt(shape, [at]), numbers))
  const separator = /[;|\n]/.exec(text)?.[0] ?? ','
  const list = read(splitAt(separator))
  if (separator !== ',' || !/\d,\d/.test(text)) return list

  // A comma between digits may also lie inside a number. The schema tells, if it takes only one of the two lists.
  const longItems = splitAt(/(?<!\d),|,(?!\d)/)
  const longer = longItems.map((item) => (/,.*,/.test(item) ? [] : possibleNumbers(item)))
  const joined = [0, -1].map((which) => longer.map((readings) => readings.at(which)))
  if (!joined.some((each) => !each.includes(undefined) && accepts(shape, each))) return list
  if (!accepts(shape, list)) return read(longItems)
  return fault(
    `round a comma, ${quote(text)} could hold one number or two. Write the list as in JSON, such as [1.5, 2].`,
  )
}

function fault(problem: string): never {
  throw new CellFault(problem)
}

function attempt(read: () => unknown): unknown {
  try {
    return read()
  } catch {
    return undefined
  }
}
