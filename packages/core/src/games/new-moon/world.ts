import { Score, type Entity, type ReadonlyWorld, type World } from '../../index.js'
import { Progress } from './components.js'
import type { NewMoonConfig } from './config.js'
import type { NewMoonEvent } from './events.js'
import type { Level } from './levels.js'

export type NewMoonWorld<Action = 'pull' | 'advance'> = World<
  NewMoonEvent,
  NewMoonConfig,
  Action,
  readonly Level[]
>
export type NewMoonState = ReadonlyWorld<NewMoonConfig, readonly Level[]>

export function currentLevel(world: NewMoonState, player: Entity): Level {
  return world.data[world.columns(Progress).level[player] - 1]
}

export function milestoneReached(world: NewMoonState, player: Entity): boolean {
  return world.columns(Score).points[player] >= currentLevel(world, player).milestone
}
