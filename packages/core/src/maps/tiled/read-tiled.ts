import { quote } from '../../basics/errors.js'
import type { Layer, MapFile } from '../level.js'
import { checkCellCount, fail, textOf, within, type MapContent, type MapOptions } from '../reading.js'
import { cellsOf, type Patch } from './cells.js'
import { parseTiled, type Tiled, type TiledLayer } from './format.js'
import { Library } from './library.js'
import { objectOf } from './objects.js'

/** A layer taken out of its groups, with their offsets added to its own. */
type FlatLayer = TiledLayer & { readonly group: string }
/** In tiles. */
type Area = Omit<Patch, 'data'>

/** Reads a Tiled map, in TMX or JSON, as one level. It is named by the map's property `name`, if there is one. */
export function readTiled(content: MapContent, { files }: MapOptions = {}): MapFile {
  return within('Cannot read the Tiled map', () => {
    const map = parseTiled('map', textOf(content))
    if (map.orientation !== 'orthogonal') {
      fail(`its orientation is ${quote(map.orientation)}, and only an orthogonal map can be played.`)
    }
    const layers = flattened(map.layers, [], 0, 0)
    const tileLayers = layers.filter(({ type }) => type === 'tilelayer')
    const patches = tileLayers.flatMap((layer) => patchesOf(layer, map))
    const area = areaOf(map, patches)
    checkCellCount(area.width * area.height * Math.max(1, tileLayers.length))
    checkCellCount(patches.reduce((sum, { width, height }) => sum + width * height, 0))

    const library = new Library(map, files)
    const [worldXPx, worldYPx] = [area.x * map.tilewidth, area.y * map.tileheight]
    const level = {
      name: typeof map.properties.name === 'string' ? map.properties.name : '',
      width: area.width,
      height: area.height,
      tileWidthPx: map.tilewidth,
      tileHeightPx: map.tileheight,
      layers: tileLayers.map((layer) =>
        within(`layer ${quote(layer.name)}`, () => layerOf(layer, patchesOf(layer, map), area)),
      ),
      objects: layers.flatMap(({ objects, name, offsetx, offsety }) =>
        objects.map((object) =>
          objectOf(object, name, { x: offsetx - worldXPx, y: offsety - worldYPx }, library),
        ),
      ),
      tiles: library.described,
      worldXPx,
      worldYPx,
      properties: map.properties,
    }
    return { levels: [level] }
  })
}

function flattened(
  layers: readonly TiledLayer[],
  groups: readonly string[],
  xPx: number,
  yPx: number,
): FlatLayer[] {
  return layers.flatMap((layer) => {
    const [offsetx, offsety] = [xPx + layer.offsetx, yPx + layer.offsety]
    if (layer.type === 'group')
      return flattened(layer.layers ?? [], [...groups, layer.name], offsetx, offsety)
    return [{ ...layer, offsetx, offsety, group: groups.join('/') }]
  })
}

function patchesOf(layer: TiledLayer, map: Tiled<'map'>): Patch[] {
  const { x, y, width = map.width, height = map.height, data = '', chunks } = layer
  if (chunks) return chunks
  const isBlank = typeof data === 'string' ? data.trim() === '' : Array.isArray(data) && data.length === 0
  return map.infinite && isBlank ? [] : [{ x, y, width, height, data: layer.data }]
}

/** An infinite map is as large as its chunks reach. */
function areaOf({ infinite, width, height }: Tiled<'map'>, patches: readonly Patch[]): Area {
  if (infinite && patches.length > 0) return patches.reduce(areaAround, patches[0])
  if (width === 0 || height === 0) fail(`it is ${width} × ${height} tiles, and needs at least one.`)
  return { x: 0, y: 0, width, height }
}

function areaAround(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  }
}

function layerOf(layer: FlatLayer, patches: readonly Patch[], area: Area): Layer {
  const cells = Array<number>(area.width * area.height).fill(0)
  for (const patch of patches) {
    const [left, top] = [patch.x - area.x, patch.y - area.y]
    const fits =
      left >= 0 && top >= 0 && left + patch.width <= area.width && top + patch.height <= area.height
    if (!fits || !Number.isInteger(left) || !Number.isInteger(top)) {
      fail(
        `its ${patch.width} × ${patch.height} cells at ${left}, ${top} do not fit the map's ${area.width} × ${area.height}.`,
      )
    }
    cellsOf(patch, layer).forEach((cell, at) => {
      cells[(top + Math.floor(at / patch.width)) * area.width + left + (at % patch.width)] = cell
    })
  }
  const { name, group, offsetx, offsety, properties } = layer
  return { name, cells, group, offsetXPx: offsetx, offsetYPx: offsety, properties }
}
