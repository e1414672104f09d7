import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { grouped, limits } from '../basics/limits.js'
import { scalarOfDeck, type Deck } from './deck.js'
import { Scalar, type Name } from './scalar.js'

// What a game declares. The kernel's layout gives each declaration its place.

/** A field of one value: `int`, `float`, `bool` or `oneOf`. */
export interface ScalarField<Value = unknown> {
  readonly kind: 'int' | 'float' | 'bool' | 'oneOf'
  readonly start: Value
}

/** What {@link list} declares. */
export interface ListField<Value = unknown> {
  readonly kind: 'list'
  readonly of: ScalarField<Value>
  readonly max: number
}

/** What {@link grid} declares. */
export interface GridField<Value = unknown> {
  readonly kind: 'grid'
  readonly of: ScalarField<Value>
  readonly width: number
  readonly height: number
}

/** What {@link bag} declares. */
export interface BagField<Thing extends Name = Name> {
  readonly kind: 'bag'
  readonly of: ScalarField<Thing>
}

/** What {@link bag} and {@link list} declare for a deck. */
export interface PileField<Card extends Name = Name, Kind extends 'bag' | 'list' = 'bag' | 'list'> {
  readonly kind: 'pile'
  readonly order: Kind
  readonly of: ScalarField<Card>
  readonly deck: Deck<Card>
  readonly full: boolean
}

/** What {@link tally} declares. */
export interface TallyField {
  readonly kind: 'tally'
}

export type OpenField = ScalarField | ListField | GridField | BagField | PileField | TallyField

/** What {@link secret} declares. */
export interface SecretField<Of extends OpenField = OpenField> {
  readonly kind: 'secret'
  readonly of: Of
  readonly seenBy?: SeenBy
}

export type SeenBy = 'owner' | 'others' | 'nobody'

export type SeatFields = Readonly<Record<string, OpenField | SecretField>>

/** What {@link perPlayer} declares. */
export interface PerPlayerField<Fields extends SeatFields = SeatFields> {
  readonly kind: 'perPlayer'
  readonly fields: Fields
}

export type StateField = OpenField | SecretField | PerPlayerField
export type StateFields = Readonly<Record<string, StateField>>

const LEAST_INT = -2_147_483_648
const MOST_INT = 2_147_483_647
const SCALAR_KINDS = ['int', 'float', 'bool', 'oneOf']
const OPEN_KINDS = [...SCALAR_KINDS, 'list', 'grid', 'bag', 'pile', 'tally']
const SEAT_KINDS = [...OPEN_KINDS, 'secret']
export const STATE_KINDS = [...SEAT_KINDS, 'perPlayer']

/** A whole number of 32 bits. It starts at 0, or at `min` if 0 is out of range. */
export function int(options: { start?: number; min?: number; max?: number } = {}): ScalarField<number> {
  checkKeys('int', options, ['start', 'min', 'max'])
  const { min = LEAST_INT, max = MOST_INT } = options
  checkWhole('int', 'min', min, LEAST_INT, MOST_INT)
  checkWhole('int', 'max', max, min, MOST_INT)
  const unstated = min <= 0 && max >= 0 ? 0 : (options.min ?? max)
  return new Scalar('int', options.start ?? unstated, { min, max })
}

/** A 64-bit float. It starts at 0, and is never NaN. */
export function float(options: { start?: number } = {}): ScalarField<number> {
  checkKeys('float', options, ['start'])
  return new Scalar('float', options.start ?? 0, { min: -Infinity, max: Infinity })
}

/** A boolean. It starts as `false`. */
export function bool(options: { start?: boolean } = {}): ScalarField<boolean> {
  checkKeys('bool', options, ['start'])
  return new Scalar('bool', options.start ?? false, { min: 0, max: 1 })
}

/** One of some names, which are strings or numbers. It starts as the first. */
export function oneOf<const Value extends Name>(
  names: readonly Value[],
  options: { start?: NoInfer<Value> } = {},
): NoInfer<ScalarField<Value>> {
  checkKeys('oneOf', options, ['start'])
  checkNames('oneOf', names)
  return new Scalar('oneOf', options.start ?? names[0], { min: 0, max: names.length - 1, names })
}

/** A pile of a deck with an order, whose top is its end. With `full`, it starts with all the cards, as they were written. */
export function list<Card extends Name>(
  cards: Deck<Card>,
  options?: { full?: boolean },
): NoInfer<PileField<Card, 'list'>>
/** Up to `max` values in order. It starts empty. */
export function list<Value>(of: ScalarField<Value>, options: { max: number }): NoInfer<ListField<Value>>
export function list(of: Deck | ScalarField, options: { max?: number; full?: boolean } = {}): OpenField {
  if (isDeck(of)) return pile('list', of, options)
  checkField('What a list holds', of, SCALAR_KINDS)
  checkKeys('list', options, ['max'])
  checkWhole('list', 'max', options.max!, 0, limits.stateValues)
  return Object.freeze({ kind: 'list', of, max: options.max! })
}

