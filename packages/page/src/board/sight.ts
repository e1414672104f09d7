import type { FieldLook, Look, Seat, SeenEntity, Spot } from '@orrery/core'
import { entryIn, isNested, isRecord } from './words.js'

export type Layout = 'fact' | 'grid' | 'stack' | 'row' | 'market' | 'dice' | 'sheet' | 'records' | 'group'

/** A part of the view, and how it is drawn. */
export interface Field {
  readonly name: string
  /** Whose it is. The table's have no seat. */
  readonly seat: number | undefined
  readonly value: unknown
  readonly look: FieldLook
  readonly layout: Layout
  /** A secret pile that nobody holds lies face down, whatever counting tells of it. */
  readonly isFaceDown: boolean
  /** The seat cannot see it: what is named of it, the seat has once seen or can count on. */
  readonly isGlimpsed: boolean
  /** On a grid: what stands on its cells. */
  readonly tokens: Token[]
}

/** Something with an `x` and a `y` of its own. */
export interface Token {
  readonly x: unknown
  readonly y: unknown
  readonly name: string
  readonly field: string
  readonly entity: unknown
}

/** What one seat, or a spectator, may know of a match, sorted for drawing. */
export interface Sight {
  readonly player: number | undefined
  readonly table: Field[]
  readonly seats: Field[][]
}

const MOST_ENTITIES = 200
/** An open pile with more kinds of card than this lies in a stack. */
const MOST_KINDS_SPREAD = { bag: 13, list: 8 }

export function sightOf(seat: Seat, { hasEntities = true } = {}): Sight {
  const { player, players, look } = seat
  const view = viewOf(seat)
  const table: Field[] = []
  const seats = Array.from({ length: players }, (): Field[] => [])
  const add = (name: string, value: unknown, owner?: number) => {
    const shown = entryIn(look.fields, name) ?? {}
    const isFull = look.decks.some((deck) => deck.name === name)
    const into = owner === undefined ? table : seats[owner]
    const isShown = shown.as !== 'hidden' && (shown.as !== 'result' || seat.status !== 'playing')
    if (isShown && value !== undefined)
      into.push(fieldOf(name, value, shown, { seat: owner, viewer: player, isFull, players }))
  }
  for (const [name, value] of Object.entries(isRecord(view) ? view : { view })) {
    const isOfSeats =
      entryIn(look.fields, name)?.kind === 'seats' && Array.isArray(value) && value.length === players
    if (!isOfSeats || !value.every(isRecord)) add(name, value)
    else
      for (const [at, own] of value.entries())
        for (const entry of Object.entries(own)) add(...entry, players > 1 ? at : undefined)
  }
  if (hasEntities && !look.hasOwnView) for (const entry of entityTables(seat.entities())) add(...entry)
  return { player, table: withTokens(table), seats }
}

interface Whereabouts {
  seat?: number
  viewer?: number
  /** Whether its deck begins in it. */
  isFull?: boolean
  players?: number
}

export function fieldOf(
  name: string,
  given: unknown,
  look: FieldLook = {},
  { seat, viewer, isFull = false, players = 1 }: Whereabouts = {},
): Field {
  const { as, kind, seenBy, deck } = look
  const items: unknown[] | undefined = Array.isArray(given) ? given : undefined
  const rows = items?.map((row) => (as === 'grid' && typeof row === 'string' ? Array.from(row) : row))
  const isHeld = seat !== undefined || (players === 1 && !isFull && items?.includes(null) === false)
  const isUnseen = seenBy === 'nobody' || (seenBy !== undefined && !isHeld)
  const isFaceDown = as === 'face-down' || (isUnseen && as !== 'row')
  const drawn = (layout: Layout, value = given): Field => ({
    name,
    seat,
    value,
    look,
    layout,
    isFaceDown,
    isGlimpsed:
      isUnseen || (seenBy === 'owner' && seat !== viewer) || (seenBy === 'others' && seat === viewer),
    tokens: [],
  })

  if (!isNested(given)) return as === 'dice' || as === 'row' ? drawn(as, [given]) : drawn('fact')
  if (!items) return drawn('group')
  if (
    isGrid(rows!) &&
    (as === 'grid' || (as === undefined && (kind === 'grid' || (!kind && items.length > 1))))
  )
    return drawn('grid', rows)
  if (items.some(isNested)) return drawn(items.every(isRecord) ? 'records' : 'group')
  if (as === 'stack' || as === 'row' || as === 'market' || as === 'dice' || as === 'sheet') return drawn(as)
  if (isFaceDown) return drawn('stack')
  if (isFull && kind === 'bag') return drawn('market')
  const isCrowded =
    kind === 'list' ? items.length > MOST_KINDS_SPREAD.list : new Set(items).size > MOST_KINDS_SPREAD.bag
  return drawn(deck !== undefined && !seenBy && isCrowded ? 'stack' : 'row')
}

