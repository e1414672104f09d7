import { createChance, createTileMap, type Chance, type TileMap } from '../../index.js'
import type { ClimbConfig } from './config-shape.js'
import { isSetPiece, KIND_BY_SYMBOL, type SetPieceKind, type ThingKind } from './kinds.js'
import { generateTower } from './towers/generate-tower.js'

export interface Thing {
  readonly kind: Exclude<ThingKind, SetPieceKind>
  readonly column: number
  readonly row: number
}

/** The cells of one set piece, from its top left one. */
export interface Stretch {
  readonly kind: SetPieceKind
  readonly column: number
  readonly row: number
  readonly columns: number
  readonly rows: number
}

export interface Level {
  /** Rows of `#`, `H`, `^` and `.`. */
  readonly map: readonly string[]
  readonly tiles: TileMap
  readonly things: readonly Thing[]
  readonly stretches: readonly Stretch[]
}

export interface Levels {
  readonly count: number
  /** From 1. */
  at(level: number): Level
}

const TOWER_SEEDS = 0x1_0000_0000
/** Of these, cells side by side are one set piece. A lift's cells lie one above another. */
const JOINED: readonly SetPieceKind[] = ['plank', 'leftBelt', 'rightBelt', 'ice', 'ferry', 'starlight']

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
  const stretches: Stretch[] = []
  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < text.length; column++) {
      const kind = KIND_BY_SYMBOL.get(text[column])
      if (kind === undefined) continue
      if (isSetPiece(kind)) stretches.push(...stretchFrom(rows, kind, column, row))
      else things.push({ kind, column, row })
    }
  }
  const map = rows.map((text) => text.replace(/[~<>W]/g, '#').replace(/[^#H^]/g, '.'))
  const ladderTopsAsPlatforms = map.map((text, row) =>
    text.replace(/H/g, (ladder, column: number) => (map[row - 1]?.[column] === 'H' ? ladder : '-')),
  )
  return { map, things, stretches, tiles: createTileMap(ladderTopsAsPlatforms, { tileSizePx }) }
}

/** The set piece that begins in a cell, unless one that began earlier goes on through it. */
function stretchFrom(rows: readonly string[], kind: SetPieceKind, column: number, row: number): Stretch[] {
  const [across, down] = [Number(JOINED.includes(kind)), Number(kind === 'lift')]
  const goesOn = (by: number) =>
    across + down > 0 && rows[row + by * down]?.[column + by * across] === rows[row][column]
  if (goesOn(-1)) return []
  let more = 0
  while (goesOn(more + 1)) more++
  return [{ kind, column, row, columns: 1 + more * across, rows: 1 + more * down }]
}
