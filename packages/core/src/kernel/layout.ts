import { grouped, limits } from '../basics/limits.js'
import type { Component, Field, NumberField } from '../schema/component.js'
import type { Deck } from '../schema/deck.js'
import {
  float,
  int,
  type OpenField,
  type ScalarField,
  type SeatFields,
  type SeenBy,
  type StateFields,
} from '../schema/fields.js'
import type { Scalar } from '../schema/scalar.js'

/** Places in the header, which starts with the generator's four words. */
export const enum Header {
  /** The generator's count. */
  draws = 3,
  steps,
  /** One past the highest id in use. */
  idEnd,
  /** How many entities have ever been spawned. */
  births,
  capacity,
  /** 1 if the match was ended with a winner or payoffs. */
  paidOut,
  /** The first word that tells states apart. The game's state follows it. */
  status,
}

export type CellType = 'f64' | 'f32' | 'i32' | 'u8' | 'entity'
export const BYTES: Record<CellType, number> = { f64: 8, f32: 4, i32: 4, entity: 4, u8: 1 }

/** One seat's copy of a field of the state, or the only one. */
export interface Place {
  /** As errors name it: `state.seats[1].hand`. */
  readonly path: string
  readonly field: StateField
  /** The seat whose copy it is, in `perPlayer`. */
  readonly seat: number | undefined
  readonly scalar: Scalar
  /** The word that holds the size of a list or a bag. */
  readonly sizeAt: number
  /** Where its values start: among the doubles if they are floats, and otherwise among the words. */
  readonly at: number
  /** How many values it has room for. */
  readonly room: number
  readonly width: number
  /** The viewers that may not see it. */
  readonly hiddenFrom: Viewers
  /** For the pile of a deck: which of the layout's decks. Its counts follow its size, also if it is a list. */
  readonly deck: number | undefined
  /** For a secret pile, where what each viewer knows of it stands. */
  readonly knownAt: number
  readonly knownEnd: number
  /** One past its last word, apart from that. */
  readonly end: number
}

/** A bit for each seat, and the one after those for a spectator. Seats from the 31st on share a bit. */
export type Viewers = number

export function viewerBit(player: number | undefined, players: number): Viewers {
  return 1 << Math.min(player ?? players, limits.seatsWithSecretPiles)
}

/** Whether a secret is kept from a seat, or from a spectator. */
export function isHidden(
  seenBy: SeenBy | undefined,
  owner: number | undefined,
  player: number | undefined,
): boolean {
  if (seenBy === undefined) return false
  return seenBy === 'nobody' || player === undefined || (player === owner) !== (seenBy === 'owner')
}

/** A field of the state, with a place for each seat if it stands in `perPlayer`, and otherwise just one. */
export interface StateField {
  readonly name: string
  readonly kind: 'scalar' | 'list' | 'grid' | 'bag' | 'tally'
  /** Only for a secret. */
  readonly seenBy: SeenBy | undefined
  readonly places: Place[]
}

/** What `state` has: a field, or a `perPlayer`. */
export type Member = StateField | { name: string; kind: 'seats'; fields: readonly StateField[] }

/** A field of a component. */
export interface ComponentField {
  readonly name: string
  /** As errors name it: `Health.current`. */
  readonly path: string
  readonly type: CellType
  readonly scalar: Scalar
  /** Whether a number or a type's name declared it. A part may then give it whatever converts to a number. */
  readonly isBare: boolean
  readonly initial: number
  /** Only for a secret. */
  readonly seenBy: SeenBy | undefined
  /** Its place among the columns. */
  readonly column: number
}

export interface ComponentSlot {
  readonly component: Component
  /** The column of the masks that holds its bit. */
  readonly word: number
  readonly bit: number
  readonly fields: readonly ComponentField[]
}

/** The first bit of the first mask. Components take the bits after it. */
export const ALIVE = 1
/** A bag of more names than this also keeps a bit for each, which says whether it holds any. */
export const MOST_NAMES_SCANNED = 8

/** A size, a count for each name, and those bits. */
export function wordsOfCounts(names: number): number {
  return 1 + names + (names > MOST_NAMES_SCANNED ? Math.ceil(names / 32) : 0)
}

/** What one viewer knows of one pile, as knowledge.ts lays it out. */
export function wordsOfMemo(names: number): number {
  return 4 + names + Math.ceil(names / 32)
}

const BARE = {
  f64: float(),
  f32: float(),
  i32: int(),
  u8: int({ min: 0, max: 255 }),
  entity: int({ min: 0 }),
} as Record<CellType, Scalar>

