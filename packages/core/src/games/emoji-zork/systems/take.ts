import { Armour, Give, Points } from '../../../index.js'
import { Player } from '../components.js'
import { itemInSight } from '../items.js'
import type { ZorkWorld } from '../world.js'

/** Armour does not add up: the best piece counts. */
export function take(world: ZorkWorld): void {
  if (world.action.verb !== 'take') return
  const player = world.only(Player)
  const item = world.data.items[world.action.kind]
  world.send(Give, { target: player, item: itemInSight(world, world.action.kind) })
  world.emit({ type: 'item-taken', item: item.name })

  const { blocks } = world.columns(Armour)
  if (item.effect === 'block') blocks[player] = Math.max(blocks[player], item.blocks)
  if ('points' in item) world.send(Points, { target: player, base: item.points })
  if (item.effect === 'win') world.end('won')
}
