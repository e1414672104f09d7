import { Damage } from '../../../index.js'
import { Player } from '../components.js'
import { fighterIn } from '../enemies.js'
import { itemOf, itemsIn } from '../items.js'
import { currentRoom, type ZorkWorld } from '../world.js'

/** The player strikes first, with the best weapon carried. */
export function strike(world: ZorkWorld): void {
  if (world.action.verb !== 'attack') return
  let amount = 0
  for (const carried of itemsIn(world, world.only(Player))) {
    const item = itemOf(world, carried)
    if (item.effect === 'attack') amount = Math.max(amount, item.damage)
  }
  world.send(Damage, { target: fighterIn(world, currentRoom(world)), amount })
}
