import type * as z from 'zod'
import { didYouMean } from '../basics/did-you-mean.js'
import { quote } from '../basics/errors.js'
import { isCount, isRecord } from '../basics/json.js'
import { createTileMap, type TileMap } from '../index.js'
import { levelSchema, type Layer, type Level, type Tile } from './level.js'
import { checkCellCount, checked, commonDivisor, fail, within } from './reading.js'

/** Values of cells and types or tags of tiles, or a test of each kind of tile. */
type TileChoice = readonly (number | string)[] | ((tile: Tile) => unknown)

/** Which tiles of a layer stop a body. An empty cell never does. */
export interface TileMapOptions {
  /** By default, every tile that is not a platform. */
  readonly solid?: TileChoice
  /** Tiles that only stop a fall. By default, none. */
  readonly platforms?: TileChoice
}

/** The tile map of one layer of a level, by the layer's name or as `group/name`. */
export function tileMapOf(
  level: z.input<typeof levelSchema>,
  layerName: string,
  options: TileMapOptions = {},
): TileMap {
  return within('Cannot make a tile map', () => {
    if (isRecord(level) && 'levels' in level)
      fail('it takes one level, such as levels[0], not the whole map.')
    const whole = within('the level', () => checked(levelSchema, level))
    const { width, height, tileWidthPx, tileHeightPx } = whole
    if (tileWidthPx !== tileHeightPx) fail(`tiles must be square, not ${tileWidthPx} × ${tileHeightPx} px.`)
    const layer = layerNamed(whole, layerName)
    const { offsetXPx, offsetYPx } = layer
    if (!Number.isInteger(offsetXPx) || !Number.isInteger(offsetYPx))
      fail(`the layer is offset by ${offsetXPx}, ${offsetYPx} px, which is not whole pixels.`)
    // A layer that is offset by part of a tile needs smaller tiles.
    const tileSizePx = [offsetXPx, offsetYPx].reduce(commonDivisor, tileWidthPx)
    const parts = tileWidthPx / tileSizePx
    checkCellCount(width * height * parts * parts)

    const tiles = whole.tiles.filter((tile) => (tile.layer ?? layer.name) === layer.name)
    const marks = marksOf(layer.cells, tiles, options)
    const markAt = (across: number, down: number) => {
      const [column, row] = [Math.floor(across / parts), Math.floor(down / parts)]
      const mark = (column >= 0 && column < width && marks.get(layer.cells[row * width + column])) || '.'
      // Only the top of a platform stops a fall.
      return mark === '-' && down % parts !== 0 ? '.' : mark
    }
    const rows = Array.from({ length: height * parts }, (_, row) =>
      Array.from({ length: width * parts }, (_, column) =>
        markAt(column - offsetXPx / tileSizePx, row - offsetYPx / tileSizePx),
      ).join(''),
    )
    return createTileMap(rows, { tileSizePx })
  })
}

function layerNamed({ layers }: Level, name: string): Layer {
  const pathOf = (layer: Layer) => (layer.group === '' ? layer.name : `${layer.group}/${layer.name}`)
  const byPath = layers.filter((layer) => pathOf(layer) === name)
  const found = byPath.length > 0 ? byPath : layers.filter((layer) => layer.name === name)
  if (found.length === 1) return found[0]
  const known = ` The layers with cells are: ${layers.map(pathOf).map(quote).join(', ') || 'none'}.`
  return fail(`${found.length === 0 ? 'no' : 'more than one'} layer is named ${quote(name)}.${known}`)
}

/** For each value in the layer, its character in the rows of `createTileMap`. */
function marksOf(
  cells: readonly number[],
  tiles: readonly Tile[],
  options: TileMapOptions,
): Map<number, string> {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    fail(`the options must be { solid, platforms }, not ${quote(options)}.`)
  const { solid = () => true, platforms = [], ...others } = options
  for (const key of Object.keys(others)) {
    fail(`there is no option ${quote(key)}.${didYouMean(key, ['solid', 'platforms'])}`)
  }
  const [isSolid, isPlatform] = [testOf('solid', solid, tiles), testOf('platforms', platforms, tiles)]
  const described = new Map(tiles.map((tile) => [tile.cell, tile]))
  const marks = new Map<number, string>()
  for (const cell of new Set(cells)) {
    const tile = described.get(cell) ?? { cell, type: '', properties: {} }
    if (cell !== 0) marks.set(cell, isPlatform(tile) ? '-' : isSolid(tile) ? '#' : '.')
  }
  return marks
}

function testOf(option: string, choice: TileChoice, tiles: readonly Tile[]): (tile: Tile) => unknown {
  if (typeof choice === 'function') return choice
  if (!Array.isArray(choice)) fail(`${option} must be a list or a function, not ${quote(choice)}.`)
  const types = tiles.flatMap(typesOf)
  for (const entry of choice) {
    if (isCount(entry, 1) || types.includes(entry)) continue
    fail(
      `${option} lists ${quote(entry)}, which is no tile's value or type.${didYouMean(String(entry), types)}`,
    )
  }
  return (tile) => choice.includes(tile.cell) || typesOf(tile).some((type) => choice.includes(type))
}

function typesOf({ type, tags = [] }: Tile): string[] {
  return [type, ...tags]
}
