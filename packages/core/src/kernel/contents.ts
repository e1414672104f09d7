import type { Place } from './layout.js'
import type { Cells } from './memory.js'

/** The stored numbers of a match, for tools that read any game by its layout. They hold until its kernel is next used. */
export interface Contents {
  readonly words: Int32Array
  readonly doubles: Float64Array
  /** The masks, and then as the layout's components say. */
  readonly columns: readonly Cells[]
  /** One past the highest entity. */
  readonly idEnd: number
}

/** The array in which a place's values stand, from its `at`. */
export function cellsOf({ words, doubles }: Contents, { scalar }: Place): Int32Array | Float64Array {
  return scalar.kind === 'float' ? doubles : words
}

/** The values of a place: a scalar's one, a list's in order, a grid's by rows, or each thing of a bag. */
export function valuesIn(contents: Contents, place: Place): unknown[] {
  const { field, scalar, at, room, sizeAt } = place
  const cells = cellsOf(contents, place)
  const values: unknown[] = []
  for (let index = 0, end = field.kind === 'list' ? contents.words[sizeAt] : room; index < end; index++) {
    if (field.kind !== 'bag') values.push(scalar.decode(cells[at + index]))
    else for (let left = cells[at + index]; left > 0; left--) values.push(scalar.names[index])
  }
  return values
}
