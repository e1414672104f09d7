import { PowerUpTimer, Projectile, type Entity } from '../../index.js'
import { Door, Enemy, Pickup, Player, Spikes } from './components.js'
import { ENEMY_KINDS, PICKUP_KINDS, TIMER_KINDS } from './kinds.js'
import type { ClimbState } from './world.js'

export function label({ world, entity }: { world: ClimbState; entity: Entity }): string | undefined {
  if (world.has(entity, Projectile)) {
    return `${world.config.projectiles[world.columns(Projectile).kind[entity]].kind} shot`
  }
  if (world.has(entity, Pickup)) return PICKUP_KINDS[world.columns(Pickup).kind[entity]]
  if (world.has(entity, Enemy)) return ENEMY_KINDS[world.columns(Enemy).kind[entity]]
  if (world.has(entity, PowerUpTimer)) return `${TIMER_KINDS[world.columns(PowerUpTimer).kind[entity]]} timer`
  if (world.has(entity, Spikes)) return 'spikes'
  if (world.has(entity, Door)) return 'door'
  return world.has(entity, Player) ? 'player' : undefined
}
