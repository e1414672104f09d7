import { Multiplier } from '../../../index.js'
import { Combo, Player } from '../components.js'
import type { ClimbWorld } from '../world.js'

/** The safety after a lost life runs out, and so does a combo without a further stomp. */
export function wearOff(world: ClimbWorld): void {
  const player = world.only(Player)
  const { safeTicks } = world.columns(Player)
  const { stomps, ticksLeft } = world.columns(Combo)
  if (safeTicks[player] > 0) safeTicks[player]--
  if (ticksLeft[player] > 0 && --ticksLeft[player] === 0) {
    stomps[player] = 0
    world.columns(Multiplier).factor[player] = 1
  }
}
