import { Body, Position, Velocity, type Entity } from '../../../index.js'
import { Player } from '../components.js'
import { feetY, ladderX, standsOnFloor } from '../footing.js'
import type { ClimbWorld } from '../world.js'

/** The player lets go of a ladder at its top, at its foot and off its side. */
export function leaveLadder(world: ClimbWorld): void {
  const player = world.only(Player)
  const { climbing } = world.columns(Player)
  if (!climbing[player] || stillHolds(world, player)) return
  climbing[player] = 0
  world.columns(Velocity).y[player] = 0
  if (world.action.vertical < 0) settleOnTop(world, player)
}

function stillHolds(world: ClimbWorld, player: Entity): boolean {
  if (world.action.vertical > 0) {
    if (ladderX(world, player, 'below') !== undefined) return true
    if (standsOnFloor(world, player)) return false
  }
  return ladderX(world, player, 'behind') !== undefined
}

/** Takes back the part of the last step that went past the top, so that the player stands there at once. */
function settleOnTop(world: ClimbWorld, player: Entity): void {
  const { tileSizePx } = world.config
  const { movedY, height } = world.columns(Body)
  const feet = feetY(world, player)
  const topY = Math.ceil(feet / tileSizePx) * tileSizePx
  if (topY - feet >= -movedY[player]) return
  movedY[player] += topY - feet
  world.columns(Position).y[player] = topY - height[player] / 2
}
