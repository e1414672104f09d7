import type { Face, FieldLook, GameEvent, Look, Spot, ToldStep } from '@orrery/core'
import { hasEmojiFont } from './fonts.js'
import {
  capitalised,
  entryIn,
  heapsOf,
  isRecord,
  spaced,
  titled,
  uncapitalised,
  valueInWords,
} from './words.js'

/** An argument, and where it lies on the table. */
export interface Part {
  readonly value?: unknown
  readonly spot?: Spot
}

/** One line of the log: a move, or all the picks of one answer. */
export interface Line {
  /** The count of steps after its last. */
  readonly step: number
  /** The count of steps after which all of it was known. */
  readonly toldAt: number
  readonly player: number
  readonly deed: string
  readonly events: readonly string[]
}

/** The words by which the engine itself names a seat. */
const SEAT_NAMES = ['player', 'seat', 'winner']

const IN_SECRET = ' (in secret)'

export const isDefined = <Value>(value: Value | undefined): value is Value => value !== undefined

/** Says things in the words of a game's display, and in the players' names. */
export class Wording {
  readonly #cards: ReadonlyMap<unknown, Face>[]

  constructor(
    readonly look: Look,
    readonly nameOf: (player: number) => string,
  ) {
    this.#cards = look.decks.map(({ cards }) => new Map(cards.map(({ name, face }) => [name, face])))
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

  thing(thing: unknown, field?: string): string {
    return String(
      this.face(thing, field)?.title ??
        (typeof thing === 'string' ? this.label(thing) : titled(valueInWords(thing))),
    )
  }

  /** As "your hand". */
  pile({ field, seat }: Pick<Spot, 'field' | 'seat'>): string {
    const name = seat === undefined ? undefined : this.nameOf(seat)
    const whose = name === undefined ? 'the' : name === 'You' ? 'your' : `${name}’s`
    return `${whose} ${uncapitalised(this.label(field))}`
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
    const label = this.label(move)
    const told = parts.map((part) => this.part(part))
    // Neither "Take the discard Discard" nor "Player Player 2".
    const isSaid = (at: number) =>
      parts[at].value === undefined && label.toLowerCase().split(' ').includes(told[at].toLowerCase())
    const rest = told.filter((_, at) => !isSaid(at)).join(', ')
    if (rest.startsWith(`${label} `)) return rest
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

  /** `before` is how many steps came before these. */
  lines(steps: readonly ToldStep[], before: number): Line[] {
    const runs: ToldStep[][] = []
    for (const [at, step] of steps.entries()) {
      const last = steps[at - 1] as ToldStep | undefined
      const isSame = last?.isAnswer && step.isAnswer && last.move === step.move && last.player === step.player
      if (isSame && last.events.length + last.cards.length === 0) runs.at(-1)!.push(step)
      else runs.push([step])
    }
    let step = before
    const lines = runs.map((run) => {
      const [{ move, player, isAnswer, parts: first }] = run
      const parts = run.flatMap((each) => each.parts ?? [])
      const aside = first === undefined ? IN_SECRET : isAnswer && parts.length === 0 ? ' nothing' : ''
      const events = run
        .flatMap((each) => [
          ...each.shown.map((shown) => this.#shown(shown)),
          ...each.events.map((event) => this.event(event, each.player)),
        ])
        .filter(Boolean)
      step += run.length
      const own = isAnswer && first && parts.length <= 1 ? this.answer(move, parts.at(0)?.value) : undefined
      return { step, toldAt: step, player, deed: own ?? this.deed(move, parts) + aside, events }
    })
    // What a player chose in secret is told once it lies face up, which may wait for the others to answer.
    const sealed = new Map<number | undefined, (typeof lines)[number]>()
    for (const [at, run] of runs.entries()) {
      const { player, move, parts, cards } = run.at(-1)!
      if (parts === undefined) sealed.set(player, lines[at])
      for (const { from, to, names } of cards.filter((moved) => this.#isLaidOpen(moved))) {
        const line = sealed.get(from.seat)
        if (!line || !sealed.delete(from.seat)) continue
        const pile = to.seat === from.seat ? `their ${uncapitalised(this.label(to.field))}` : this.pile(to)
        line.events.unshift(`${this.#things(names, to.field)} went to ${pile}`)
        Object.assign(line, { deed: line.deed.replace(IN_SECRET, ''), toldAt: lines[at].step })
      }
      if (cards.length > 0 || runs[at + 1]?.[0].move !== move) sealed.clear()
    }
    return lines
  }

  #shown({ pile, names }: ToldStep['shown'][number]): string {
    return `${capitalised(this.pile(pile))} showed ${this.#things(names, pile.field)}`
  }

  #isLaidOpen({ from, to, names }: ToldStep['cards'][number]): boolean {
    const [source, target] = [this.field(from.field), this.field(to.field)]
    return Boolean(source.seenBy) && !target.seenBy && target.as !== 'hidden' && !names.includes(null)
  }

  /** Equal neighbours are counted. */
  #things(names: readonly unknown[], field?: string): string {
    return heapsOf(names)
      .map(({ thing, count }) => this.thing(thing, field) + (count > 1 ? ` × ${count}` : ''))
      .join(', ')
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
