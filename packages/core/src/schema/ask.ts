import type { Argument } from './move.js'

/** How a question is put. */
export interface AskOptions<Choice = never> {
  /** Offers only the choices that pass. */
  readonly only?: (choice: Choice) => unknown
  /** The words that the seat is shown. */
  readonly prompt?: string
  /** Whether the others learn only the question's name. It is true by default where the choices are a secret pile. */
  readonly secret?: boolean
  /** Whether the seat may pass. */
  readonly optional?: boolean
}

/** How a question for several things is put. */
export interface PickOptions<Choice> extends AskOptions<Choice> {
  /** So many, or from the first number to the second. The seat picks all if there are fewer. */
  readonly count: number | readonly [least: number, most: number]
}

/** Stops the rule until the seat has answered. Each answer, and each of several picks, is a step of the match. */
export interface Ask {
  /** Yes or no. */
  (seat: number, name: string, choices?: undefined, options?: Omit<AskOptions, 'only' | 'optional'>): boolean
  /** Several of a list, a bag or a pile, in the order in which they were picked. */
  <const Choice extends Argument>(
    seat: number,
    name: string,
    choices: Iterable<Choice>,
    options: PickOptions<NoInfer<Choice>>,
  ): Choice[]
  /** One of a list that is never empty. */
  <const Choice extends Argument>(
    seat: number,
    name: string,
    choices: readonly [Choice, ...Choice[]],
    options?: Omit<AskOptions, 'only' | 'optional'>,
  ): Choice
  /** One of a list, a bag or a pile, or `undefined` if there is none or the seat passes. */
  <const Choice extends Argument>(
    seat: number,
    name: string,
    choices: Iterable<Choice>,
    options?: AskOptions<NoInfer<Choice>>,
  ): Choice | undefined
}

/** As {@link Ask}, for seats that choose at once. Nobody learns an answer before the last is in. */
export interface AskAll {
  (
    seats: readonly number[],
    name: string,
    choices?: undefined,
    options?: Omit<AskOptions, 'only' | 'optional'>,
  ): boolean[]
  <const Choice extends Argument>(
    seats: readonly number[],
    name: string,
    choices: (seat: number) => Iterable<Choice>,
    options: PickOptions<NoInfer<Choice>>,
  ): Choice[][]
  /** Where a seat's choices may be none, or it may pass. */
  <const Choice extends Argument>(
    seats: readonly number[],
    name: string,
    choices: (seat: number) => Iterable<Choice>,
    options: AskOptions<NoInfer<Choice>> & ({ readonly optional: boolean } | { readonly only: unknown }),
  ): (Choice | undefined)[]
  /** A seat whose choices are empty answers `undefined` here too. */
  <const Choice extends Argument>(
    seats: readonly number[],
    name: string,
    choices: (seat: number) => Iterable<Choice>,
    options?: AskOptions<NoInfer<Choice>>,
  ): Choice[]
}

/** What a seat has been asked. Its answers are the seat's legal actions. */
export interface Question {
  readonly name: string
  readonly prompt: string | undefined
  /** How many things it must pick, and may. */
  readonly least: number
  readonly most: number
  /** What it has picked so far. */
  readonly picked: Argument[]
}
