import { createChance, createTileMap, type Chance, type TileMap } from '../../index.js'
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

export interface Levels {
  readonly count: number
  /** From 1. */
  at(level: number): Level
}

const TOWER_SEEDS = 0x1_0000_0000

/** Each tower has a seed of its own, so it is the same from any start level, and is only built when first needed. */
export function planLevels({ config, chance }: { config: ClimbConfig; chance: Chance }): Levels {
  const { maps, towers, tileSizePx } = config
  const seeds = maps ? [] : Array.from({ length: towers.count }, () => chance.int(TOWER_SEEDS))
  const rowsOf = (level: number) =>
    maps?.[level - 1] ?? generateTower(level, config, createChance(seeds[level - 1]))
  const built: Level[] = []
  return {
    count: (maps ?? seeds).length,
    at: (level) => (built[level - 1] ??= readLevel(rowsOf(level), tileSizePx)),
  }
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
