import { quote } from '../basics/errors.js'
import type { Tally } from '../schema/state-types.js'
import { StateBag } from './bag.js'
import type { Decks } from './decks.js'
import { gridsOf } from './grid.js'
import { Handle, identity, type Identity } from './handle.js'
import type { Layout, Member, Place, StateField } from './layout.js'
import { StateList } from './list.js'
import { Phase, type Cells, type Memory } from './memory.js'
import { StatePile } from './pile.js'
import { accessorOf, noting, rowsOf, type Row } from './row.js'

const CURES = {
  list: 'it with clear and push',
  grid: 'it with fill and set',
  bag: 'it with clear and add',
  tally: 'it with add',
  seats: "each seat's fields",
}

/** Builds `state` over a kernel's memory, and files each list, grid, bag and tally in `parts` under its place. */
export function stateOver(
  memory: Memory,
  { members, players, tallies }: Layout,
  decks: Decks,
  parts: Map<Place, Handle>,
): Row {
  const rows = (within: readonly Member[], pathOf: (row: number) => string) =>
    rowsOf(
      memory,
      pathOf,
      within.map((member) => [member.name, accessor(member)]),
    )

  function accessor(member: Member): PropertyDescriptor {
    if (member.kind === 'seats') {
      const seatAt = rows(member.fields, (seat) => `state.${member.name}[${seat}]`)
      const seats = Array.from({ length: players }, (_, seat) => seatAt(seat))
      return partAccessor([Object.freeze(seats)], member.name, CURES.seats)
    }
    const { name, kind, places } = member
    if (kind !== 'scalar')
      return partAccessor(partsOf(member), name, places[0].deck === undefined ? CURES[kind] : 'it with give')
    const column = new FixedColumn(memory.cellsOf(places[0], places.length))
    const plain = accessorOf(memory, column, places[0].scalar, name)
    return member.seenBy ? noting(plain, memory, (row) => places[row].hiddenFrom) : plain
  }

  function partsOf({ kind, places }: StateField): Handle[] {
    const Part =
      kind === 'grid' ? gridsOf(memory, places) : { list: StateList, bag: StateBag }[kind as string]
    return places.map((place) => {
      const part =
        place.deck !== undefined
          ? new StatePile(decks, decks.stackAt(place))
          : Part === undefined
            ? new StateTally(memory, place, tallies.indexOf(place))
            : new Part(memory, place)
      parts.set(place, part)
      return part
    })
  }

  return rows(members, () => 'state')(0)
}

/** A class apart from the entities' columns, which move, so that V8 knows these never do. */
class FixedColumn {
  constructor(readonly cells: Cells) {}
}

function partAccessor(byRow: readonly object[], name: string, cure: string): PropertyDescriptor {
  const [only] = byRow
  function ofRow(this: Row) {
    return byRow[this['@row']]
  }
  return {
    enumerable: true,
    get: byRow.length === 1 ? () => only : ofRow,
    set(this: Row) {
      throw new TypeError(`${this[identity]().path}.${name} cannot be replaced: change ${cure}.`)
    },
  }
}

/** No rule can branch on a tally, which is why the solver may leave it out of a state. */
class StateTally extends Handle implements Tally {
  readonly #memory: Memory
  readonly #path: string
  readonly #total: Cells
  readonly #bit: number

  constructor(memory: Memory, place: Place, index: number) {
    super()
    this.#bit = 1 << index
    this.#memory = memory
    this.#path = place.path
    this.#total = memory.cellsOf(place)
  }

  get value(): number {
    if (this.#memory.phase >= Phase.judging) {
      throw new Error(
        `${this.#path} is a tally, which only views, score, stage and invariants may read. If play depends on it, declare it with int().`,
      )
    }
    this.#memory.tallyReads |= this.#bit
    return this.#total[0]
  }

  set value(_value: number) {
    throw new TypeError(`${this.#path} is a tally: change it with add(amount).`)
  }

  add(amount: number): void {
    const total = typeof amount === 'number' ? this.#total[0] + amount : NaN
    if (!Number.isFinite(total) || this.#memory.phase !== Phase.playing) this.#refuse(amount)
    this.#total[0] = total
  }

  toJSON(): { value: number } {
    return { value: this.value }
  }

  [identity](): Identity {
    return { memory: this.#memory, path: this.#path, members: ['add', 'value'] }
  }

  #refuse(amount: unknown): never {
    this.#memory.checkWritable(this.#path)
    throw new RangeError(`Cannot add ${quote(amount)} to ${this.#path}: a tally is a finite number.`)
  }
}
