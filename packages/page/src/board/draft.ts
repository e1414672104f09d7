import type { Question, Seat, Spot } from '@orrery/core'
import { fieldAt, keyOf, type Field, type Sight } from './sight.js'
import { firstWays, isOpen, type Way } from './ways.js'
import { directionOf, type Direction } from './words.js'

/** The names by which the things on the table are asked for. */
export const targets = {
  pile: (field: Field) => keyOf(field),
  thing: (field: Field, thing: unknown) => `${keyOf(field)} thing ${String(thing)}`,
  place: (field: Field, at: unknown) => `${keyOf(field)} at ${String(at)}`,
  cell: (field: Field, x: unknown, y: unknown) => `${keyOf(field)} cell ${String(x)} ${String(y)}`,
  player: (player: unknown) => `player ${String(player)}`,
  entity: (entity: unknown) => `entity ${String(entity)}`,
}

/** Something that is marked, to be sent with others: a pick of an answer, or one of the dice to keep. */
interface Mark {
  readonly id: string
  readonly way?: Way
  readonly thing?: unknown
}

/** The action that a seat is putting together at one moment of a match, and what each thing on the table would add. */
export class Draft {
  readonly player: number | undefined
  readonly question: Question | undefined
  /** What has been chosen so far. */
  path: Way[] = []
  /** What the last tap could mean, if that is several things. */
  doubt: Way[] = []
  marks: Mark[] = []
  readonly #sight: Sight
  readonly #first: Way[]
  readonly #openings: Way[]
  /** What can be tapped with nothing chosen, and after what is. */
  readonly #atStart: Map<string, Way[]>
  #now: Map<string, Way[]>

  constructor(seat: Seat, sight: Sight) {
    this.#sight = sight
    this.player = seat.player
    this.question = seat.question()
    this.#first = firstWays(seat)
    this.#openings = openingsOf(this.#first)
    this.#now = this.#atStart = this.#byTarget(this.ways)
  }

  /** The moves, or at a question the answers. */
  get moves(): readonly Way[] {
    return this.#first
  }

  /** All that can come next. */
  get ways(): Way[] {
    return this.path.at(-1)?.next() ?? this.#openings
  }

  /** Whether the question takes several picks, which are then marked and sent together. */
  get takesSeveral(): boolean {
    return this.question !== undefined && this.question.most - this.question.picked.length > 1
  }

  get pass(): Way | undefined {
    return this.question && this.#first.find(({ value }) => value === undefined)
  }

  /** The actions that give the marked picks, if they are an answer. */
  get answer(): string[] | undefined {
    const { least, most, picked, name } = this.question!
    const count = picked.length + this.marks.length
    if (this.marks.length === 0) return this.pass && [name]
    return count < least
      ? undefined
      : [...this.marks.map(({ way }) => way!.action!), ...(count < most ? [name] : [])]
  }

  /** The ways that take just the things that are marked. */
  get marked(): Way[] {
    const sorted = (things: readonly unknown[]) => things.map(String).sort().join('\n')
    const wanted = sorted(this.marks.map(({ thing }) => thing))
    return this.ways.filter(
      (way) => isOpen(way) && this.isOnTable(way) && way.spot?.things && sorted(way.spot.things) === wanted,
    )
  }

  go(path: Way[]): void {
    this.path = path
    this.doubt = []
    this.marks = []
    this.#now = this.#byTarget(this.ways)
  }

  isOnTable({ spot }: Way): boolean {
    return this.#targetOf(spot) !== undefined
  }

  /** Whether a spot lies in one of the seat's own fields. */
  isOwn(spot: Spot): boolean {
    const field = fieldAt(this.#sight, spot)
    return field?.seat === this.player || (this.#sight.seats.length === 1 && field?.look.seenBy !== undefined)
  }

  /** What a tap on a thing with these names means. Where it cannot go on with the move, it may begin another. */
  through(...names: string[]): Way[] {
    const [now, again] = [this.#now, this.#atStart].map((all) => names.flatMap((name) => all.get(name) ?? []))
    return now.some(isOpen) || !again.some(isOpen) ? now : again
  }

  leadsOn(...names: string[]): boolean {
    return names.some((name) => this.#now.get(name)?.some(isOpen))
  }

  /** Whether a thing is among the arguments so far, as the piece that is to move is. */
  holds(...names: string[]): boolean {
    return this.path.some(({ spot }) => names.includes(this.#targetOf(spot) ?? ''))
  }

  /** Whether the things of a pile are marked one by one, for a move that takes several. */
  isMarkable(field: Field): boolean {
    return this.leadsOn(`${keyOf(field)} things`)
  }

  /** Whether any thing of a pile or cell of a grid can be tapped. */
  touches(field: Field): boolean {
    return [...this.#now.keys(), ...this.#atStart.keys()].some((name) => name.startsWith(`${keyOf(field)} `))
  }

  throughDirection(direction: Direction): Way[] {
    return this.ways.filter(
      ({ value, move, parts }) => directionOf(parts.length > 0 ? value : move) === direction,
    )
  }

  /** Marks one more of the `count` things that `id` stands for, or else clears them. Gives `false` if no more may be. */
  mark(mark: Mark, count: number): boolean {
    const { way, id } = mark
    const room = this.question ? this.question.most - this.question.picked.length : Infinity
    const had = this.marks.filter((each) => each.id === id).length
    const isLeft = !way || this.marks.filter((each) => each.way === way).length < (way.copies ?? 1)
    const fits = had < count && isLeft && this.marks.length < room
    this.marks = fits ? [...this.marks, mark] : this.marks.filter((each) => each.id !== id)
    return fits || had > 0
  }

  /** Which of the marks these are, from 1. */
  marksOn(id: string): number[] {
    return this.marks.flatMap((mark, at) => (mark.id === id ? at + 1 : []))
  }

  #byTarget(ways: readonly Way[]): Map<string, Way[]> {
    const found = new Map<string, Way[]>()
    for (const way of ways) {
      const target = this.#targetOf(way.spot)
      if (target !== undefined) found.set(target, [...(found.get(target) ?? []), way])
    }
    return found
  }

  #targetOf(spot: Spot | undefined): string | undefined {
    if (spot === undefined) return undefined
    const { player, entity, x, y, thing, at, things } = spot
    if (player !== undefined) return targets.player(player)
    if (entity !== undefined) {
      const shown = this.#sight.table.flatMap(({ layout, value }) =>
        layout === 'records' ? (value as Record<string, unknown>[]) : [],
      )
      return shown.some((record) => record['#'] === entity) ? targets.entity(entity) : undefined
    }
    const field = fieldAt(this.#sight, spot)
    if (field === undefined) return undefined
    if (field.layout === 'grid') return targets.cell(field, x, y)
    if (things) return `${keyOf(field)} things`
    if (at !== undefined) return targets.place(field, at)
    return thing === undefined ? targets.pile(field) : targets.thing(field, thing)
  }
}

/** A move stands for its first argument. Beside other moves, one that aims at a player is named first: a stray tap on a plaque must not play it. */
function openingsOf(moves: readonly Way[]): Way[] {
  const isOnlyMove = moves.filter(isOpen).length === 1
  return moves.flatMap((move) => {
    if (move.action !== undefined || !isOpen(move)) return move
    return isOnlyMove || move.next().every(({ spot }) => spot?.player === undefined) ? move.next() : move
  })
}
