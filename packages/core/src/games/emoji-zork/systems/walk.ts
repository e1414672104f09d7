import { Player } from '../components.js'
import { exitToward } from '../exits.js'
import { isDead, planOf, roomAt, type ZorkWorld } from '../world.js'

/** A player whom the guard has killed gets no further. */
export function walk(world: ZorkWorld): void {
  const player = world.only(Player)
  if (world.action.verb !== 'go' || isDead(world, player)) return
  const { direction } = world.action
  const room = roomAt(world, exitToward(world, direction)!.to)
  world.columns(Player).room[player] = room
  world.emit({ type: 'room-entered', room: planOf(world, room).name, direction })
}
