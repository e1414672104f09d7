import { Health } from '../../../index.js'
import { orbsLeft } from '../bag.js'
import { Progress } from '../components.js'
import { milestoneReached, type NewMoonWorld } from '../world.js'

/** No health loses even past the milestone. An empty bag loses only short of it. */
export function checkLoss(world: NewMoonWorld<unknown>): void {
  const player = world.only(Progress)
  const blownUp = world.columns(Health).current[player] === 0
  if (blownUp || (!milestoneReached(world, player) && orbsLeft(world) === 0)) world.end('lost')
}
