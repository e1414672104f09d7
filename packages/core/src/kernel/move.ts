import { quote } from '../basics/errors.js'
import { checkSynchronous } from '../basics/synchronous.js'
import { checkMove, type Argument, type Arguments, type MoveRules } from '../schema/move.js'
import { interned } from '../schema/scalar.js'

/** One argument of a move. */
export interface Parameter {
  readonly name: string
  /** Where they do not depend on the state: its values, with none twice, by their text. */
  readonly fixed: ReadonlyMap<string, Argument> | undefined
  readonly values: readonly Argument[]
  readonly give: ((context: unknown, earlier: Arguments) => unknown) | undefined
}

/** A checked entry of a game's `moves` or `actions`. It has the keys that were written, and so serves as their `this`. */
export class Move implements MoveRules {
  readonly name: string
  readonly args: MoveRules['args']
  readonly refuse: MoveRules['refuse']
  readonly play: MoveRules['play']
  readonly secret: boolean
  /** The values of `state.phase` in which it may be played, if not in all. */
  readonly during: readonly unknown[] | undefined
  /** Whether it stands for the answers to a question. */
  readonly isAnswer: boolean
  readonly parameters: readonly Parameter[]
  /** How many actions it has, if none of its arguments depends on the state. */
  readonly fixedCount: number | undefined
  /** How errors name its `refuse`. */
  readonly refuseName: string
  /** The move with no argument yet. */
  readonly root: Candidate

  /** `action` is the entry of the game's `actions`, if it is one. */
  constructor(name: string, rules: MoveRules, action?: unknown, isAnswer = false) {
    if (action === undefined && !isAnswer) checkMove(name, rules)
    this.name = name
    this.args = rules.args
    this.refuse = rules.refuse
    this.play = rules.play
    this.secret = rules.secret ?? false
    this.during = rules.during === undefined ? undefined : [rules.during].flat()
    this.isAnswer = isAnswer
    this.parameters = Object.entries(rules.args ?? {}).map(([key, given]): Parameter => {
      if (typeof given === 'function') return { name: key, fixed: undefined, values: [], give: given }
      const fixed = byText(given, `The argument ${quote(key)} of the move ${quote(name)}`)
      return { name: key, fixed, values: [...fixed.values()], give: undefined }
    })
    this.fixedCount = this.parameters.every(({ fixed }) => fixed)
      ? this.parameters.reduce((count, { values }) => count * values.length, 1)
      : undefined
    this.refuseName = action === undefined ? `${name}.refuse` : 'refuse'
    this.root = new Candidate(name, this, NO_ARGUMENTS, action)
  }
}

const NO_ARGUMENTS: Arguments = Object.freeze({})

/**
 * An action as the kernel knows it: a move with its arguments, made once. A move with only its first arguments is one
 * too, and leads to the others, so that a step builds no name and no object.
 */
export class Candidate {
  readonly name: string
  readonly move: Move
  readonly args: Arguments
  /** What systems get as `world.action`. */
  readonly action: unknown
  /** How many arguments it has so far. */
  readonly depth: number
  /** Whether a colon in an argument may let its name be read in another way. */
  readonly ambiguous: boolean
  /** Whether it has all its arguments. */
  readonly isWhole: boolean
  /** By the value of the next argument. */
  next: Map<unknown, Candidate> | undefined = undefined
  /** The same by the place of a name, where the values have come from a bag or a pile. */
  byPlace: { readonly names: readonly unknown[]; readonly next: (Candidate | undefined)[] } | undefined =
    undefined
  /** Its sibling whose argument has the same text, as `1` and `'1'` do. */
  twin: Candidate | undefined = undefined
  /** The listing that last met it. */
  metIn = 0

  constructor(name: string, move: Move, args: Arguments, action: unknown = name) {
    const values = Object.values(args)
    this.name = interned(name)
    this.move = move
    this.args = args
    this.action = action
    this.depth = values.length
    this.isWhole = this.depth === move.parameters.length
    this.ambiguous = values.length > 1 && values.some((value) => String(value).includes(':'))
  }

  /** What other seats learn of it. */
  get publicName(): string {
    return this.move.secret ? this.move.name : this.name
  }

  /** One name may stand for other arguments in another state, as `1` and `'1'` do. */
  equals(other: Candidate): boolean {
    return (
      this === other ||
      (this.name === other.name &&
        this.move === other.move &&
        JSON.stringify(this.args) === JSON.stringify(other.args))
    )
  }

  with(value: Argument): Candidate {
    const args = Object.freeze({ ...this.args, [this.move.parameters[this.depth].name]: value })
    return new Candidate(`${this.name}:${String(value)}`, this.move, args)
  }

  /** The same with each text in quotes, for when its plain name stands for other arguments. */
  quoted(): Candidate {
    const parts = Object.values(this.args).map((value) => JSON.stringify(value))
    return new Candidate([this.move.name, ...parts].join(':'), this.move, this.args)
  }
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

function byText(given: unknown, place: string): Map<string, Argument> {
  const values = new Map<string, Argument>()
  for (const each of listOf(given, place)) {
    const value = checkArgument(each, place)
    if ((values.get(String(value)) ?? value) !== value) throw sameText(place, value)
    values.set(String(value), value)
  }
  return values
}

/** One way to go on putting an action together: a move, or a value of its next argument. */
export interface Choice {
  /** The name of the move or action, or the argument. */
  readonly value: Argument
  /** The action as far as this. */
  readonly action: string
  /** The names of the arguments that are still to be chosen. With none, `action` is whole. */
  readonly needs: readonly string[]
  /** Why no action that begins so is legal. Where there are too many to try, only the whole action is refused. */
  readonly refusal: string | undefined
}
