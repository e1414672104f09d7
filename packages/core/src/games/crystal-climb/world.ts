import { PowerUpTimer, type Entity, type ReadonlyWorld, type World } from '../../index.js'
import type { ClimbAction } from './actions.js'
import { Progress } from './components.js'
import type { ClimbConfig } from './config-shape.js'
import type { ClimbEvent } from './events.js'
import { TIMER_KINDS, type TimerKind } from './kinds.js'
import type { Level, Levels } from './level.js'

export type ClimbWorld<Action = ClimbAction> = World<ClimbEvent, ClimbConfig, Action, Levels>
export type ClimbState = ReadonlyWorld<ClimbConfig, Levels>

export function levelNumber(world: ClimbState): number {
  return world.columns(Progress).level[world.only(Progress)]
}

export function currentLevel(world: ClimbState): Level {
  return world.data.at(levelNumber(world))
}

/** Setup spawns the timers in the order of their kinds. */
export function timerOf(world: ClimbState, kind: TimerKind): Entity {
  return world.query(PowerUpTimer)[TIMER_KINDS.indexOf(kind)]
}

export function ticksLeftOf(world: ClimbState, kind: TimerKind): number {
  return world.columns(PowerUpTimer).ticksLeft[timerOf(world, kind)]
}
