import { Damage } from '../../../index.js'
import { Player } from '../components.js'
import { isUnlit } from '../items.js'
import { currentRoom, type ZorkWorld } from '../world.js'

/** Nobody survives a dark room without a light. */
export function lurk(world: ZorkWorld): void {
  if (!isUnlit(world, currentRoom(world))) return
  world.emit({ type: 'grue-attacked' })
  world.send(Damage, { target: world.only(Player), amount: Infinity })
}
