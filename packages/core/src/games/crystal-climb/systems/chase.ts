import { Position } from '../../../index.js'
import { Chaser, Enemy, Player } from '../components.js'
import { feetY } from '../footing.js'
import { CHASING, WAITING } from '../kinds.js'
import { strideToward } from '../stride.js'
import type { ClimbWorld } from '../world.js'

/** A spider waits until the player is near on its floor, or in a jump from it, and then gives chase up to the edge. */
export function chase(world: ClimbWorld): void {
  const player = world.only(Player)
  const { speed, sightTiles } = world.config.enemies.spider
  const { state, facing, leftX, rightX, floorY } = world.columns(Enemy)
  const { x } = world.columns(Position)
  for (const enemy of world.query(Chaser)) {
    const offsetPx = x[player] - x[enemy]
    const chasing =
      feetY(world, enemy) >= floorY[enemy] &&
      world.columns(Player).floorY[player] === floorY[enemy] &&
      feetY(world, player) <= floorY[enemy] &&
      Math.abs(offsetPx) <= sightTiles * world.config.tileSizePx
    state[enemy] = chasing ? CHASING : WAITING
    if (chasing && Math.abs(offsetPx) >= 1) facing[enemy] = Math.sign(offsetPx)
    strideToward(
      world,
      enemy,
      Math.max(leftX[enemy], Math.min(rightX[enemy], x[player])),
      chasing ? speed : 0,
    )
  }
}
