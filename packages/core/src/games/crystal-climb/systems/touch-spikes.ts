import { touching } from '../../../index.js'
import { Player, Spikes } from '../components.js'
import { hurt } from '../hurt.js'
import type { ClimbWorld } from '../world.js'

export function touchSpikes(world: ClimbWorld): void {
  const player = world.only(Player)
  if (touching(world, player, Spikes).length > 0) hurt(world, player)
}