/** A board of `width` × `height` values. */
export function grid<Value>(
  of: ScalarField<Value>,
  options: { width: number; height: number },
): NoInfer<GridField<Value>> {
  checkField('What a grid holds', of, SCALAR_KINDS)
  checkKeys('grid', options, ['width', 'height'])
  checkWhole('grid', 'width', options.width, 1, limits.stateValues)
  checkWhole('grid', 'height', options.height, 1, limits.stateValues)
  return Object.freeze({ kind: 'grid', of, width: options.width, height: options.height })
}

/** A pile of a deck with no order: a hand, a supply, a shuffled stock. With `full`, it starts with all the cards. */
export function bag<Card extends Name>(
  cards: Deck<Card>,
  options?: { full?: boolean },
): NoInfer<PileField<Card, 'bag'>>
/** Counts of things with no order, which can be made and lost: dice, coins. It starts empty. */
export function bag<const Thing extends Name>(names: readonly Thing[]): NoInfer<BagField<Thing>>
export function bag(names: Deck | readonly Name[], options?: { full?: boolean }): OpenField {
  if (isDeck(names)) return pile('bag', names, options ?? {})
  if (isRecord(options))
    throw new TypeError('Only the pile of a deck takes options: write bag(deck([…]), { full: true }).')
  checkNames('bag', names)
  return Object.freeze({ kind: 'bag', of: oneOf(names) })
}

function isDeck(given: unknown): given is Deck {
  return scalarOfDeck(given) !== undefined
}

function pile(order: 'bag' | 'list', deck: Deck, options: { full?: unknown }): PileField {
  checkKeys(`A deck's ${order}`, options, ['full'])
  const { full = false } = options
  if (typeof full !== 'boolean')
    throw new TypeError(`The "full" of ${order}() must be true or false, not ${quote(full)}.`)
  return Object.freeze({ kind: 'pile', order, of: scalarOfDeck(deck)!, deck, full })
}

/** A total that rules add to and never read, so that it multiplies no states: points, turns, cards played. */
export function tally(): TallyField {
  if (arguments.length > 0) throw new TypeError('tally() takes nothing: a tally starts at 0.')
  return Object.freeze({ kind: 'tally' })
}

/** These fields for each seat. */
export function perPlayer<Fields extends SeatFields>(fields: Fields): NoInfer<PerPlayerField<Fields>> {
  checkFields('perPlayer', fields, SEAT_KINDS)
  return Object.freeze({ kind: 'perPlayer', fields: Object.freeze({ ...fields }) })
}

/**
 * A field that not all may see. By default its owner does: its seat in `perPlayer`, or that of its entity's `Owner`.
 * Elsewhere nobody does. The size of a list or bag stays public.
 */
export function secret<Of extends OpenField>(
  of: Of,
  options: { seenBy?: SeenBy } = {},
): NoInfer<SecretField<Of>> {
  checkKeys('secret', options, ['seenBy'])
  const { seenBy } = options
  if (![undefined, 'owner', 'others', 'nobody'].includes(seenBy))
    throw new TypeError(`A secret is seen by 'owner', 'others' or 'nobody', not ${quote(seenBy)}.`)
  checkField('A secret', of, OPEN_KINDS)
  return Object.freeze({ kind: 'secret', of, seenBy })
}

export function checkFields(owner: string, fields: unknown, kinds: readonly string[]): void {
  if (!isRecord(fields) || typeof fields.kind === 'string' || typeof fields.then === 'function') {
    throw new TypeError(
      `${owner} must be an object of fields, such as { score: int() }, not ${quote(fields)}.`,
    )
  }
  for (const [name, field] of Object.entries(fields)) checkField(`${owner}.${name}`, field, kinds)
}

function checkField(what: string, field: unknown, kinds: readonly string[]): void {
  const kind = isRecord(field) && Object.isFrozen(field) ? field.kind : undefined
  if (kinds.some((each) => each === kind)) return
  const makers = kinds.filter((each) => each !== 'pile').map((each) => `${each}()`)
  const found = typeof kind === 'string' ? `${kind}()` : quote(field)
  throw new TypeError(`${what} must be made by ${makers.join(', ')}, not ${found}.`)
}

function checkWhole(maker: string, option: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return
  throw new RangeError(
    `The "${option}" of ${maker}() must be a whole number from ${grouped(least)} to ${grouped(most)}, not ${quote(value)}.`,
  )
}

function checkNames(maker: string, names: unknown): void {
  if (!Array.isArray(names) || names.length === 0) {
    throw new TypeError(`${maker}() takes a list of at least one name, such as ['red', 'black'].`)
  }
  const seen = new Set<string>()
  for (const name of names as unknown[]) {
    if (typeof name !== 'string' && !Number.isFinite(name)) {
      throw new TypeError(`A name in ${maker}() must be a string or a number, not ${quote(name)}.`)
    }
    if (seen.size === seen.add(String(name)).size) {
      const hint =
        maker === 'bag'
          ? ' Name each kind once, and fill the bag in setup with add(name, count). For cards, use deck().'
          : ''
      throw new TypeError(`${maker}() has the name ${quote(name)} twice.${hint}`)
    }
  }
}
