import { Body, Position, type Entity } from '../../index.js'
import { currentLevel, type ClimbState } from './world.js'

export function feetY(world: ClimbState, body: Entity): number {
  return world.columns(Position).y[body] + world.columns(Body).height[body] / 2
}

export function standsOnFloor(world: ClimbState, body: Entity): boolean {
  const { tiles } = currentLevel(world)
  const row = feetY(world, body) / tiles.tileSizePx
  if (!Number.isInteger(row)) return false
  const x = world.columns(Position).x[body]
  const half = world.columns(Body).width[body] / 2
  return (
    tiles.isFloor(Math.floor((x - half) / tiles.tileSizePx), row) ||
    tiles.isFloor(Math.ceil((x + half) / tiles.tileSizePx) - 1, row)
  )
}

/** The centre line of the nearest ladder that the player can grip: `behind` the body, or just `below` the feet. */
export function ladderX(world: ClimbState, player: Entity, where: 'behind' | 'below'): number | undefined {
  const { tileSizePx } = world.config
  const { widthPx, heightPx, ladderReachPx } = world.config.player
  const { map } = currentLevel(world)
  const x = world.columns(Position).x[player]
  const feet = feetY(world, player)
  const firstRow = Math.floor((where === 'behind' ? feet - heightPx : feet) / tileSizePx)
  const lastRow = where === 'behind' ? Math.ceil(feet / tileSizePx) - 1 : firstRow
  // Some of the body is always over the ladder, so being drawn to its middle enters no other column.
  const reachPx = tileSizePx / 2 + Math.min(ladderReachPx, (widthPx - 1) / 2)

  const own = Math.floor(x / tileSizePx)
  const neighbour = x < (own + 0.5) * tileSizePx ? own - 1 : own + 1
  for (const column of [own, neighbour]) {
    const centre = (column + 0.5) * tileSizePx
    const isLadder = map[firstRow]?.[column] === 'H' || map[lastRow]?.[column] === 'H'
    if (isLadder && Math.abs(centre - x) <= reachPx) return centre
  }
  return undefined
}
