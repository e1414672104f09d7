import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { isCount, isRecord } from '../basics/json.js'
import type { Argument, Arguments } from './move.js'

/** What is printed on a card, a die, a piece or a cell. */
export interface Face {
  /** By default its name. */
  readonly title?: string
  /** A cost or a rank. */
  readonly corner?: string | number
  readonly text?: string
  readonly emoji?: string
  /** The address of a picture, which takes the emoji's place. */
  readonly image?: string
  /** Any CSS colour. */
  readonly colour?: string
  /** On a grid: how it fills its cell. */
  readonly shape?: 'disc' | 'tile' | 'floor'
  /** On a grid: the name of the face that lies under it. */
  readonly over?: string
}

/** Something on the table that can be tapped. With only a `field`, it is that pile as a whole. */
export interface Spot {
  readonly field?: string
  /** Whose field it is, in `perPlayer`. By default that of the seat that acts. */
  readonly seat?: number
  /** A cell of a grid, from the top left. With only one of the two, a column or a row. */
  readonly x?: Argument
  readonly y?: Argument
  /** A thing of a pile, by its name or by its place. */
  readonly thing?: Argument
  readonly at?: Argument
  /** Just these things of a pile, marked one by one. */
  readonly things?: readonly Argument[]
  readonly player?: Argument
  readonly entity?: Argument
}

const LAYOUTS = [
  'hidden',
  'result',
  'stack',
  'face-down',
  'row',
  'market',
  'dice',
  'sheet',
  'grid',
  'player',
] as const

/** How a field of the view, or the entities of a component, are drawn. */
export interface FieldDisplay {
  readonly as?: (typeof LAYOUTS)[number]
  /** By value. A text alone is an emoji. */
  readonly faces?: Readonly<Record<string, Face | string>>
  /** On a grid: the piece of each seat. */
  readonly pieces?: readonly Argument[]
  /** On a grid: so many equal pieces in a line light up at the end. */
  readonly line?: number
  /** For things with an `x` and a `y`: the grid that they stand on, or the size of a map of their own. */
  readonly on?: string | { readonly width: number; readonly height: number }
  /** In real time: the colour and the shape of these things, and whether a large map scrolls to follow the first. */
  readonly face?: Pick<Face, 'colour' | 'shape'>
  readonly follow?: boolean
}

/** The field that holds the first argument, the same by argument, or the spots that a whole action stands for, in order. */
export type Tap<Config = never> =
  | string
  | Readonly<Record<string, string>>
  | ((
      args: Arguments,
      context: { readonly config: Config; readonly player: number },
    ) => Spot | readonly Spot[])

/** For people; it changes no rule. */
export interface Display<Config = never, Card = never> {
  /** By default from the game's `id`. */
  readonly title?: string
  /** The goal, in a sentence or two. */
  readonly about?: string
  /** A paragraph each. */
  readonly rules?: readonly string[]
  /** The keys of the config that players choose before a game. */
  readonly options?: readonly string[]
  /** `deck` is the name of the full pile of the card's deck. A game with no deck is asked about the names in its bags, lists and grids. */
  readonly face?: (
    context: { readonly config: Config; readonly deck: string },
    name: Card,
  ) => Face | undefined
  /** What a field, move, argument, question, option or refusal is called. */
  readonly labels?: Readonly<Record<string, string>>
  readonly fields?: Readonly<Record<string, FieldDisplay | NonNullable<FieldDisplay['as']>>>
  /** By move or question. */
  readonly taps?: Readonly<Record<string, Tap<Config>>>
  /** By move: the number whose gain is shown before the move is made. */
  readonly previews?: Readonly<Record<string, string>>
  /** By type: a sentence with the event's fields in braces, or `''` to say nothing. */
  readonly events?: Readonly<Record<string, string>>
}

type Check = (value: unknown, path: string) => void

const must =
  (expected: string, holds: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (!holds(value)) throw new TypeError(`A game's ${path} must be ${expected}, not ${quote(value)}.`)
  }
const text = must('text', (value) => typeof value === 'string')
const anObject = must('an object', isRecord)
const among = (names: readonly unknown[]) =>
  must(`one of ${names.join(', ')}`, (value) => names.includes(value))
const listOf =
  (check: Check): Check =>
  (value, path) => {
    must('a list', Array.isArray)(value, path)
    for (const [at, each] of (value as unknown[]).entries()) check(each, `${path}[${at}]`)
  }
const tableOf =
  (check: Check): Check =>
  (value, path) => {
    anObject(value, path)
    for (const [key, each] of Object.entries(value as object)) check(each, `${path}.${key}`)
  }
const shaped =
  (checks: Record<string, Check>): Check =>
  (value, path) => {
    anObject(value, path)
    for (const [key, each] of Object.entries(value as object)) {
      if (!Object.hasOwn(checks, key))
        throw new TypeError(`A game's ${path} has no "${key}".${didYouMean(key, Object.keys(checks))}`)
      if (each !== undefined) checks[key](each, `${path}.${key}`)
    }
  }
const textOr =
  (other: Check, ofText = text): Check =>
  (value, path) =>
    (typeof value === 'string' ? ofText : other)(value, path)
const aName = must('text or a number', (value) => ['string', 'number', 'boolean'].includes(typeof value))
const aCount = must('a whole number from 1', (value) => isCount(value, 1))

export const checkFace = shaped({
  title: aName,
  corner: aName,
  text,
  emoji: text,
  image: text,
  colour: text,
  shape: among(['disc', 'tile', 'floor']),
  over: text,
})

export const checkDisplay = shaped({
  title: text,
  about: text,
  rules: listOf(text),
  options: listOf(text),
  face: must('a function', (value) => typeof value === 'function'),
  labels: tableOf(text),
  fields: tableOf(
    textOr(
      shaped({
        as: among(LAYOUTS),
        faces: tableOf(textOr(checkFace)),
        pieces: listOf(aName),
        line: aCount,
        on: textOr(shaped({ width: aCount, height: aCount })),
        face: shaped({ colour: text, shape: among(['disc', 'tile']) }),
        follow: among([true, false]),
      }),
      among(LAYOUTS),
    ),
  ),
  taps: tableOf((value, path) => typeof value === 'function' || textOr(tableOf(text))(value, path)),
  previews: tableOf(text),
  events: tableOf(text),
})
