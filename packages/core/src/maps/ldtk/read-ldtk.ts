import { quote } from '../../basics/errors.js'
import { isRecord } from '../../basics/json.js'
import type { Level, LevelObject, MapFile } from '../level.js'
import { checkCellCount, checked, fail, jsonOf, pathFrom, readFile, textOf, within } from '../reading.js'
import type { MapContent, MapOptions } from '../reading.js'
import { ldtkLevelSchema, projectSchema, type LdtkLayer, type LdtkLevel, type Project } from './format.js'
import { cellsOf, checkFit, gridOf, terrainOf } from './layers.js'

/** Reads an LDtk project, or one of its level files. A level's layers are its IntGrid layers, then its terrain of tiles. */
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
        const terrain = terrainOf(layers, project)
        const grid = gridOf(level, terrain, layers.at(0)?.__gridSize ?? project.defaultGridSize)
        checkCellCount((level.pxWid * level.pxHei) / grid.tileWidthPx / grid.tileHeightPx)
        for (const layer of terrain) checkFit(layer, level)
        checkCellCount((cellCount += grid.width * grid.height * Math.max(1, terrain.length)))
        const read = terrain.map((layer) =>
          within(`layer ${quote(layer.__identifier)}`, () => cellsOf(layer, grid, project)),
        )
        return {
          name: level.identifier,
          ...grid,
          layers: terrain.map((layer, at) => ({
            name: layer.__identifier,
            cells: read[at].cells,
            group: '',
            offsetXPx: layer.__pxTotalOffsetX,
            offsetYPx: layer.__pxTotalOffsetY,
            properties: {},
          })),
          objects: layers.flatMap((layer) => objectsOf(layer, project)),
          tiles: read.flatMap(({ tiles }) => tiles),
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
