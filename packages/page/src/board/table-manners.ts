import type { Seat } from '@orrery/core'
import type { ScreenHost } from '../shell/screen.js'
import { isHiddenFrom } from './sight.js'

// What people who share a device, and have secrets, may do with it.

/** Whether a player has been shown or told, after so many steps, something that a spectator has not. */
export function hasSeenSecret(host: ScreenHost, player: number, steps: number): boolean {
  const told = (seat: Seat) => JSON.stringify(seat.story(steps).map(({ shown, events }) => [shown, events]))
  return told(host.seat(player)) !== told(host.seat(undefined))
}

/** Nobody takes back another's step, or one that has let them see a card. Under the cover there is no `viewer`, and the step is whoever's it was. */
export function mayUndo(host: ScreenHost, viewer: number | undefined): boolean {
  if (!host.keepsSecrets || host.match.status !== 'playing') return true
  const history = host.seat(undefined).history()
  const last = history.findLastIndex(({ player }) => !host.bots[player])
  const mover = history[last]?.player
  if (last === -1 || mover !== (viewer ?? mover)) return false
  const seat = host.seat(mover)
  const cards = seat
    .story(last)
    .flatMap((step) => [...step.cards, ...step.shown.map(({ pile, names }) => ({ from: pile, names }))])
  return !cards.some(
    ({ from, names }) => isHiddenFrom(mover, from, seat.look) && names.some((name) => name !== null),
  )
}
