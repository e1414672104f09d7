import { defineQuery, Health, type Entity } from '../../index.js'
import { Enemy } from './components.js'
import type { ZorkState } from './world.js'

export const fighters = defineQuery({ all: [Enemy, Health] })

/** The enemy in a room that can be fought, or 0. */
export function fighterIn(world: ZorkState, place: Entity): Entity {
  const { room } = world.columns(Enemy)
  return world.query(fighters).find((enemy) => room[enemy] === place) ?? 0
}

export function enemyOf(world: ZorkState, enemy: Entity) {
  return world.data.enemies[world.columns(Enemy).kind[enemy]]
}

export function fighterOf(world: ZorkState, enemy: Entity) {
  const kind = enemyOf(world, enemy)
  if (kind.lurks) throw new Error(`${kind.name} cannot be fought.`)
  return kind
}
