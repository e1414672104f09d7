import { notANumber, type ColumnCheck } from './entities.js'
import type { Cells, Spy } from './memory.js'

// Stand-ins for typed arrays, through which the Lab sees what rules do. They are slow, and cost other play nothing.

/** Told of each word of the front that a rule touches, by its place. */
export interface Watcher {
  read(place: number): void
  wrote(place: number): void
}

/** It sees all of `state`, and no column. */
export function watching(watcher: Watcher): Spy {
  return (stretch, firstWord) => {
    const width = stretch.BYTES_PER_ELEMENT / 4
    const tell = (what: keyof Watcher, index: number) => {
      for (let half = 0; half < width; half++) watcher[what](firstWord + index * width + half)
    }
    return new Proxy(stretch, {
      get(cells, key) {
        if (key === 'length') return cells.length
        // An array's own methods go through the stand-in cell by cell.
        if (key === 'fill' || key === 'copyWithin') return Array.prototype[key]
        tell('read', Number(key))
        return cells[Number(key)]
      },
      set(cells, key, value: number) {
        cells[Number(key)] = value
        tell('wrote', Number(key))
        return true
      },
    })
  }
}

/** Makes a narrow column refuse what it would otherwise store as 0. */
export const checkingColumns: ColumnCheck = (column, field, memory) => {
  const { path, type, scalar, isBare } = field
  if (type === 'f64') return column
  return new Proxy<Cells>(column, {
    get(_column, key): unknown {
      const value: unknown = Reflect.get(column, key)
      return typeof value === 'function' && key !== 'constructor' ? value.bind(column) : value
    },
    set(_column, key, value: unknown) {
      memory.checkWritable(path)
      if (!Reflect.has(column, key))
        throw new RangeError(`${path} was written for ${String(key)}, which is no entity.`)
      if (typeof value !== 'boolean' && (typeof value !== 'number' || Number.isNaN(value)))
        throw notANumber(field, value)
      if (!isBare && !scalar.fits(Number(value))) throw scalar.refusal(value, path)
      return Reflect.set(column, key, value)
    },
  })
}
