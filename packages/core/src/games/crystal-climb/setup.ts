import { Health, Multiplier, PowerUpTimer, Score } from '../../index.js'
import { Combo, Player, Progress } from './components.js'
import { TIMER_KINDS } from './kinds.js'
import { startLevel } from './start-level.js'
import type { ClimbWorld } from './world.js'

/** The player and the timers, which last the whole game, and then the first level. */
export function setup(world: ClimbWorld<unknown>): void {
  const { config } = world
  const lives = Health.with({ current: config.player.lives, max: config.player.maxLives })
  world.spawn(Player, Progress, Combo, lives, Score, Multiplier)
  for (const [kind, name] of TIMER_KINDS.entries()) {
    world.spawn(PowerUpTimer.with({ kind, warningTicks: config[name].warningTicks }))
  }
  startLevel(world, config.startLevel)
}
