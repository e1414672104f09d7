import {
  defineComponent,
  int,
  Pile,
  Score,
  type ReadonlyStateOf,
  type ReadonlyWorld,
  type StateOf,
  type World,
} from '../../index.js'
import type { NewMoonConfig } from './config.js'
import type { NewMoonEvent } from './events.js'
import type { Level } from './orb.js'

export const Player = defineComponent('Player')

export const state = { level: int({ min: 1 }), bombsPulled: int() }

export type NewMoonWorld = World<
  NewMoonEvent,
  NewMoonConfig,
  unknown,
  readonly Level[],
  StateOf<typeof state>
>
export type NewMoonReading = ReadonlyWorld<NewMoonConfig, readonly Level[], ReadonlyStateOf<typeof state>>

export function currentLevel({ data, state }: NewMoonReading): Level {
  return data[state.level - 1]
}

export function scoreOf(world: ReadonlyWorld): number {
  return world.get(world.only(Player), Score).points
}

export function milestoneReached(world: NewMoonReading): boolean {
  return scoreOf(world) >= currentLevel(world).milestone
}

export function orbsLeft(world: ReadonlyWorld): number {
  const { count } = world.columns(Pile)
  let orbs = 0
  for (const pile of world.query(Pile)) orbs += count[pile]
  return orbs
}
