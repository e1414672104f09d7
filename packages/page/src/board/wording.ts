import type { Face, FieldLook, GameEvent, Look, Spot } from '@orrery/core'
import { hasEmojiFont } from './fonts.js'
import { entryIn, isRecord, spaced, titled, uncapitalised, valueInWords } from './words.js'

/** An argument, and where it lies on the table. */
export interface Part {
  readonly value?: unknown
  readonly spot?: Spot
}

/** The words by which the engine itself names a seat. */
const SEAT_NAMES = ['player', 'seat', 'winner']

/** A label such as "In play" takes no "the". */
const PHRASE = /^(?:in|on|to|for) /i

export const isDefined = <Value>(value: Value | undefined): value is Value => value !== undefined

/** Says things in the words of a game's display, and in the players' names. */
export class Wording {
  readonly #cards: ReadonlyMap<unknown, Face>[]
  readonly #byTitle = new Map<unknown, Face[]>()

  constructor(
    readonly look: Look,
    readonly nameOf: (player: number) => string,
  ) {
    this.#cards = look.decks.map(({ cards }) => new Map(cards.map(({ name, face }) => [name, face])))
    for (const { face } of look.decks.flatMap(({ cards }) => cards))
      if (face.title !== undefined)
        this.#byTitle.set(face.title, [...(this.#byTitle.get(face.title) ?? []), face])
  }

  label(name: unknown): string {
    return entryIn(this.look.labels, name) ?? titled(name)
  }

  field(name: string | undefined): FieldLook {
    return entryIn(this.look.fields, name) ?? {}
  }

  /** The face of a thing in a field. Where the field tells nothing, a name is looked up among all cards. */
  face(thing: unknown, field?: string): Face | undefined {
    const { faces, deck } = this.field(field)
    const decks = deck !== undefined ? [this.#cards[deck]] : typeof thing === 'string' ? this.#cards : []
    const card = decks.find((cards) => cards.has(thing))?.get(thing)
    const others = field === undefined && typeof thing === 'string' ? Object.values(this.look.fields) : []
    const own = entryIn(faces, thing) ?? others.map((other) => entryIn(other.faces, thing)).find(isDefined)
    return (card ?? own) && { ...card, ...own, ...(hasEmojiFont() ? {} : { emoji: undefined }) }
  }

  /** What is printed on a thing. */
  title(thing: unknown, field?: string): string {
    return String(
      this.face(thing, field)?.title ??
        (typeof thing === 'string' ? this.label(thing) : titled(valueInWords(thing))),
    )
  }

  /** What a thing is called in a sentence. Where other cards have its title, its corner or else its name tells it from them. */
  thing(thing: unknown, field?: string): string {
    const { title, corner, colour } = this.face(thing, field) ?? {}
    const namesakes = this.#byTitle.get(title) ?? []
    if (namesakes.some((other) => other.corner === corner && other.colour !== colour))
      return this.label(thing)
    return (
      this.title(thing, field) +
      (namesakes.some((other) => other.corner !== corner) ? ` ${corner ?? ''}`.trimEnd() : '')
    )
  }

  /** As "your hand", or in a sentence about its owner, "their hand". */
  pile({ field, seat }: Pick<Spot, 'field' | 'seat'>, subject?: number): string {
    const [name, label] = [seat === undefined ? undefined : this.nameOf(seat), this.label(field)]
    const whose =
      name === undefined ? 'the' : name === 'You' ? 'your' : seat === subject ? 'their' : `${name}’s`
    return name === undefined && PHRASE.test(label) ? `“${label}”` : `${whose} ${uncapitalised(label)}`
  }

  part({ value, spot = {} }: Part): string {
    const { field, seat, x, y, at, things, player, entity, thing = value } = spot
    const counted = (what: string, place: unknown) =>
      place === undefined ? [] : `${what} ${Number(place) + 1}`
    if (player !== undefined) return this.nameOf(Number(player))
    if (entity !== undefined) return `#${entity}`
    if (things) return things.map((each) => this.thing(each, field)).join(', ') || 'none'
    const place = [counted('column', x), counted('row', y), counted('place', at)].flat()
    if (place.length > 0) return place.join(', ') + (seat === undefined ? '' : ` of ${this.pile(spot)}`)
    return thing === undefined ? this.label(field) : this.thing(thing, field)
  }

  deed(move: string, parts: readonly Part[]): string {
    const label = entryIn(this.look.labels, move) ?? (SEAT_NAMES.includes(move) ? 'Choose' : titled(move))
    const told = parts.map((part) => this.part(part))
    // Neither "Take the discard Discard" nor "Nope Nope".
    const isSaid = (at: number) =>
      parts[at].value === undefined && label.toLowerCase().split(' ').includes(told[at].toLowerCase())
    const rest = told.filter((_, at) => !isSaid(at)).join(', ')
    if (`${rest} `.startsWith(`${label} `)) return rest
    return `${label}${typeof parts.at(0)?.value === 'boolean' && !label.endsWith('?') ? '?' : ''} ${rest}`.trim()
  }

  /** The display's own words for one answer to a question. The pass has no value. */
  answer(question: string, value: unknown = 'pass'): string | undefined {
    return entryIn(this.look.labels, `${question}:${String(value)}`)
  }

  /** In a sentence, `{player}` is the seat that moved, unless the event names one. */
  event({ type, ...fields }: GameEvent, player?: number): string {
    const template = entryIn(this.look.events, type)
    if (template !== undefined)
      return template.replace(/\{(\w+)(?::(\w+))?\}/g, (whole, name: string, as?: string) =>
        Object.hasOwn(fields, name)
          ? this.#value(entryIn<unknown>(fields, name), as ?? kindOf(name))
          : name === 'player' && player !== undefined
            ? this.nameOf(player)
            : whole,
      )
    const told = Object.entries(fields).map(([name, value]) =>
      `${name === 'player' || name === 'seat' ? '' : spaced(name)} ${this.#value(value, kindOf(name))}`.trim(),
    )
    return [titled(type), told.join(', ')].filter(Boolean).join(': ')
  }

  /** The values that an event's sentence calls dice. */
  dice({ type, ...fields }: GameEvent): unknown[] {
    const named = entryIn(this.look.events, type)?.matchAll(/\{(\w+):die\}/g) ?? []
    return [...named].flatMap(([, name]) => entryIn<unknown>(fields, name) ?? [])
  }

  #value(value: unknown, as?: string): string {
    if (as === 'player' && typeof value === 'number') return value < 0 ? 'nobody' : this.nameOf(value)
    if (isRecord(value)) return valueInWords(value)
    if (!Array.isArray(value))
      return typeof value === 'string' && this.face(value) ? this.thing(value) : spaced(valueInWords(value))
    const inWords = (each: unknown, seat: number) =>
      as === 'each' ? `${this.#value(each)} (${this.nameOf(seat)})` : this.#value(each, as)
    return value.map(inWords).join(', ') || 'none'
  }
}

const kindOf = (name: string) => (SEAT_NAMES.includes(name) ? 'player' : undefined)