/**
 * Where everything stands in an image of a match. The front is the header, the fields that tell states apart, the
 * payoffs and the tallies. Behind it are the entities' columns: their masks, each component's fields, and their births.
 */
export class Layout {
  readonly players: number
  /** As the game declared them. */
  readonly members: readonly Member[]
  /** Those of the seats too. */
  readonly fields: StateField[] = []
  readonly places: Place[] = []
  readonly tallies: readonly Place[]
  readonly decks: Deck[] = []
  /** By deck, which of the places starts with all its cards. */
  readonly fullPiles: readonly number[]
  /** All the viewers. */
  readonly everybody: Viewers
  readonly secretColumns: readonly (readonly [ComponentSlot, ComponentField])[]
  /** Among the doubles. */
  readonly payoffsAt: number
  readonly talliesAt: number
  /** The front as a match starts. Its length is even, so that floats behind it are aligned. */
  readonly startingWords: Int32Array
  readonly slots: readonly ComponentSlot[]
  readonly maskWords: number
  readonly columns: CellType[]
  /** Equal for layouts that differ only in their starting values. */
  readonly key: string
  private end = Header.status + 1

  constructor(declared: StateFields, players: number, components: readonly Component[]) {
    this.players = players
    this.everybody = viewerBit(undefined, players) * 2 - 1
    const unplaced: [OpenField, StateField, path: string, seat: number | undefined][] = []
    const plan = (name: string, given: SeatFields[string], group?: string): StateField => {
      const open = given.kind === 'secret' ? given.of : given
      const kind = 'start' in open ? 'scalar' : open.kind === 'pile' ? open.order : open.kind
      const seenBy =
        given.kind === 'secret' ? (given.seenBy ?? (group === undefined ? 'nobody' : 'owner')) : undefined
      if (group === undefined && (seenBy ?? 'nobody') !== 'nobody')
        throw new TypeError(
          `state.${name} has no owner, so it cannot be seen by '${seenBy}'. Put it in perPlayer.`,
        )
      const field: StateField = { name, kind, seenBy, places: [] }
      if (group === undefined) unplaced.push([open, field, `state.${name}`, undefined])
      for (let seat = 0; group !== undefined && seat < players; seat++)
        unplaced.push([open, field, `state.${group}[${seat}].${name}`, seat])
      this.fields.push(field)
      return field
    }
    this.members = Object.entries(declared).map(([name, field]) =>
      field.kind === 'perPlayer'
        ? { name, kind: 'seats', fields: Object.entries(field.fields).map((each) => plan(...each, name)) }
        : plan(name, field),
    )
    for (const each of unplaced) if (each[0].kind !== 'tally') this.place(...each)
    this.payoffsAt = this.takeDoubles(players)
    this.talliesAt = this.end
    this.tallies = unplaced.filter(([open]) => open.kind === 'tally').map((each) => this.place(...each))
    this.startingWords = this.startingValues()
    this.fullPiles = this.fullPilesAmong(
      unplaced.flatMap(([open], at) => (open.kind === 'pile' && open.full ? unplaced[at][2] : [])),
    )

    const listed = [...new Set(components)]
    this.maskWords = (listed.length >> 5) + 1
    this.columns = Array<CellType>(this.maskWords).fill('i32')
    this.slots = listed.map((component, at) => this.slotOf(component, at + 1))
    this.columns.push('i32')
    this.secretColumns = this.slots.flatMap((slot) =>
      slot.fields.filter(({ seenBy }) => seenBy).map((field) => [slot, field] as const),
    )

    const shapes = this.fields.map(({ kind, seenBy, places: [{ path, room, width, scalar, deck }] }) => {
      return [path, kind, seenBy, deck, room, width, scalar.kind, scalar.min, scalar.max, scalar.names]
    })
    this.key = JSON.stringify([players, Object.keys(declared), shapes, listed.map(({ id }) => id)])
  }

  get hasSecrets(): boolean {
    return this.secretColumns.length > 0 || this.fields.some(({ seenBy }) => seenBy)
  }

  /** All the viewers but one seat, unless it shares its bit. */
  allBut(seat: number): Viewers {
    return seat < limits.seatsWithSecretPiles ? this.everybody & ~(1 << seat) : this.everybody
  }

