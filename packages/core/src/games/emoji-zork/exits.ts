import type { Entity } from '../../index.js'
import { Door, Locked } from './components.js'
import type { Direction } from './directions.js'
import type { ExitPlan } from './dungeon.js'
import { carries } from './items.js'
import { currentRoom, planOf, type ZorkState } from './world.js'

/** A secret exit does not exist for a player who carries nothing that reveals it. */
export function knownExits(world: ZorkState, room: Entity): ExitPlan[] {
  return planOf(world, room).exits.filter(({ secret }) => !secret || carries(world, 'reveal'))
}

export function exitToward(world: ZorkState, wanted: Direction): ExitPlan | undefined {
  return knownExits(world, currentRoom(world)).find(({ direction }) => direction === wanted)
}

export function exitOf(world: ZorkState, door: Entity): ExitPlan {
  const { room, exit } = world.columns(Door)
  return planOf(world, room[door]).exits[exit[door]]
}

/** The locked door in an exit, or 0. */
export function lockedDoorIn(world: ZorkState, exit: ExitPlan): Entity {
  if (exit.lockedBy === undefined) return 0
  return world.query(Locked).find((door) => exitOf(world, door) === exit) ?? 0
}

/** The first exit here that is locked and that this kind of item unlocks. */
export function lockFitting(world: ZorkState, kind: number): ExitPlan | undefined {
  return knownExits(world, currentRoom(world)).find(
    (exit) => exit.lockedBy === kind && lockedDoorIn(world, exit),
  )
}
