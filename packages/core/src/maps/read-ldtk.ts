import * as z from 'zod'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import type { Layer, Level, LevelObject, MapFile, Tile } from './level.js'
import {
  checkCellCount,
  checked,
  checkLength,
  fail,
  jsonOf,
  pathFrom,
  readFile,
  textOf,
  within,
  type MapContent,
  type MapOptions,
} from './reading.js'

const size = z.int().min(1)
const pair = z.tuple([z.number(), z.number()])
const fields = z
  .array(z.object({ __identifier: z.string(), __value: z.unknown().default(null) }))
  .default([])
  .transform((list) => Object.fromEntries(list.map((field) => [field.__identifier, field.__value])))

const entitySchema = z.object({
  __identifier: z.string(),
  px: pair,
  iid: z.string().default(''),
  fieldInstances: fields,
  // Before LDtk 0.8, only the entity's definition has these.
  __pivot: pair.optional(),
  width: z.number().optional(),
  height: z.number().optional(),
})

const layerSchema = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: size,
  __cHei: size,
  __gridSize: size,
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  intGridCsv: z.array(z.int().min(0)).optional(),
  // Before LDtk 0.8: only the cells that are filled, with values from 0.
  intGrid: z.array(z.object({ coordId: z.int().min(0), v: z.int().min(-1) })).nullish(),
  entityInstances: z.array(entitySchema).default([]),
})

const ldtkLevelSchema = z.object({
  identifier: z.string(),
  pxWid: size,
  pxHei: size,
  worldX: z.number().default(0),
  worldY: z.number().default(0),
  fieldInstances: fields,
  externalRelPath: z.string().nullish(),
  layerInstances: z.array(layerSchema).nullish(),
})

const projectSchema = z.object({
  defaultGridSize: size.default(16),
  levels: z.array(ldtkLevelSchema).default([]),
  worlds: z.array(z.object({ levels: z.array(ldtkLevelSchema) })).default([]),
  defs: z
    .object({
      entities: z
        .array(
          z
            .object({
              identifier: z.string(),
              width: z.number(),
              height: z.number(),
              pivotX: z.number(),
              pivotY: z.number(),
            })
            .partial(),
        )
        .default([]),
      layers: z
        .array(
          z.object({
            identifier: z.string().optional(),
            intGridValues: z
              .array(z.object({ value: z.int().optional(), identifier: z.string().nullish() }))
              .default([]),
          }),
        )
        .default([]),
    })
    .prefault({}),
})

type Project = z.output<typeof projectSchema>
type LdtkLevel = z.output<typeof ldtkLevelSchema>
type LdtkLayer = z.output<typeof layerSchema>
type Grid = Pick<Level, 'width' | 'height' | 'tileWidthPx' | 'tileHeightPx'>

/** Reads an LDtk project, or one of its level files. The layers of a level are its IntGrid layers. */
export function readLdtk(content: MapContent, { files }: MapOptions = {}): MapFile {
  return within('Cannot read the LDtk map', () => {
    const project = projectOf(textOf(content))
    const listed = [...project.levels, ...project.worlds.flatMap(({ levels }) => levels)]
    if (listed.length === 0) fail('it has no levels.')
    let cellCount = 0
    const levels = listed.map((entry) =>
      within(`level ${quote(entry.identifier)}`, (): Level => {
        const level = entry.layerInstances ? entry : levelFileOf(entry, files)
        const layers = level.layerInstances ?? fail('layerInstances is missing.')
        const intGrids = layers.filter(({ __type }) => __type === 'IntGrid')
        const grid = gridOf(level, intGrids, layers.at(0)?.__gridSize ?? project.defaultGridSize)
        checkCellCount((cellCount += grid.width * grid.height * Math.max(1, intGrids.length)))
        return {
          name: level.identifier,
          ...grid,
          layers: intGrids.map((layer) =>
            within(`layer ${quote(layer.__identifier)}`, () => layerOf(layer, grid)),
          ),
          objects: layers.flatMap((layer) => objectsOf(layer, project)),
          tiles: intGrids.flatMap((layer) => tilesOf(layer.__identifier, project)),
          worldXPx: level.worldX,
          worldYPx: level.worldY,
          properties: level.fieldInstances,
        }
      }),
    )
    return { levels }
  })
}

