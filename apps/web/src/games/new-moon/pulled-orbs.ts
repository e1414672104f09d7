import type { MatchOf } from '@orrery/core'
import type { newMoon } from '@orrery/core/games'

/** The orbs pulled in this level. Their order is no part of the state, so it is read from the history. */
export function pulledOrbs(match: MatchOf<typeof newMoon>): string[] {
  const events = match.history().flatMap(({ events }) => events)
  const sinceStart = events.slice(events.findLastIndex(({ type }) => type === 'level-started') + 1)
  return sinceStart.flatMap((event) => (event.type === 'orb-drawn' ? event.orb : []))
}
