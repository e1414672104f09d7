import { createTileMap, type Chance, type TileMap } from '../../index.js'
import type { ClimbConfig } from './config-shape.js'
import { KIND_BY_SYMBOL, type ThingKind } from './kinds.js'
import { generateTower } from './towers/generate-tower.js'

export interface Thing {
  readonly kind: ThingKind
  readonly column: number
  readonly row: number
}

export interface Level {
  /** Rows of `#`, `H`, `^` and `.`. */
  readonly map: readonly string[]
  readonly tiles: TileMap
  readonly things: readonly Thing[]
}

/** Every tower is generated whatever the start level, so that a seed's level 6 is always the same. */
export function buildLevels({ config, chance }: { config: ClimbConfig; chance: Chance }): readonly Level[] {
  const maps =
    config.maps ??
    Array.from({ length: config.towers.count }, (_, at) => generateTower(at + 1, config, chance))
  return maps.map((rows) => readLevel(rows, config.tileSizePx))
}

function readLevel(rows: readonly string[], tileSizePx: number): Level {
  const things: Thing[] = []
  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++) {
      const kind = KIND_BY_SYMBOL.get(text[column])
      if (kind !== undefined) things.push({ kind, column, row })
    }
  }
  const map = rows.map((text) => text.replace(/[^#H^]/g, '.'))
  const ladderTopsAsPlatforms = map.map((text, row) =>
    text.replace(/H/g, (ladder, column: number) => (map[row - 1]?.[column] === 'H' ? ladder : '-')),
  )
  return { map, things, tiles: createTileMap(ladderTopsAsPlatforms, { tileSizePx }) }
}
