import type { Argument, Arguments, Move } from '../schema/move.js'

const NO_ARGUMENTS: Arguments = Object.freeze({})

/**
 * An action that may be played: an entry of the game's `actions`, or a move with its arguments. A move with only its
 * first arguments is one too, and leads to the others, so that a step builds no name and no object twice.
 */
export class Candidate {
  readonly name: string
  readonly move: Move | undefined
  readonly args: Arguments
  /** What systems get as `world.action`. */
  readonly action: unknown
  /** Whether it stands in the game's `actions`, and so answers to the game's own `refuse`. */
  readonly listed: boolean
  /** How many arguments it has so far. */
  readonly depth: number
  /** Whether a colon in an argument may let its name be read in another way. */
  readonly ambiguous: boolean
  /** Whether it has all its arguments. */
  readonly isWhole: boolean
  /** By the value of the next argument. */
  next: Map<unknown, Candidate> | undefined = undefined
  /** Its sibling whose argument has the same text, as `1` and `'1'` do. */
  twin: Candidate | undefined = undefined
  /** The listing that last met it. */
  metIn = 0

  private constructor(
    name: string,
    move: Move | undefined,
    args: Arguments,
    action: unknown,
    listed: boolean,
  ) {
    this.name = name
    this.move = move
    this.args = args
    this.action = action
    this.listed = listed
    const values = Object.values(args)
    this.depth = values.length
    this.isWhole = move === undefined || this.depth === move.parameters.length
    this.ambiguous = values.length > 1 && values.some((value) => String(value).includes(':'))
  }

  static of(move: Move): Candidate {
    return new Candidate(move.name, move, NO_ARGUMENTS, move.name, false)
  }

  static listed(name: string, action: unknown, playedAs?: Candidate): Candidate {
    return new Candidate(name, playedAs?.move, playedAs?.args ?? NO_ARGUMENTS, action, true)
  }

  /** What other seats learn of it. */
  get publicName(): string {
    return this.move?.rules.secret ? this.move.name : this.name
  }

  /** One name may stand for other arguments in another state, as `1` and `'1'` do. */
  equals(other: Candidate): boolean {
    return (
      this === other || (this.name === other.name && JSON.stringify(this.args) === JSON.stringify(other.args))
    )
  }

  with(value: Argument): Candidate {
    const name = `${this.name}:${String(value)}`
    const args = Object.freeze({ ...this.args, [this.move!.parameters[this.depth].name]: value })
    return new Candidate(name, this.move, args, name, false)
  }

  /** The same with each text in quotes, for when its plain name stands for other arguments. */
  quoted(): Candidate {
    const name = [this.move!.name, ...Object.values(this.args).map((value) => JSON.stringify(value))].join(
      ':',
    )
    return new Candidate(name, this.move, this.args, name, false)
  }
}
