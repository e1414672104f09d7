import { Progress } from '../components.js'
import { startLevel } from '../start-level.js'
import type { NewMoonWorld } from '../world.js'

/** Advancing from the last level wins. */
export function advance(world: NewMoonWorld): void {
  if (world.action !== 'advance') return
  const player = world.only(Progress)
  const level = world.columns(Progress).level[player]
  if (level === world.data.length) world.end('won')
  else startLevel(world, player, level + 1)
}
