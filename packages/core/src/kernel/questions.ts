import { checkKeys } from '../basics/check-options.js'
import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import type { AskOptions } from '../schema/ask.js'
import type { Argument } from '../schema/move.js'
import type { Refusal } from './argument-text.js'
import type { Quick } from './chance.js'
import type { Asked } from './asked.js'
import { checkArgument, listOf, sameText } from './move.js'
import { countsIn, StatePile } from './pile.js'

// One seat's side of a question: what it is offered, and what each pick leaves.

export type Options = AskOptions<Argument> & { readonly count?: number | readonly number[] }

const OPTIONS = ['only', 'prompt', 'secret', 'optional', 'count']
const NO_OPTIONS: Options = {}
const YES_OR_NO = [true, false]
const NOTHING: readonly Argument[] = []

export function checkQuestion(name: unknown, options: Options = NO_OPTIONS): Options {
  if (typeof name !== 'string' || name === '' || name.includes(':'))
    throw new TypeError(
      `A question needs a name without a colon, as in ask(seat, 'discard', hand), not ${quote(name)}.`,
    )
  if (options === NO_OPTIONS) return options
  checkKeys('A question', options, OPTIONS)
  const { count, only, prompt } = options
  if (only !== undefined && typeof only !== 'function')
    throw new TypeError(`A question's "only" must be a function, not ${quote(only)}.`)
  if (prompt !== undefined && typeof prompt !== 'string')
    throw new TypeError(`A question's "prompt" must be text, not ${quote(prompt)}.`)
  const isRange =
    Array.isArray(count) &&
    count.length === 2 &&
    count.every(isWhole) &&
    (count[0] <= count[1] || count[1] < 1)
  if ('count' in options && !isWhole(count) && !isRange)
    throw new RangeError(
      `A question's "count" must be a whole number, or [least, most], not ${JSON.stringify(count)}.`,
    )
  return options
}

function isWhole(count: unknown): boolean {
  return Number.isInteger(count) || count === Infinity
}

export function mostOf({ count = 1 }: Options): number {
  return typeof count === 'number' ? count : count[1]
}

/** `choices` is absent for yes or no. */
export function offer(
  seat: number,
  name: string,
  choices: unknown,
  options: Options,
  isSealed: boolean,
): Asked {
  const stack = StatePile.stackOf(choices)
  const counted = stack?.counts ?? countsIn(choices)
  const { only, count = 1, optional = false } = options
  const values: Argument[] = []
  const counts: number[] = []
  let total = 0
  if (counted !== undefined) {
    for (let at = 0, kinds = counted.listPlaces(); at < kinds; at++) {
      const index = counted.places[at]
      const value = counted.scalar.names[index] as Argument
      if (only !== undefined && !only(value)) continue
      values.push(value)
      counts.push(counted.at(index))
      total += counted.at(index)
    }
  } else {
    if (typeof choices === 'object' && choices !== null && ('prompt' in choices || 'secret' in choices))
      throw new TypeError(
        `Options come after the choices. For yes or no, write ask(seat, name, undefined, { prompt }).`,
      )
    const places = new Map<string, number>()
    for (const given of choices === undefined ? YES_OR_NO : listOf(choices, 'The choices')) {
      const value = checkArgument(given, 'The list of choices')
      if (only !== undefined && !only(value)) continue
      const place = places.get(String(value)) ?? values.push(value) - 1
      if (values[place] !== value) throw sameText('The list of choices', value)
      places.set(String(value), place)
      counts[place] = (counts.at(place) ?? 0) + 1
      total++
    }
  }
  const least = Math.max(0, Math.min(typeof count === 'number' ? count : count[0], total))
  const most = Math.min(mostOf(options), total)
  return {
    seat,
    name,
    prompt: options.prompt,
    least: optional && most === 1 ? 0 : least,
    most,
    mayPass: Boolean(optional),
    isSecret: Boolean(options.secret ?? counted?.place.hiddenFrom),
    isSealed,
    pile: stack === undefined ? -1 : stack.index,
    values,
    counts,
    picked: NOTHING,
    isDone: false,
  }
}

export function mayStop({ least, picked, mayPass }: Asked): boolean {
  return picked.length >= least || (mayPass && picked.length === 0)
}

/** What is left after the seat has picked a value, or has stopped. */
export function afterPick(asked: Asked, value: Argument | undefined): Asked {
  const { seat, name, prompt, least, most, mayPass, isSecret, isSealed, pile } = asked
  let { values, counts, picked } = asked
  if (value !== undefined) picked = picked.length === 0 ? [value] : [...picked, value]
  const isDone = value === undefined || picked.length === most
  if (!isDone) {
    const place = values.indexOf(value)
    counts = counts.map((count, at) => (at === place ? count - 1 : count))
    values = values.filter((_, at) => counts[at] > 0)
    counts = counts.filter((count) => count > 0)
  }
  return {
    seat,
    name,
    prompt,
    least,
    most,
    mayPass,
    isSecret,
    isSealed,
    pile,
    values,
    counts,
    picked,
    isDone,
  }
}

/** How many steps its answer has taken so far, which all know. */
export function stepsOf({ picked, most, isDone }: Asked): number {
  return picked.length + Number(isDone && picked.length < Math.max(most, 1))
}

/** One of the seat's answers, each equally likely. `undefined` is to stop. */
export function anyPick(asked: Asked, chance: Quick): Argument | undefined {
  const { values } = asked
  const count = values.length + (mayStop(asked) ? 1 : 0)
  const place = count === 1 ? 0 : chance.quick(count)
  return place < values.length ? values[place] : undefined
}

/** The pick that an action stands for, or why it is none. */
export function pickIn(asked: Asked, action: string): { value: Argument | undefined } | Refusal {
  const { name, values } = asked
  if (action === name && mayStop(asked)) return { value: undefined }
  const text = action.startsWith(`${name}:`) ? action.slice(name.length + 1) : undefined
  const value = values.find((each) => String(each) === text)
  if (value !== undefined) return { value }
  const answers = [...values.map((each) => `${name}:${each}`), ...(mayStop(asked) ? [name] : [])]
  const detail = `The answers are: ${answers.slice(0, 12).join(', ')}${answers.length > 12 ? ', …' : ''}.${didYouMean(action, answers)}`
  return { reason: text === undefined && action !== name ? 'answer-first' : 'bad-argument', detail }
}
