import { Damage } from '../../../index.js'
import { Player } from '../components.js'
import { fighterIn, fighterOf } from '../enemies.js'
import { exitToward } from '../exits.js'
import { currentRoom, type ZorkWorld } from '../world.js'

/** Leaving by a guarded exit costs one hit while the guard lives. */
export function passGuard(world: ZorkWorld): void {
  if (world.action.verb !== 'go' || !exitToward(world, world.action.direction)?.guarded) return
  const guard = fighterIn(world, currentRoom(world))
  if (guard) world.send(Damage, { target: world.only(Player), amount: fighterOf(world, guard).damage })
}
