import type { ClimbConfig } from '../config-shape.js'
import { ARRIVED_PX } from '../player.js'
import type { ClimbView } from '../view.js'

/** What the climber makes of one view: the floor that it is on or above, and what else is there. */
export interface Survey {
  readonly config: ClimbConfig
  readonly view: ClimbView
  /** The map row of that floor. */
  readonly floorRow: number
  /** How far the feet are above it. */
  readonly heightPx: number
  readonly enemies: ClimbView['enemies']
  /** The set pieces that lie in that floor, stand on it, or end at it. */
  readonly pieces: ClimbView['setPieces']
}

export function survey(view: ClimbView, config: ClimbConfig): Survey {
  const { map, player } = view
  const feetY = player.y + config.player.heightPx / 2
  let floorRow = Math.ceil((feetY - ARRIVED_PX) / config.tileSizePx)
  if (!player.onGround || player.footing !== 0)
    while (floorRow < map.length && !isFloor(map, floorRow)) floorRow++
  const enemies = view.enemies.filter(({ y }) => isOnFloor(y, floorRow, config))
  const pieces = view.setPieces.filter(({ row, rows }) => row <= floorRow && row + rows >= floorRow)
  return { config, view, floorRow, heightPx: floorRow * config.tileSizePx - feetY, enemies, pieces }
}

/** Whether a row has more than walls. */
function isFloor(map: readonly string[], row: number): boolean {
  for (let at = map[row].indexOf('#'); at !== -1; at = map[row].indexOf('#', at + 1))
    if ((map[row - 1]?.[at] ?? '#') !== '#') return true
  return false
}

/** Whether a centre at `y` stands on that floor, or is within a hop of it. */
export function isOnFloor(y: number, floorRow: number, { tileSizePx }: ClimbConfig): boolean {
  return y < floorRow * tileSizePx && y > (floorRow - 2) * tileSizePx
}
