import type { Scalar } from '../schema/scalar.js'
import { Handle, identity, plainCopy, type Identity } from './handle.js'
import { notWritable, Phase, type Cells, type Memory } from './memory.js'

// Every field of one value is a column with a cell for each row. The state has one row, `perPlayer` one for each seat,
// and a component one for each entity.

export interface Column {
  readonly cells: Cells
}

/** `state`, one seat of it, or what `world.get` gives. */
export interface Row extends Handle {
  /** A private field would do, but V8 reads those slowly in code that serves many shapes. */
  '@row': number
}

/**
 * Gives the maker of one kind of row. Its members are the row's own properties, so that it can be spread. `pathOf` names
 * a row in errors.
 */
export function rowsOf(
  memory: Memory,
  pathOf: (row: number) => string,
  members: readonly (readonly [name: string, accessor: PropertyDescriptor])[],
): (row: number) => Row {
  // A class of its own: V8 gives up on the shape of objects whose one key has two accessors.
  class Fields extends Handle {
    declare '@row': number

    toJSON(): unknown {
      return plainCopy({ ...(this as object) })
    }

    [identity](): Identity {
      return { memory, path: pathOf(this['@row']) }
    }
  }
  return (value) => {
    const row = Object.defineProperty(new Fields(), '@row', { value, writable: true })
    for (const [name, accessor] of members) Object.defineProperty(row, name, accessor)
    return row
  }
}

/** The accessor of a field. These few lines are all that stands between a rule and memory, so V8 inlines them. */
export function accessorOf(memory: Memory, column: Column, scalar: Scalar, name: string): PropertyDescriptor {
  const { names, placeOf, min, max } = scalar
  function refuse(row: Row, value: unknown): never {
    const path = `${row[identity]().path}.${name}`
    throw memory.phase === Phase.playing ? scalar.refusal(value, path) : notWritable(path)
  }
  if (scalar.kind === 'float') {
    return {
      enumerable: true,
      get(this: Row) {
        return column.cells[this['@row']]
      },
      set(this: Row, value: unknown) {
        if (typeof value !== 'number' || Number.isNaN(value) || memory.phase !== Phase.playing)
          refuse(this, value)
        column.cells[this['@row']] = value
      },
    }
  }
  if (names.length === 0) {
    return {
      enumerable: true,
      get(this: Row) {
        return column.cells[this['@row']]
      },
      set(this: Row, value: unknown) {
        const isWhole = typeof value === 'number' && (value | 0) === value
        if (!isWhole || value < min || value > max || memory.phase !== Phase.playing) refuse(this, value)
        column.cells[this['@row']] = value
      },
    }
  }
  return {
    enumerable: true,
    get(this: Row) {
      return names[column.cells[this['@row']]]
    },
    set(this: Row, value: unknown) {
      const stored = placeOf(value)
      if (stored < 0 || memory.phase !== Phase.playing) refuse(this, value)
      column.cells[this['@row']] = stored
    },
  }
}

/** The same for a secret, whose reading is noted. */
export function noting(
  accessor: PropertyDescriptor,
  memory: Memory,
  hiddenFrom: (row: number) => number,
): PropertyDescriptor {
  const { get: read } = accessor as { get: (this: Row) => unknown }
  function get(this: Row) {
    memory.told |= hiddenFrom(this['@row'])
    return read.call(this)
  }
  return { ...accessor, get }
}

/** Makes every later use of a row throw, at no cost to the rows that live: its index is now one that cannot be read. */
export function retire(row: Row, name: string): void {
  row['@row'] = new Gone(row['@row'], name) as unknown as number
}

class Gone {
  constructor(
    private readonly entity: number,
    private readonly name: string,
  ) {}

  toString(): never {
    throw goneError(this.entity, this.name)
  }
}

export function goneError(entity: number, name: string): Error {
  return new Error(`Entity ${entity} has no ${name} any more, or its id has passed to another.`)
}
