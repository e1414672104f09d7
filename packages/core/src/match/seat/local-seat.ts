import { IllegalActionError } from '../../basics/errors.js'
import { viewerIn } from '../../schema/seats.js'
import { simulatorOf } from '../logged-match.js'
import type { Match, SeatOption } from '../match.js'
import { lookOf } from './look.js'
import { offersOf } from './offers.js'
import { SEAT_CLOSED, type Seat } from './seat.js'
import { scoreOf } from './seat-state.js'
import { storyOf } from './story.js'

/** What a seat needs of its session. */
interface Host {
  readonly match: Match
  step(action: string, options: SeatOption): void
  subscribe(listener: (change: { type: string }) => void): () => void
}

/** It reads the match only when it is asked, so a seat that nobody looks at costs nothing. */
export function localSeat(host: Host, player: number | undefined): Seat {
  viewerIn({ player }, host.match.players)
  const story = (from?: number) => storyOf(host.match, viewerIn({ player }, host.match.players), from)
  const endings = new Set<() => void>()
  let isClosed = false
  return {
    player,
    get players() {
      return host.match.players
    },
    get toAct() {
      return host.match.toAct
    },
    get status() {
      return host.match.status
    },
    get payoffs() {
      return host.match.payoffs
    },
    get steps() {
      return host.match.steps
    },
    get score() {
      return scoreOf(host.match)
    },
    get look() {
      return lookOf(simulatorOf(host.match).rules)
    },
    view: () => host.match.view({ player }),
    entities: () => host.match.entities({ player }),
    legalActions: () => (player === undefined ? [] : host.match.legalActions({ player })),
    choices: (chosen = []) => offersOf(host.match, player, chosen),
    question: () => (player === undefined ? undefined : host.match.question({ player })),
    history: () => story().map(({ action, player, events }) => ({ action, player, events })),
    story,
    async step(action) {
      if (isClosed || player === undefined)
        throw new IllegalActionError(action, isClosed ? SEAT_CLOSED : 'not-your-turn')
      host.step(action, { player })
    },
    subscribe(listener) {
      if (isClosed) return () => {}
      const end = host.subscribe(({ type }) => type === 'pause' || type === 'fault' || listener())
      endings.add(end)
      return () => {
        endings.delete(end)
        end()
      }
    },
    close() {
      isClosed = true
      for (const end of endings) end()
    },
  }
}
