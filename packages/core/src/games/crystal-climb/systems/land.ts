import { Position, Velocity } from '../../../index.js'
import { Player } from '../components.js'
import { feetY, standsOnFloor } from '../footing.js'
import type { ClimbWorld } from '../world.js'

/** Only a floor under the feet is ground. Nothing that the body merely overlaps is. */
export function land(world: ClimbWorld): void {
  const player = world.only(Player)
  const { onGround, climbing, floorY } = world.columns(Player)
  const wasOnGround = onGround[player]
  const rising = world.columns(Velocity).y[player] < 0
  onGround[player] = Number(!climbing[player] && !rising && standsOnFloor(world, player))
  if (climbing[player]) floorY[player] = 0
  if (!onGround[player]) return

  floorY[player] = feetY(world, player)
  const { x, y } = world.columns(Position)
  if (!wasOnGround) world.emit({ type: 'landed', x: x[player], y: y[player] })
}
