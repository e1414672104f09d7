import {
  combatEvents,
  defineComponent,
  event,
  int,
  scoringEvents,
  type Entity,
  type EventsIn,
  type ReadonlyStateOf,
  type ReadonlyWorld,
  type StateOf,
  type World,
} from '../../index.js'
import type { ZorkConfig } from './config/shape.js'
import type { Direction } from './directions.js'
import type { Dungeon } from './dungeon.js'

/** `backtracks` counts the moves in a row into rooms already visited. */
export const state = { backtracks: int({ min: 0 }) }

export const Player = defineComponent('Player', { room: 'entity' })

/** `plan` is an index into the dungeon's rooms. A room holds the items that lie in it. */
export const Room = defineComponent('Room', { plan: 'i32' })
export const Visited = defineComponent('Visited')

/** One that has no `Health` lurks, and cannot be fought. */
export const Enemy = defineComponent('Enemy', { room: 'entity', kind: 'i32' })

/** `exit` is an index into the exits of its room's plan. */
export const Door = defineComponent('Door', { room: 'entity', exit: 'u8' })
export const Locked = defineComponent('Locked')

/** An item that cannot be taken while its room's enemy lives. */
export const Guarded = defineComponent('Guarded')
/** An item that cannot be seen while its room's enemy lives. */
export const Hidden = defineComponent('Hidden')

export const events = {
  'room-entered': event<{ room: string; direction: Direction }>(),
  'item-taken': event<{ item: string }>(),
  'item-revealed': event<{ item: string }>(),
  'door-unlocked': event<{ item: string; direction: Direction }>(),
  'enemy-defeated': event<{ id: Entity; kind: string; points: number }>(),
  looked: event(),
  'leaflet-read': event<{ fixture: string }>(),
  'grue-attacked': event(),
  confused: event(),
  ...combatEvents,
  ...scoringEvents,
}

export type ZorkEvent = EventsIn<typeof events>
export type ZorkWorld = World<ZorkEvent, ZorkConfig, unknown, Dungeon, StateOf<typeof state>>
export type ZorkReading = ReadonlyWorld<ZorkConfig, Dungeon, ReadonlyStateOf<typeof state>>
