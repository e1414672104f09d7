import { Health, Multiplier, Pile, type Entity } from '../../index.js'
import { Progress } from './components.js'
import { currentLevel, type NewMoonWorld } from './world.js'

/** Only the score carries over from the level before. */
export function startLevel(world: NewMoonWorld<unknown>, player: Entity, level: number): void {
  const progress = world.columns(Progress)
  progress.level[player] = level
  progress.bombsPulled[player] = 0
  world.columns(Health).current[player] = world.config.maxHealth
  world.columns(Multiplier).factor[player] = 1

  const { orbs } = currentLevel(world, player)
  const { kind, count } = world.columns(Pile)
  for (const pile of world.query(Pile)) count[pile] = kind[pile] < orbs.length ? orbs[kind[pile]].count : 0
  world.emit({ type: 'level-started', level })
}
