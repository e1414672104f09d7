import {
  bool,
  combatEvents,
  defineComponent,
  event,
  int,
  oneOf,
  PowerUpTimer,
  projectileEvents,
  scoringEvents,
  type Entity,
  type EventsIn,
  type ReadonlyStateOf,
  type ReadonlyWorld,
  type StateOf,
  type World,
} from '../../index.js'
import type { ClimbAction } from './actions.js'
import type { ClimbConfig } from './config-shape.js'
import {
  ENEMY_KINDS,
  ENEMY_STATES,
  PICKUP_KINDS,
  SET_PIECE_KINDS,
  TIMER_KINDS,
  type EnemyKind,
  type PickupKind,
  type SetPieceKind,
  type TimerKind,
} from './kinds.js'
import type { Level, Levels } from './level.js'

/** What lasts from level to level, beside the player's health, score and timers. */
export const state = {
  level: int({ start: 1 }),
  hourglasses: int(),
  crystalKills: int(),
  stomps: int(),
  comboTicks: int(),
  safeTicks: int(),
}

export const Player = defineComponent('Player', {
  /** -1 or 1. */
  facing: 1,
  onGround: bool(),
  climbing: bool(),
  /** Set by a jump on or before a ladder, so that a direction still held does not take hold of it at once. */
  leaping: bool(),
  coyoteTicks: int(),
  jumpBufferTicks: int(),
  /** While these last, a blow carries the player at `knockSpeed`. */
  knockTicks: int(),
  knockSpeed: 0,
  /** The top of the floor last stood on, or 0 after a ladder. */
  floorY: 0,
  /** The set piece under the feet, or 0. */
  footing: int(),
})

/** Its centre keeps between `leftX` and `rightX`, on the floor whose top is `floorY`. */
export const Enemy = defineComponent('Enemy', {
  kind: oneOf(ENEMY_KINDS),
  state: oneOf(ENEMY_STATES),
  facing: -1,
  leftX: 0,
  rightX: 0,
  floorY: 0,
})
export const Walker = defineComponent('Walker', { speed: 0 })
export const Hopper = defineComponent('Hopper', { restTicks: int() })
export const Chaser = defineComponent('Chaser', { homeX: 0 })

export const Pickup = defineComponent('Pickup', { kind: oneOf(PICKUP_KINDS) })
export const Spikes = defineComponent('Spikes')
export const Door = defineComponent('Door')

/** What it is, its cells on the map, and the size of its box. `on` changes in `ticksLeft`, unless that is 0. */
export const SetPiece = defineComponent('SetPiece', {
  kind: oneOf(SET_PIECE_KINDS),
  column: int(),
  row: int(),
  columns: int(),
  rows: int(),
  width: 0,
  height: 0,
  on: bool(),
  ticksLeft: int(),
})
/** A set piece that turns on and off by the clock. It last did so `ticks` ago. */
export const Rhythm = defineComponent('Rhythm', { onTicks: int(), offTicks: int(), ticks: int() })

export type DefeatedBy = 'stomp' | 'crystal' | 'pendant'

export const events = {
  jumped: event<{ x: number; y: number }>(),
  landed: event<{ x: number; y: number }>(),
  'pickup-collected': event<{ id: Entity; kind: PickupKind; x: number; y: number }>(),
  'projectile-fired': event<{ id: Entity; kind: string; piercing: boolean; x: number; y: number }>(),
  ...projectileEvents,
  'enemy-defeated': event<{
    id: Entity
    kind: EnemyKind
    by: DefeatedBy
    points: number
    x: number
    y: number
  }>(),
  'timer-warning': event<{ id: Entity; kind: TimerKind }>(),
  'timer-expired': event<{ id: Entity; kind: TimerKind }>(),
  sprung: event<{ id: Entity; x: number; y: number }>(),
  'set-piece-turned': event<{ id: Entity; kind: SetPieceKind; on: boolean; x: number; y: number }>(),
  'level-started': event<{ level: number }>(),
  'achievement-earned': event<{ name: 'crystal-hunter' }>(),
  ...combatEvents,
  ...scoringEvents,
}

export type ClimbEvent = EventsIn<typeof events>
export type ClimbWorld<Action = ClimbAction> = World<
  ClimbEvent,
  ClimbConfig,
  Action,
  Levels,
  StateOf<typeof state>
>
export type ClimbReading = ReadonlyWorld<ClimbConfig, Levels, ReadonlyStateOf<typeof state>>

export function currentLevel(world: ClimbReading): Level {
  return world.data.at(world.state.level)
}

/** Setup spawns the timers in the order of their kinds. */
export function timerOf(world: ClimbReading, kind: TimerKind): Entity {
  return world.query(PowerUpTimer)[TIMER_KINDS.indexOf(kind)]
}

export function isRunning(world: ClimbReading, kind: TimerKind): boolean {
  return world.get(timerOf(world, kind), PowerUpTimer).ticksLeft > 0
}
