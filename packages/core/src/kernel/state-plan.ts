import { grouped, limits } from '../basics/limits.js'
import { float, type OpenField, type SeatFields, type StateFields } from '../schema/fields.js'
import type { Front } from './layout.js'
import type { Place } from './place.js'
import type { Scalar } from '../schema/scalar.js'
import { Header } from './state-buffer.js'

/** One declared field, with a place for each seat if it stands in `perPlayer`, and otherwise just one. */
export interface PlannedField {
  readonly name: string
  readonly kind: 'scalar' | 'list' | 'grid' | 'bag' | 'tally'
  readonly secret: boolean
  readonly perPlayer: boolean
  readonly places: readonly Place[]
}

/** A `perPlayer`. */
export interface PlannedSeats {
  readonly name: string
  readonly kind: 'seats'
  readonly fields: readonly PlannedField[]
}

export type Member = PlannedField | PlannedSeats

const ANY_FLOAT = float() as Scalar

/** Where a game's state stands in the buffer: first the fields that tell states apart, the payoffs, then the tallies. */
export class StatePlan implements Front {
  readonly players: number
  /** As the game declared them. */
  readonly members: readonly Member[]
  /** Those of the seats too. */
  readonly fields: PlannedField[] = []
  /** Among the doubles. */
  readonly payoffsAt: number
  readonly talliesAt: number
  readonly startingWords: Int32Array
  private end = Header.status + 1

  constructor(declared: StateFields, players: number) {
    this.players = players
    const unplaced: [field: OpenField, path: string, places: Place[]][] = []
    const plan = (name: string, field: SeatFields[string], owners: readonly string[], perPlayer: boolean) => {
      const open = field.kind === 'secret' ? field.of : field
      const kind = 'start' in open ? 'scalar' : open.kind
      const places: Place[] = []
      for (const owner of owners) unplaced.push([open, `${owner}.${name}`, places])
      this.fields.push({ name, kind, secret: open !== field, perPlayer, places })
      return this.fields.at(-1)!
    }
    this.members = Object.entries(declared).map(([name, field]) => {
      if (field.kind !== 'perPlayer') return plan(name, field, ['state'], false)
      const seats = Array.from({ length: players }, (_, seat) => `state.${name}[${seat}]`)
      const fields = Object.entries(field.fields).map(([inner, each]) => plan(inner, each, seats, true))
      return { name, kind: 'seats', fields }
    })

    for (const [field, path, places] of unplaced)
      if (field.kind !== 'tally') places.push(this.place(field, path))
    this.payoffsAt = this.takeDoubles(players)
    this.talliesAt = this.end
    for (const [field, path, places] of unplaced)
      if (field.kind === 'tally') places.push(this.place(field, path))
    this.startingWords = this.startingValues()
  }

  private place(field: OpenField, path: string): Place {
    const scalar = ('start' in field ? field : field.kind === 'tally' ? ANY_FLOAT : field.of) as Scalar
    const width = field.kind === 'grid' ? field.width : 1
    const room = roomFor(field, scalar)
    const sizeAt = field.kind === 'list' || field.kind === 'bag' ? this.takeWords(1) : 0
    const at = scalar.kind === 'float' ? this.takeDoubles(room) : this.takeWords(room)
    return { path, scalar, sizeAt, at, room, width }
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
    for (const { kind, places } of this.fields) {
      if (kind !== 'scalar' && kind !== 'grid') continue
      for (const { scalar, path, at, room } of places)
        (scalar.kind === 'float' ? doubles : words).fill(scalar.encode(scalar.start, path), at, at + room)
    }
    return words
  }
}

function roomFor(field: OpenField, scalar: Scalar): number {
  if (field.kind === 'list') return field.max
  if (field.kind === 'grid') return field.width * field.height
  return field.kind === 'bag' ? scalar.names.length : 1
}

const PLANS_KEPT = 64
const plans = new Map<string, StatePlan>()

/** Equal declarations share a plan, and so the JIT compiler sees one shape of `state` across a sweep's configs. */
export function planState(declared: StateFields, players: number): StatePlan {
  const exactly = (_key: string, value: unknown) =>
    typeof value === 'number' ? [`${1 / value > 0}${value}`] : value
  const key = JSON.stringify([declared, players], exactly)
  let plan = plans.get(key)
  if (plan === undefined) {
    const [oldest] = plans.keys()
    if (plans.size === PLANS_KEPT) plans.delete(oldest)
    plans.set(key, (plan = new StatePlan(declared, players)))
  }
  return plan
}