  private place(open: OpenField, field: StateField, path: string, seat: number | undefined): Place {
    const scalar = ('start' in open ? open : open.kind === 'tally' ? BARE.f64 : open.of) as Scalar
    const width = open.kind === 'grid' ? open.width : 1
    const room = roomFor(open, scalar)
    const deck = open.kind === 'pile' ? this.numberOf(open.deck) : undefined
    const names = scalar.names.length
    const sizeAt = field.kind === 'list' || field.kind === 'bag' ? this.takeWords(1) : 0
    if (deck !== undefined || field.kind === 'bag') this.takeWords(wordsOfCounts(names) - 1)
    const at =
      field.kind === 'bag'
        ? sizeAt + 1
        : scalar.kind === 'float'
          ? this.takeDoubles(room)
          : this.takeWords(room)
    const { end, players } = this
    const isFollowed = deck !== undefined && field.seenBy !== undefined
    if (isFollowed && players > limits.seatsWithSecretPiles)
      throw new RangeError(`A game with secret piles has at most ${limits.seatsWithSecretPiles} seats.`)
    const knownAt = this.takeWords(
      isFollowed ? (players + 1) * wordsOfMemo(names) + (field.kind === 'list' ? room : 0) : 0,
    )
    let hiddenFrom = 0
    for (let viewer = 0; viewer <= players; viewer++)
      if (isHidden(field.seenBy, seat, viewer < players ? viewer : undefined))
        hiddenFrom |= viewerBit(viewer, players)
    const place = {
      path,
      field,
      seat,
      scalar,
      sizeAt,
      at,
      room,
      width,
      hiddenFrom,
      deck,
      knownAt,
      knownEnd: this.end,
      end,
    }
    field.places.push(place)
    this.places.push(place)
    return place
  }

  private numberOf(deck: Deck): number {
    return this.decks.includes(deck) ? this.decks.indexOf(deck) : this.decks.push(deck) - 1
  }

  /** `paths` are those of the piles that were declared full. */
  private fullPilesAmong(paths: readonly string[]): number[] {
    return this.decks.map((_, deck) => {
      const piles = this.places.filter((place) => place.deck === deck)
      const full = piles.filter(({ path }) => paths.includes(path))
      if (full.length === 1) return this.places.indexOf(full[0])
      throw new TypeError(
        full.length === 0
          ? `The deck of ${piles[0].path} has no full pile. Give one of its piles { full: true }, to start with all the cards.`
          : `${full[0].path} and ${full[1].path} are both full, but each card is in one pile. Deal from one in setup.`,
      )
    })
  }

  private slotOf(component: Component, bit: number): ComponentSlot {
    const fields = Object.entries<Field>(component.fields).map(([name, given]): ComponentField => {
      const isSecret = typeof given === 'object' && given.kind === 'secret'
      const declared = (isSecret ? given.of : given) as NumberField | ScalarField
      const seenBy = isSecret ? (given.seenBy ?? 'owner') : undefined
      const isBare = typeof declared !== 'object'
      const type = typeOf(declared)
      const scalar = isBare ? BARE[type] : (declared as Scalar)
      const initial = typeof declared === 'number' ? declared : scalar.encode(scalar.start, '')
      const column = this.columns.push(type) - 1
      return { name, path: `${component.name}.${name}`, type, scalar, isBare, initial, seenBy, column }
    })
    return { component, word: bit >> 5, bit: 1 << (bit & 31), fields }
  }

  private takeWords(count: number): number {
    if (this.end + count > limits.stateValues) {
      throw new RangeError(
        `A game's state holds at most ${grouped(limits.stateValues)} values, where a float is two.`,
      )
    }
    return (this.end += count) - count
  }

  private takeDoubles(count: number): number {
    this.end += this.end & 1
    return this.takeWords(count * 2) >> 1
  }

  private startingValues(): Int32Array {
    const words = new Int32Array(this.end)
    const doubles = new Float64Array(words.buffer)
    words[Header.idEnd] = 1
    for (const { field, scalar, path, at, room } of this.places) {
      if (field.kind === 'scalar' || field.kind === 'grid')
        (scalar.kind === 'float' ? doubles : words).fill(scalar.encode(scalar.start, path), at, at + room)
    }
    return words
  }
}

function typeOf(declared: NumberField | ScalarField): CellType {
  if (typeof declared === 'string') return declared
  return typeof declared === 'number' || declared.kind === 'float' ? 'f64' : 'i32'
}

function roomFor(field: OpenField, scalar: Scalar): number {
  if (field.kind === 'list') return field.max
  if (field.kind === 'pile') return (field.order === 'list' ? field.deck.cards : field.deck.names).length
  if (field.kind === 'grid') return field.width * field.height
  return field.kind === 'bag' ? scalar.names.length : 1
}
