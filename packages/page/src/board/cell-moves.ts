import type { Direction } from './words.js'

export interface Cell {
  readonly x: number
  readonly y: number
}

/** Rows in which `undefined` is an empty cell. */
export type Pieces = readonly (readonly unknown[])[]

export const STEPS: Record<Direction, Cell> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
}
const LINES = [STEPS.right, STEPS.down, { x: 1, y: 1 }, { x: 1, y: -1 }]

const cellsOf = (rows: Pieces) => rows.flatMap((row, y) => row.map((_, x) => ({ x, y })))

/** Each piece that is new on its cell, and the cell that it seems to have come from. `direction` is the move's, if it has one. */
export function arrivals(before: Pieces, after: Pieces, direction?: Direction): { to: Cell; from?: Cell }[] {
  const [was, is] = [before, after].map((rows) => (cell: Cell) => rows[cell.y]?.[cell.x])
  const changed = cellsOf(after).filter((cell) => was(cell) !== is(cell))
  const left = new Set(changed.filter((cell) => was(cell) !== undefined))
  const step = direction && STEPS[direction]
  const ahead = ({ x, y }: Cell) => (step ? x * step.x + y * step.y : 0)
  return changed
    .filter((cell) => is(cell) !== undefined)
    .sort((a, b) => ahead(b) - ahead(a))
    .map((to) => {
      const far = ({ x, y }: Cell) => Math.abs(x - to.x) + Math.abs(y - to.y)
      const fits = (cell: Cell) =>
        step ? far(cell) > 0 && ahead(to) - ahead(cell) === far(cell) : was(cell) === is(to)
      const near = [...left].filter(fits).sort((a, b) => far(a) - far(b))
      const from = near.find((cell) => was(cell) === is(to)) ?? near.at(0)
      if (from) left.delete(from)
      return { to, from }
    })
}

/** The cells of every line of so many equal pieces. */
export function linesOf(rows: Pieces, length: number): Cell[] {
  return cellsOf(rows).flatMap(({ x, y }) =>
    LINES.flatMap((step) => {
      const line = Array.from({ length }, (_, at) => ({ x: x + at * step.x, y: y + at * step.y }))
      return rows[y][x] !== undefined && line.every((cell) => rows[cell.y]?.[cell.x] === rows[y][x])
        ? line
        : []
    }),
  )
}
