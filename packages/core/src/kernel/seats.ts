import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { Header, type StateBuffer } from './state-buffer.js'
import type { StatePlan } from './state-plan.js'
import { STATUSES, type Ending } from '../schema/world.js'

const ENDED = STATUSES.indexOf('ended')

export function isSeat(seat: unknown, players: number): seat is number {
  return Number.isInteger(seat) && (seat as number) >= 0 && (seat as number) < players
}

export function noSuchSeat(seat: unknown, players: number): string {
  return `there is no seat ${quote(seat)}: ${players === 1 ? 'the only seat is 0' : `the seats are 0 to ${players - 1}`}.`
}

/** One seat or a list of them, as a new list with none twice. `what` begins the error. */
export function checkedSeats(given: unknown, players: number, what: string): number[] {
  const seats: unknown[] = Array.isArray(given) ? [...new Set(given)] : [given]
  for (const seat of seats)
    if (!isSeat(seat, players)) throw new RangeError(`${what}, but ${noSuchSeat(seat, players)}`)
  return seats as number[]
}

/** Records how a match ended, unless it already has. A wrong ending is refused either way. */
export function endMatch(
  { words, doubles }: StateBuffer,
  { players, payoffsAt }: StatePlan,
  ending: Ending,
): void {
  const status = typeof ending === 'string' ? STATUSES.indexOf(ending) : ENDED
  if (status < 1 || (typeof ending !== 'string' && !isRecord(ending))) {
    throw new RangeError(
      `A match ends as "won", "lost", "ended", { winner } or { payoffs }, not ${quote(ending)}.`,
    )
  }
  const payoffs = typeof ending === 'string' ? undefined : payoffsIn(ending, players)
  if (words[Header.status] !== 0) return
  const isLoneResult = players === 1 && typeof ending !== 'string' && 'winner' in ending
  words[Header.status] = isLoneResult ? STATUSES.indexOf(payoffs![0] === 1 ? 'won' : 'lost') : status
  const share = ending === 'won' ? 1 : ending === 'lost' ? 0 : 1 / players
  // Adding 0 turns -0, which JSON lacks, into 0.
  for (let seat = 0; seat < players; seat++) doubles[payoffsAt + seat] = payoffs ? payoffs[seat] + 0 : share
}

function payoffsIn(ending: { winner?: unknown; payoffs?: unknown }, players: number): readonly number[] {
  checkKeys('end', ending, ['winner', 'payoffs'])
  const { winner, payoffs } = ending
  if ((winner === undefined) === (payoffs === undefined)) {
    throw new TypeError(`end takes either a "winner" or "payoffs". For a draw, write end('ended').`)
  }
  if (winner !== undefined) {
    const shares: number[] = []
    for (let seat = 0; seat < players; seat++) shares.push(0)
    for (const seat of checkedSeats(winner, players, 'end names a winner')) shares[seat] = 1
    return shares
  }
  if (!Array.isArray(payoffs) || payoffs.length !== players) {
    const found = Array.isArray(payoffs) ? `${payoffs.length}` : quote(payoffs)
    throw new RangeError(
      `"payoffs" must be a list with one number for each of ${players} seats, not ${found}.`,
    )
  }
  const bad = payoffs.findIndex((payoff) => !Number.isFinite(payoff))
  if (bad !== -1)
    throw new RangeError(`The payoff of seat ${bad} must be a finite number, not ${quote(payoffs[bad])}.`)
  return payoffs as number[]
}
