import { Player } from '../components.js'
import { isDead, type ZorkWorld } from '../world.js'

export function checkLoss(world: ZorkWorld): void {
  if (isDead(world, world.only(Player))) world.end('lost')
}
