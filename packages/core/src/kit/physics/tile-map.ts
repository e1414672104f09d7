import { quote } from '../../basics/errors.js'
import { isCount } from '../../basics/json.js'

/** Square tiles for `movement`, with the top left corner at the origin. Outside the map is solid. */
export interface TileMap {
  readonly tileSizePx: number
  /** Whether the tile stops a body from every side. Columns and rows count from 0. */
  isSolid(column: number, row: number): boolean
  /** Whether the tile can be stood on: it is solid, or a one-way platform. */
  isFloor(column: number, row: number): boolean
}

const EMPTY = 0
const PLATFORM = 1
const SOLID = 2

/** Nothing can change one, so matches can share it. */
class TileGrid implements TileMap {
  readonly tileSizePx: number
  readonly #columns: number
  readonly #rows: number
  readonly #tiles: Uint8Array

  constructor(rows: readonly string[], tileSizePx: number) {
    this.tileSizePx = tileSizePx
    this.#columns = rows[0].length
    this.#rows = rows.length
    const text = rows.join('')
    this.#tiles = new Uint8Array(text.length)
    for (let at = 0; at < text.length; at++) {
      this.#tiles[at] = text[at] === '#' ? SOLID : text[at] === '-' ? PLATFORM : EMPTY
    }
    Object.freeze(this)
  }

  isSolid(column: number, row: number): boolean {
    return this.tileAt(column, row) === SOLID
  }

  isFloor(column: number, row: number): boolean {
    return this.tileAt(column, row) !== EMPTY
  }

  private tileAt(column: number, row: number): number {
    const inside = column >= 0 && column < this.#columns && row >= 0 && row < this.#rows
    return inside ? this.#tiles[row * this.#columns + column] : SOLID
  }
}

/** Reads rows of equal length: `#` is solid, `-` a platform that only stops a fall, and anything else empty. */
export function createTileMap(rows: readonly string[], options: { tileSizePx: number }): TileMap {
  if (!Array.isArray(rows)) throw new TypeError(`A tile map is a list of rows, not ${quote(rows)}.`)
  const notText = rows.findIndex((row) => typeof row !== 'string')
  if (notText !== -1) {
    throw new TypeError(
      `Row ${notText + 1} of a tile map must be text such as "#..#", not ${quote(rows[notText])}. ` +
        'For a level from Tiled or LDtk, use tileMapOf.',
    )
  }
  const tileSizePx = options?.tileSizePx
  if (!isCount(tileSizePx, 1)) {
    throw new RangeError(`tileSizePx must be a whole number from 1, not ${quote(tileSizePx)}.`)
  }
  if (!rows[0]) throw new RangeError('A tile map needs at least one tile.')
  const ragged = rows.findIndex((row) => row.length !== rows[0].length)
  if (ragged !== -1) {
    throw new RangeError(
      `Row ${ragged + 1} of a tile map has ${rows[ragged].length} tiles, but row 1 has ${rows[0].length}.`,
    )
  }
  return new TileGrid(rows, tileSizePx)
}
