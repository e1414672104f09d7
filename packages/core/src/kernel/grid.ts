import { quote } from '../basics/errors.js'
import type { Grid } from '../schema/state-types.js'
import { Handle, identity, type Identity } from './handle.js'
import type { Place } from './layout.js'
import { Phase, type Memory } from './memory.js'

/** The class of one field's grids, which are stored row by row. Its size and its cells are constants to V8. */
export function gridsOf(
  memory: Memory,
  places: readonly Place[],
): new (memory: Memory, place: Place) => Handle {
  const { scalar, room, width } = places[0]
  const { names, placeOf, fits } = scalar
  const height = (room / width) | 0
  const cells = memory.cellsOf(places[0], places.length)
  const plainAt = names.length > 0 ? (cell: number) => names[cells[cell]] : (cell: number) => cells[cell]
  const secretAt = (cell: number) => ((memory.told |= places[(cell / room) | 0].hiddenFrom), plainAt(cell))
  const valueAt = places[0].field.seenBy ? secretAt : plainAt
  const storedFor = names.length > 0 ? placeOf : (value: unknown) => value as number
  const canHold = names.length > 0 ? (value: unknown) => placeOf(value) >= 0 : fits
  const isCell = (x: number, y: number) =>
    (x | 0) === x && (y | 0) === y && x >>> 0 < width && y >>> 0 < height

  function outside({ path }: Identity, x: number, y: number): undefined {
    if (Number.isInteger(x) && Number.isInteger(y)) return undefined
    throw new RangeError(
      `A coordinate of ${path} must be a whole number, not ${quote(Number.isInteger(x) ? y : x)}.`,
    )
  }

  function refuse(grid: Identity, x: number, y: number, value: unknown): never {
    memory.checkWritable(grid.path)
    if (isCell(x, y)) throw scalar.refusal(value, grid.path)
    outside(grid, x, y)
    throw new RangeError(`${grid.path} has no cell (${x}, ${y}): it is ${width} × ${height}.`)
  }

  return class StateGrid extends Handle implements Grid<unknown> {
    declare readonly '@first': number
    declare readonly '@identity': Identity

    constructor(_memory: Memory, { path, at }: Place) {
      super()
      const members = ['width', 'height', 'get', 'where', 'set', 'fill']
      const value = { memory, path, members, indexing: 'use get(x, y) and set(x, y, value)' }
      Object.defineProperties(this, { '@first': { value: at - places[0].at }, '@identity': { value } })
    }

    get width(): number {
      return width
    }

    get height(): number {
      return height
    }

    get(x: number, y: number): unknown {
      if ((x | 0) !== x || (y | 0) !== y) return outside(this['@identity'], x, y)
      return x >>> 0 < width && y >>> 0 < height
        ? valueAt((this['@first'] + Math.imul(y, width) + x) | 0)
        : undefined
    }

    set(x: number, y: number, value: unknown): void {
      if (!isCell(x, y) || !canHold(value) || memory.phase !== Phase.playing)
        refuse(this['@identity'], x, y, value)
      cells[this['@first'] + y * width + x] = storedFor(value)
    }

    fill(value: unknown): void {
      const { path } = this['@identity']
      memory.checkWritable(path)
      cells.fill(scalar.encode(value, path), this['@first'], this['@first'] + room)
    }

    where(value: unknown): { x: number; y: number }[] {
      const wanted = scalar.encode(value, this['@identity'].path)
      const found = []
      memory.told |= places[this['@first'] / room].hiddenFrom
      for (let cell = 0; cell < room; cell++)
        if (cells[this['@first'] + cell] === wanted) found.push({ x: cell % width, y: (cell / width) | 0 })
      return found
    }

    [Symbol.iterator](): Iterator<unknown> {
      return valuesFrom(this['@first'], room).values()
    }

    toJSON(): unknown[][] {
      const rows = []
      for (let y = 0; y < height; y++) rows.push(valuesFrom(this['@first'] + y * width, width))
      return rows
    }

    [identity](): Identity {
      return this['@identity']
    }
  }

  function valuesFrom(first: number, count: number): unknown[] {
    const values = []
    for (let cell = first; cell < first + count; cell++) values.push(valueAt(cell))
    return values
  }
}