/** The field in which a spot can be tapped, if the table shows it. */
export function fieldAt({ player, table, seats }: Sight, spot: Spot): Field | undefined {
  const { field, seat = player, x, y, thing, at, things } = spot
  return [...(seat === undefined ? [] : (seats[seat] ?? [])), ...table].find(({ name, layout, value }) => {
    if (name !== field) return false
    if (x !== undefined || y !== undefined) return layout === 'grid'
    if (!['stack', 'row', 'market', 'dice', 'sheet'].includes(layout)) return false
    if (thing === undefined && at === undefined && things === undefined) return true
    if (layout === 'stack') return false
    return thing === undefined || layout === 'market' || (value as unknown[]).includes(thing)
  })
}

/** Whether the rules hide a pile from a seat, or from a spectator. */
export function isHiddenFrom(
  viewer: number | undefined,
  { field, seat }: Pick<Spot, 'field' | 'seat'>,
  look: Look,
): boolean {
  const { seenBy } = entryIn(look.fields, field) ?? {}
  if (seenBy === undefined) return false
  if (seenBy === 'nobody' || viewer === undefined) return true
  return seenBy === 'owner' ? seat !== viewer : seat === viewer
}

/** Tells a pile or a grid from all others. */
export const keyOf = ({ name, seat }: { name?: string; seat?: number }) => `${seat ?? ''}/${name}`

function isGrid(rows: unknown[]): boolean {
  const [first] = rows
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length === (first as unknown[]).length && !row.some(isNested)
  return Array.isArray(first) && first.length > 0 && rows.every(isRow)
}

/** The entities as records, in a list for each first component. */
function entityTables(entities: readonly SeenEntity[]): Map<string, object[]> {
  const tables = new Map<string, object[]>()
  for (const { id, components } of entities.slice(0, MOST_ENTITIES)) {
    const [title = 'Entity'] = Object.keys(components)
    const record: Record<string, unknown> = { '#': id }
    for (const [component, fields] of Object.entries(components)) {
      if (component !== title && Object.keys(fields).length === 0) record[component] = true
      for (const [name, value] of Object.entries(fields))
        record[
          component === title || (/^[xy]$/.test(name) && !(name in record)) ? name : `${component} ${name}`
        ] = value
    }
    tables.set(title, [...(tables.get(title) ?? []), record])
  }
  return tables
}

/** What a record calls itself: its first text. */
export function nameIn(record: Record<string, unknown>): string | undefined {
  return Object.values(record).find((value) => typeof value === 'string')
}

function withTokens(table: Field[]): Field[] {
  const maps: Field[] = []
  for (const { name, value, look } of table) {
    const { on } = look
    if (typeof on === 'object') {
      const rows = Array.from({ length: on.height }, () => Array<string>(on.width).fill(''))
      maps.push(fieldOf('map', rows, { as: 'grid' }))
    }
    const grid = typeof on === 'object' ? maps.at(-1) : [...table, ...maps].find((field) => field.name === on)
    for (const record of grid ? [value].flat().filter(isRecord) : [])
      grid!.tokens.push({
        x: record.x,
        y: record.y,
        name: nameIn(record) ?? name,
        field: name,
        entity: record['#'],
      })
  }
  return [...maps, ...table]
}

function viewOf(seat: Seat): unknown {
  try {
    return seat.view()
  } catch (error) {
    // A game's own view need not have thought of spectators.
    if (seat.player === undefined) return {}
    throw error
  }
}
