import { Damage, type Entity } from '../../index.js'
import { Player } from './components.js'
import { ticksLeftOf, type ClimbWorld } from './world.js'

/** Costs a life and gives a time of safety, unless that or the pendant protects the player already. */
export function hurt(world: ClimbWorld, player: Entity): void {
  const { safeTicks } = world.columns(Player)
  if (safeTicks[player] > 0 || ticksLeftOf(world, 'pendant') > 0) return
  safeTicks[player] = world.config.player.safeTicks
  world.send(Damage, { target: player, amount: 1 })
}
