import { Health, Multiplier, Pile, Score } from '../../index.js'
import { Progress } from './components.js'
import { startLevel } from './start-level.js'
import { checkLoss } from './systems/check-loss.js'
import type { NewMoonWorld } from './world.js'

/** The player, and enough piles for the most varied bag. Every level refills the same piles. */
export function setup(world: NewMoonWorld<unknown>): void {
  const player = world.spawn(Progress, Health.with({ max: world.config.maxHealth }), Score, Multiplier)
  const piles = world.data.reduce((most, { orbs }) => Math.max(most, orbs.length), 0)
  for (let kind = 0; kind < piles; kind++) world.spawn(Pile.with({ holder: player, kind }))
  startLevel(world, player, 1)
  checkLoss(world)
}
