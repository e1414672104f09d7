import { Multiplier, Points, Position, type Entity } from '../../index.js'
import { Enemy, Player } from './components.js'
import type { DefeatedBy } from './events.js'
import { ENEMY_KINDS } from './kinds.js'
import type { ClimbWorld } from './world.js'

/** Removes an enemy and asks for its points. Only a stomp is multiplied by the combo. */
export function defeat(world: ClimbWorld, enemy: Entity, by: DefeatedBy): void {
  const player = world.only(Player)
  const { x, y } = world.columns(Position)
  const kind = ENEMY_KINDS[world.columns(Enemy).kind[enemy]]
  const base = world.config.enemies[kind].points
  const flat = by !== 'stomp'
  const points = flat ? base : base * world.columns(Multiplier).factor[player]
  world.emit({ type: 'enemy-defeated', id: enemy, kind, by, points, x: x[enemy], y: y[enemy] })
  world.send(Points, { target: player, base, flat })
  world.despawn(enemy)
}
