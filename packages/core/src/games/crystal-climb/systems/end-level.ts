import { Health, PowerUpTimer, Projectile, touching } from '../../../index.js'
import { Door, Player } from '../components.js'
import { startLevel } from '../start-level.js'
import { levelNumber, type ClimbWorld } from '../world.js'

/** The last life loses, even in the doorway. The door leads to the next level, and the last door wins. */
export function endLevel(world: ClimbWorld): void {
  const player = world.only(Player)
  if (world.columns(Health).current[player] === 0) return endGame(world, 'lost')
  if (touching(world, player, Door).length === 0) return
  const level = levelNumber(world) + 1
  if (level > world.data.count) return endGame(world, 'won')
  startLevel(world, level)
  world.emit({ type: 'level-started', level })
}

function endGame(world: ClimbWorld, result: 'won' | 'lost'): void {
  for (const shot of world.query(Projectile)) world.despawn(shot)
  for (const timer of world.query(PowerUpTimer)) world.columns(PowerUpTimer).ticksLeft[timer] = 0
  world.end(result)
}
