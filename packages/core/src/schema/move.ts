import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'

export type Argument = number | string | boolean
export type Arguments = Readonly<Record<string, Argument>>

type ValueIn<Choices> = Choices extends (...args: never[]) => Iterable<infer Value>
  ? Value
  : Choices extends Iterable<infer Value>
    ? Value
    : never

/** The arguments that `refuse` and `play` get for a move's `args`. */
export type ArgumentsOf<Args> = { readonly [Key in keyof Args]: ValueIn<Args[Key]> }

type PhaseOf<Reader> = Reader extends { readonly state: { readonly phase: infer Phase } } ? Phase : never

/** What a player may do. `Reader` is what `args` and `refuse` get, and `Player` what `play` gets. */
export interface MoveDefinition<Reader, Player, Args, Values> {
  /** Each is a list of numbers, strings or booleans, or a function that gives one now. */
  readonly args?: Args
  /** Gives the reason why the move is illegal now, or nothing. */
  readonly refuse?: (context: Reader, args: Values) => string | false | 0 | null | undefined | void
  readonly play: (context: Player, args: Values) => void
  /** The values of `state.phase` in which it may be played. In any other it is refused with `wrong-phase`. */
  readonly during?: PhaseOf<Reader> | readonly PhaseOf<Reader>[]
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
  readonly during?: unknown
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

export function checkMove(name: string, rules: unknown): asserts rules is MoveRules {
  const owner = `The move ${quote(name)}`
  if (name === '' || name.includes(':')) {
    throw new TypeError(`${owner} needs a name without a colon, since a colon begins an argument.`)
  }
  checkKeys(owner, rules, ['args', 'refuse', 'play', 'during', 'secret'])
  const { args = {}, refuse, play, secret = false } = rules as Record<string, unknown>
  if (typeof play !== 'function') throw new TypeError(`${owner} needs a "play" function.`)
  if (refuse !== undefined && typeof refuse !== 'function')
    throw new TypeError(`${owner} has a "refuse" that is no function.`)
  if (typeof secret !== 'boolean')
    throw new TypeError(`${owner} has a "secret" that is neither true nor false.`)
  if (!isRecord(args))
    throw new TypeError(`${owner} needs its "args" by name, as in { column: range(0, 6) }.`)
}
