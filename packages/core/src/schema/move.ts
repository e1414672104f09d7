import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { checkSynchronous } from '../kernel/synchronous.js'

export type Argument = number | string | boolean
export type Arguments = Readonly<Record<string, Argument>>

type ValueIn<Choices> = Choices extends (...args: never[]) => Iterable<infer Value>
  ? Value
  : Choices extends Iterable<infer Value>
    ? Value
    : never

/** The arguments that `refuse` and `play` get for a move's `args`. */
export type ArgumentsOf<Args> = { readonly [Key in keyof Args]: ValueIn<Args[Key]> }

/** What a player may do. `Reader` is what `args` and `refuse` get, and `Player` what `play` gets. */
export interface MoveDefinition<Reader, Player, Args, Values> {
  /** Each is a list of numbers, strings or booleans, or a function that gives one now. */
  readonly args?: Args
  /** Gives the reason why the move is illegal now, or nothing. */
  readonly refuse?: (context: Reader, args: Values) => string | false | 0 | null | undefined | void
  readonly play: (context: Player, args: Values) => void
  /** Other seats learn its name, but not its arguments. */
  readonly secret?: boolean
}

export type ArgumentLists<Reader, Earlier, Given = never> = {
  readonly [name: string]:
    readonly Argument[] | ((context: Reader, earlier: Earlier) => Iterable<Given> | Iterable<Argument>)
}

/** The actions of a table of moves. The order of several arguments is not in their type, so those are any text. */
export type MoveActions<Moves> = {
  [Name in keyof Moves & string]: Moves[Name] extends { readonly args?: infer Args }
    ? ActionsOf<
        Name,
        {
          [Key in keyof NonNullable<Args> as string extends Key ? never : Key]: ValueIn<
            NonNullable<Args>[Key]
          >
        }
      >
    : Name
}[keyof Moves & string]

type ActionsOf<Name extends string, Args, Key = keyof Args> = [Key] extends [never]
  ? Name
  : Key extends keyof Args
    ? [keyof Args] extends [Key]
      ? `${Name}:${Args[Key] & Argument}`
      : `${Name}:${string}:${string}`
    : never

/** A move as the engine calls it. */
export interface MoveRules {
  readonly args?: Readonly<
    Record<string, Iterable<Argument> | ((context: unknown, earlier: Arguments) => unknown)>
  >
  readonly refuse?: (context: unknown, args: Arguments) => unknown
  readonly play: (context: unknown, args: Arguments) => unknown
  readonly secret?: boolean
}

/** The whole numbers from `from` to `to`, both included. It is empty if `to` is less than `from`. */
export function range(from: number, to: number): number[] {
  if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to)) {
    throw new RangeError(`range(from, to) takes two whole numbers, not ${quote(from)} and ${quote(to)}.`)
  }
  if (to - from >= limits.legalActions)
    throw new RangeError(`A range has at most ${grouped(limits.legalActions)} numbers.`)
  const numbers: number[] = []
  for (let number = from + 0; number <= to; number++) numbers.push(number)
  return numbers
}

/** One argument of a move. */
export interface Parameter {
  readonly name: string
  /** Where they do not depend on the state: its values, with none twice, by their text. */
  readonly fixed: ReadonlyMap<string, Argument> | undefined
  readonly values: readonly Argument[]
  readonly give: ((context: unknown, earlier: Arguments) => unknown) | undefined
}

/** A checked entry of a game's `moves`. */
export class Move {
  readonly name: string
  readonly rules: MoveRules
  // Each move's rules have a shape of their own, which V8 reads slowly once a game has many.
  readonly refuse: MoveRules['refuse']
  readonly play: MoveRules['play']
  readonly parameters: readonly Parameter[]
  /** How many actions it has, if none of its arguments depends on the state. */
  readonly fixedCount: number | undefined

  constructor(name: string, rules: unknown) {
    checkMove(name, rules)
    this.name = name
    this.rules = rules
    this.refuse = boundIfNeeded(rules, rules.refuse)
    this.play = boundIfNeeded(rules, rules.play)
    this.parameters = Object.entries(rules.args ?? {}).map(([key, given]): Parameter => {
      if (typeof given === 'function') return { name: key, fixed: undefined, values: [], give: given }
      const values = distinctArguments(given, `The argument ${quote(key)} of the move ${quote(name)}`)
      return {
        name: key,
        fixed: new Map(values.map((value) => [String(value), value])),
        values,
        give: undefined,
      }
    })
    this.fixedCount = this.parameters.every(({ fixed }) => fixed)
      ? this.parameters.reduce((count, { values }) => count * values.length, 1)
      : undefined
  }
}

/** Binding would keep V8 from inlining a rule, so it is left to the rare one that mentions `this`. */
function boundIfNeeded<Rule extends MoveRules['refuse']>(rules: MoveRules, rule: Rule): Rule {
  return rule !== undefined && /\bthis\b/.test(rule.toString()) ? (rule.bind(rules) as Rule) : rule
}

export function checkMove(name: string, rules: unknown): asserts rules is MoveRules {
  const owner = `The move ${quote(name)}`
  if (name === '' || name.includes(':')) {
    throw new TypeError(`${owner} needs a name without a colon, since a colon begins an argument.`)
  }
  checkKeys(owner, rules, ['args', 'refuse', 'play', 'secret'])
  const { args = {}, refuse, play, secret = false } = rules as Record<string, unknown>
  if (typeof play !== 'function') throw new TypeError(`${owner} needs a "play" function.`)
  if (refuse !== undefined && typeof refuse !== 'function')
    throw new TypeError(`${owner} has a "refuse" that is no function.`)
  if (typeof secret !== 'boolean')
    throw new TypeError(`${owner} has a "secret" that is neither true nor false.`)
  if (!isRecord(args))
    throw new TypeError(`${owner} needs its "args" by name, as in { column: range(0, 6) }.`)
}

/** An array of what a game gave as the values of an argument. */
export function listOf(given: unknown, what: string): readonly unknown[] {
  if (Array.isArray(given)) return given as unknown[]
  if (given instanceof Promise) checkSynchronous(given)
  if (typeof given === 'object' && given !== null && Symbol.iterator in given)
    return [...(given as Iterable<unknown>)]
  throw new TypeError(`${what} must be a list of numbers, strings or booleans, not ${quote(given)}.`)
}

export function checkArgument(value: unknown, what: string): Argument {
  if (typeof value === 'string' || typeof value === 'boolean') return value
  // An action is text, in which -0 is 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0
  throw new TypeError(`${what} holds ${quote(value)}, which is no finite number, string or boolean.`)
}

export function sameText(what: string, value: Argument): Error {
  return new TypeError(`${what} holds ${String(value)} both as text and not, which would be one action.`)
}

function distinctArguments(given: unknown, place: string): Argument[] {
  const byText = new Map<string, Argument>()
  for (const each of listOf(given, place)) {
    const value = checkArgument(each, place)
    if ((byText.get(String(value)) ?? value) !== value) throw sameText(place, value)
    byText.set(String(value), value)
  }
  return [...byText.values()]
}
