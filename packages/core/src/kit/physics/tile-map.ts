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
  readonly #text: readonly string[]

  constructor(rows: readonly string[], tileSizePx: number, tilesOf: (row: string) => string[]) {
    const tiles = rows.map(tilesOf)
    const ragged = tiles.findIndex((row) => row.length !== tiles[0].length)
    if (ragged !== -1) {
      throw new RangeError(
        `Row ${ragged + 1} of a tile map has ${tiles[ragged].length} tiles, but row 1 has ${tiles[0].length}.`,
      )
    }
    this.tileSizePx = tileSizePx
    this.#text = rows.slice()
    this.#columns = tiles[0].length
    this.#rows = rows.length
    this.#tiles = new Uint8Array(this.#columns * rows.length)
    for (const [row, own] of tiles.entries())
      this.#tiles.set(
        own.map((tile) => (tile === '#' ? SOLID : tile === '-' ? PLATFORM : EMPTY)),
        row * this.#columns,
      )
    Object.freeze(this)
  }

  static textOf(map: TileGrid): readonly string[] {
    return map.#text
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

/** Reads rows of equal length: `#` is solid, `-` a platform that only stops a fall, and anything else empty. An emoji is one tile. */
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
  return new TileGrid(rows, tileSizePx, tilesOf)
}

/** A flag, or a character with all that joins it. `Intl.Segmenter` is missing from small JS engines. */
const TILE = /\p{RI}{2}|[^](?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d[^])*/gu

function tilesOf(row: string): string[] {
  return /^[ -~]*$/.test(row) ? row.split('') : row.match(TILE)!
}

const readings = new WeakMap<TileMap, TileMap>()

/** The map as an old save read its rows, if it could. */
export function readAs(map: TileMap, oldTilesOf: typeof tilesOf | undefined): TileMap {
  if (oldTilesOf === undefined || !(map instanceof TileGrid)) return map
  if (!readings.has(map)) {
    const rows = TileGrid.textOf(map)
    const couldRead = rows.every((row) => row.length === rows[0].length)
    readings.set(map, couldRead ? new TileGrid(rows, map.tileSizePx, oldTilesOf) : map)
  }
  return readings.get(map)!
}
