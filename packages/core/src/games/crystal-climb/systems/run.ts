import { Velocity } from '../../../index.js'
import { Player } from '../components.js'
import type { ClimbWorld } from '../world.js'

/** The player goes at full speed at once, on the ground and in the air, and stops as fast. */
export function run(world: ClimbWorld): void {
  const player = world.only(Player)
  const { horizontal } = world.action
  world.columns(Velocity).x[player] = horizontal * world.config.player.runSpeed
  if (horizontal !== 0) world.columns(Player).facing[player] = horizontal
}
