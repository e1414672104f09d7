import { combatEvents, event, scoringEvents, type Entity, type EventsIn } from '../../index.js'
import type { Direction } from './directions.js'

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
