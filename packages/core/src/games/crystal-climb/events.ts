import {
  combatEvents,
  event,
  projectileEvents,
  scoringEvents,
  type Entity,
  type EventsIn,
} from '../../index.js'
import type { EnemyKind, PickupKind, TimerKind } from './kinds.js'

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
  'level-started': event<{ level: number }>(),
  'achievement-earned': event<{ name: 'crystal-hunter' }>(),
  ...combatEvents,
  ...scoringEvents,
}

export type ClimbEvent = EventsIn<typeof events>