function projectOf(text: string): Project {
  const json = /^\s*</.test(text) ? undefined : jsonOf(text)
  if (isRecord(json) && 'layerInstances' in json) return checked(projectSchema, { levels: [json] })
  if (isRecord(json) && ('levels' in json || 'worlds' in json)) return checked(projectSchema, json)
  return fail('it is not an LDtk project. For a Tiled map, use readTiled.')
}

function levelFileOf({ externalRelPath }: LdtkLevel, files: MapOptions['files']): LdtkLevel {
  const name = pathFrom('', externalRelPath ?? fail('it has neither layerInstances nor a file of its own.'))
  return readFile(files, name, (text) => checked(ldtkLevelSchema, jsonOf(text)))
}

/** Each of LDtk's layers has a grid of its own. The level's is the coarsest that all its IntGrid layers fit. */
function gridOf({ pxWid, pxHei }: LdtkLevel, intGrids: readonly LdtkLayer[], fallbackPx: number): Grid {
  const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b))
  const tilePx = intGrids.map(({ __gridSize }) => __gridSize).reduce(commonDivisor, 0) || fallbackPx
  return {
    width: Math.ceil(pxWid / tilePx),
    height: Math.ceil(pxHei / tilePx),
    tileWidthPx: tilePx,
    tileHeightPx: tilePx,
  }
}

function layerOf(layer: LdtkLayer, { width, height, tileWidthPx }: Grid): Layer {
  const scale = layer.__gridSize / tileWidthPx
  if (Math.ceil(width / scale) !== layer.__cWid || Math.ceil(height / scale) !== layer.__cHei) {
    fail(`its ${layer.__cWid} × ${layer.__cHei} cells of ${layer.__gridSize} px do not fit the level's size.`)
  }
  const own = layer.intGridCsv ?? cellsFromList(layer)
  checkLength(own.length, layer.__cWid, layer.__cHei)
  const cellAt = (_: unknown, at: number) =>
    own[Math.floor(at / width / scale) * layer.__cWid + Math.floor((at % width) / scale)]
  return {
    name: layer.__identifier,
    cells: scale === 1 ? own : Array.from({ length: width * height }, cellAt),
    group: '',
    offsetXPx: layer.__pxTotalOffsetX,
    offsetYPx: layer.__pxTotalOffsetY,
    properties: {},
  }
}

function tilesOf(layer: string, { defs }: Project): Tile[] {
  const values = defs.layers.find(({ identifier }) => identifier === layer)?.intGridValues ?? []
  return values.flatMap(({ value, identifier }, at) =>
    identifier ? [{ cell: value ?? at + 1, type: identifier, properties: {}, layer }] : [],
  )
}

function cellsFromList({ intGrid, __cWid, __cHei }: LdtkLayer): number[] {
  const cells = Array.from({ length: __cWid * __cHei }, () => 0)
  for (const { coordId, v } of intGrid ?? fail('intGridCsv is missing.')) {
    if (coordId >= cells.length) fail(`cell ${coordId} lies outside it.`)
    cells[coordId] = v + 1
  }
  return cells
}

function objectsOf(layer: LdtkLayer, { defs }: Project): LevelObject[] {
  return layer.entityInstances.map((entity) => {
    const type = entity.__identifier
    const defined = (key: 'width' | 'height' | 'pivotX' | 'pivotY') =>
      defs.entities.find(({ identifier }) => identifier === type)?.[key] ??
      fail(`entity ${quote(type)} has no ${key}.`)
    const { width = defined('width'), height = defined('height') } = entity
    const [pivotX, pivotY] = entity.__pivot ?? [defined('pivotX'), defined('pivotY')]
    return {
      name: type,
      type,
      x: entity.px[0] + layer.__pxTotalOffsetX + (0.5 - pivotX) * width,
      y: entity.px[1] + layer.__pxTotalOffsetY + (0.5 - pivotY) * height,
      width,
      height,
      properties: entity.fieldInstances,
      id: entity.iid,
      layer: layer.__identifier,
      shape: 'rectangle',
      rotationDegrees: 0,
    }
  })
}
