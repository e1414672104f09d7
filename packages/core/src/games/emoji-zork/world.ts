import { Health, type Entity, type ReadonlyWorld, type World } from '../../index.js'
import type { ZorkAction } from './actions.js'
import { Player, Room } from './components.js'
import type { ZorkConfig } from './config/schema.js'
import type { Dungeon, RoomPlan } from './dungeon.js'
import type { ZorkEvent } from './events.js'

export type ZorkWorld<Action = ZorkAction> = World<ZorkEvent, ZorkConfig, Action, Dungeon>
export type ZorkState = ReadonlyWorld<ZorkConfig, Dungeon>

export function currentRoom(world: ZorkState): Entity {
  return world.columns(Player).room[world.only(Player)]
}

export function planOf(world: ZorkState, room: Entity): RoomPlan {
  return world.data.rooms[world.columns(Room).plan[room]]
}

/** Rooms are spawned in the order of their plans, and stay. */
export function roomAt(world: ZorkState, plan: number): Entity {
  return world.query(Room)[plan]
}

export function isDead(world: ZorkState, entity: Entity): boolean {
  return world.columns(Health).current[entity] === 0
}
