import type { ClimbConfig } from '../config-shape.js'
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
}

export function survey(view: ClimbView, config: ClimbConfig): Survey {
  const { map, player } = view
  const feetY = player.y + config.player.heightPx / 2
  let floorRow = Math.ceil(feetY / config.tileSizePx)
  if (!player.onGround) while (floorRow < map.length && !map[floorRow].includes('#')) floorRow++
  const enemies = view.enemies.filter(({ y }) => isOnFloor(y, floorRow, config))
  return { config, view, floorRow, heightPx: floorRow * config.tileSizePx - feetY, enemies }
}

/** Whether a centre at `y` stands on that floor, or is within a hop of it. */
export function isOnFloor(y: number, floorRow: number, { tileSizePx }: ClimbConfig): boolean {
  return y < floorRow * tileSizePx && y > (floorRow - 2) * tileSizePx
}
