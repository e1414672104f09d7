import { quote } from '../../basics/errors.js'
import type { Level, Tile } from '../level.js'
import { checkLength, commonDivisor, fail } from '../reading.js'
import type { LdtkLayer, LdtkLevel, Project } from './format.js'

export type Grid = Pick<Level, 'width' | 'height' | 'tileWidthPx' | 'tileHeightPx'>

/** The IntGrid layers, and after them the layers of tiles that can be terrain: tagged ones, or all there is. */
export function terrainOf(layers: readonly LdtkLayer[], project: Project): LdtkLayer[] {
  const intGrids = layers.filter(({ __type }) => __type === 'IntGrid')
  const isTerrain = (layer: LdtkLayer) =>
    tilesetOf(layer, project).enumTags.some(({ tileIds }) => tileIds.length > 0)
      ? layer.__type === 'Tiles' || layer.__type === 'AutoLayer'
      : layer.__type === 'Tiles' && intGrids.length === 0 && layer.gridTiles.every(({ t }) => t !== undefined)
  return [...intGrids, ...layers.filter(isTerrain)]
}

/** Each of LDtk's layers has a grid of its own. The level's is the coarsest that all of them fit. */
export function gridOf(level: LdtkLevel, layers: readonly LdtkLayer[], fallbackPx: number): Grid {
  const tilePx = layers.map(({ __gridSize }) => __gridSize).reduce(commonDivisor, 0) || fallbackPx
  // A layer that starts before the level's edge has more cells.
  const span = (px: number, cellsOf: (layer: LdtkLayer) => number) =>
    layers.reduce(
      (most, layer) => {
        const isLonger = cellsOf(layer) > Math.ceil(px / layer.__gridSize)
        return isLonger ? Math.max(most, (cellsOf(layer) * layer.__gridSize) / tilePx) : most
      },
      Math.ceil(px / tilePx),
    )
  return {
    width: span(level.pxWid, ({ __cWid }) => __cWid),
    height: span(level.pxHei, ({ __cHei }) => __cHei),
    tileWidthPx: tilePx,
    tileHeightPx: tilePx,
  }
}

export function checkFit(layer: LdtkLayer, { pxWid, pxHei }: LdtkLevel): void {
  const {
    __cWid,
    __cHei,
    __gridSize,
    pxOffsetX = layer.__pxTotalOffsetX,
    pxOffsetY = layer.__pxTotalOffsetY,
  } = layer
  // Some versions size a layer by the level alone.
  const fits = (cells: number, px: number, offsetPx: number) =>
    [0, offsetPx].some((each) => cells === Math.ceil((px - each) / __gridSize))
  if (!fits(__cWid, pxWid, pxOffsetX) || !fits(__cHei, pxHei, pxOffsetY))
    fail(
      `layer ${quote(layer.__identifier)}: its ${__cWid} × ${__cHei} cells of ${__gridSize} px do not fit the level's size.`,
    )
}

/** A layer's cells on the level's grid, and what their values mean. */
export function cellsOf(layer: LdtkLayer, grid: Grid, project: Project): { cells: number[]; tiles: Tile[] } {
  const { __cWid, __cHei, __gridSize } = layer
  const own = layer.__type === 'IntGrid' ? intGridOf(layer, project) : tileGridOf(layer, project)
  checkLength(own.cells.length, __cWid, __cHei)
  const scale = __gridSize / grid.tileWidthPx
  const cellAt = (_: unknown, at: number) => {
    const [column, row] = [Math.floor((at % grid.width) / scale), Math.floor(at / grid.width / scale)]
    return column < __cWid && row < __cHei ? own.cells[row * __cWid + column] : 0
  }
  return { cells: Array.from({ length: grid.width * grid.height }, cellAt), tiles: own.tiles }
}

function intGridOf(layer: LdtkLayer, { defs }: Project) {
  const values = defs.layers.find(({ identifier }) => identifier === layer.__identifier)?.intGridValues ?? []
  const tiles = values.flatMap(({ value, identifier }, at) =>
    identifier
      ? [{ cell: value ?? at + 1, type: identifier, properties: {}, layer: layer.__identifier }]
      : [],
  )
  if (layer.intGridCsv) return { cells: layer.intGridCsv, tiles }
  const cells = Array<number>(layer.__cWid * layer.__cHei).fill(0)
  for (const { coordId, v } of layer.intGrid ?? fail('intGridCsv is missing.')) {
    if (coordId >= cells.length) fail(`cell ${coordId} lies outside it.`)
    cells[coordId] = v + 1
  }
  return { cells, tiles }
}

/** A cell is its topmost tile's id plus 1. Tiles that lie on others keep the tags of all. */
function tileGridOf(layer: LdtkLayer, project: Project) {
  const { __cWid, __cHei, __gridSize } = layer
  const { enumTags, customData } = tilesetOf(layer, project)
  const tileOf = (id: number, tags: string[], cell = id + 1): Tile => {
    const data = customData.find(({ tileId }) => tileId === id)?.data
    return {
      cell,
      type: tags[0] ?? '',
      tags,
      properties: data === undefined ? {} : { data },
      layer: layer.__identifier,
    }
  }
  const tagsById = new Map<number, string[]>(customData.map(({ tileId }) => [tileId, []]))
  for (const { enumValueId, tileIds } of enumTags)
    for (const id of tileIds) tagsById.set(id, [...(tagsById.get(id) ?? []), enumValueId])
  const tiles = [...tagsById].map(([id, tags]) => tileOf(id, tags))

  const stacks = new Map<number, number[]>()
  let lastCell = tiles.reduce((most, { cell }) => Math.max(most, cell), 0)
  for (const { px, t } of layer.__type === 'Tiles' ? layer.gridTiles : layer.autoLayerTiles) {
    if (px === undefined || t === undefined || t < 0) fail('a tile has no place or no id.')
    // A rule may nudge a tile, or stamp one past the edge.
    const [column, row] = px.map((each) => Math.round(each / __gridSize))
    if (column < 0 || column >= __cWid || row < 0 || row >= __cHei) continue
    const at = row * __cWid + column
    stacks.set(at, [t, ...(stacks.get(at) ?? [])])
    lastCell = Math.max(lastCell, t + 1)
  }
  const cells = Array<number>(__cWid * __cHei).fill(0)
  const mixed = new Map<string, number>()
  for (const [at, ids] of stacks) {
    const tags = [...new Set(ids.flatMap((id) => tagsById.get(id) ?? []))]
    const whole = ids.find((id) => (tagsById.get(id)?.length ?? 0) === tags.length)
    // No one tile has all these tags, so the stack gets a value of its own.
    if (whole === undefined && !mixed.has(tags.join())) {
      mixed.set(tags.join(), ++lastCell)
      tiles.push(tileOf(-1, tags, lastCell))
    }
    cells[at] = whole === undefined ? mixed.get(tags.join())! : whole + 1
  }
  return { cells, tiles }
}

function tilesetOf({ __tilesetDefUid }: LdtkLayer, { defs }: Project) {
  return defs.tilesets.find(({ uid }) => uid === __tilesetDefUid) ?? { enumTags: [], customData: [] }
}
