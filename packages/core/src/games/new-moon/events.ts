import { combatEvents, event, scoringEvents, type EventsIn } from '../../index.js'

export const events = {
  'orb-drawn': event<{ orb: string }>(),
  ...combatEvents,
  ...scoringEvents,
  'multiplier-changed': event<{ multiplier: number }>(),
  'level-started': event<{ level: number }>(),
}

export type NewMoonEvent = EventsIn<typeof events>
