import { Item, type Entity } from '../../index.js'
import { Guarded, Hidden, Player } from './components.js'
import type { ItemConfig } from './config/parts.js'
import { currentRoom, planOf, type ZorkState } from './world.js'

export function itemOf(world: ZorkState, item: Entity) {
  return world.data.items[world.columns(Item).kind[item]]
}

/** What a room or the player holds, hidden items included. */
export function itemsIn(world: ZorkState, place: Entity): Entity[] {
  const { holder, count } = world.columns(Item)
  return world.query(Item).filter((item) => holder[item] === place && count[item] > 0)
}

export function carries(world: ZorkState, effect: ItemConfig['effect']): boolean {
  return itemsIn(world, world.only(Player)).some((item) => itemOf(world, item).effect === effect)
}

/** An item of this kind in sight here: an unguarded one if there is one, and 0 if there is none at all. */
export function itemInSight(world: ZorkState, wanted: number): Entity {
  const room = currentRoom(world)
  const { holder, kind } = world.columns(Item)
  let guarded = 0
  for (const item of world.query(Item)) {
    if (holder[item] !== room || kind[item] !== wanted || world.has(item, Hidden)) continue
    if (!world.has(item, Guarded)) return item
    guarded = item
  }
  return guarded
}

export function isUnlit(world: ZorkState, room: Entity): boolean {
  return planOf(world, room).dark && !carries(world, 'light')
}
