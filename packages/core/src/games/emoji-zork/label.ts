import { Item, type Entity } from '../../index.js'
import { Door, Enemy, Room } from './components.js'
import { enemyOf } from './enemies.js'
import { exitOf } from './exits.js'
import { itemOf } from './items.js'
import { planOf, type ZorkState } from './world.js'

export function label({ world, entity }: { world: ZorkState; entity: Entity }): string {
  if (world.has(entity, Room)) return planOf(world, entity).name
  if (world.has(entity, Item)) return itemOf(world, entity).name
  if (world.has(entity, Enemy)) return enemyOf(world, entity).name
  if (world.has(entity, Door)) return `door to ${world.data.rooms[exitOf(world, entity).to].name}`
  return 'player'
}
