import { checkKeys } from '../basics/check-options.js'
import { quote } from '../basics/errors.js'
import { isRecord } from '../basics/json.js'
import { checkedSeats, isSeat } from '../schema/seats.js'
import { Header, type Layout } from './layout.js'
import type { Memory } from './memory.js'
import { STATUSES, type Ending } from '../schema/world.js'

const [WON, LOST, ENDED] = (['won', 'lost', 'ended'] as const).map((status) => STATUSES.indexOf(status))
const KEYS = ['winner', 'payoffs']

/** Records how a match ended, unless it already has. A wrong ending is refused either way. */
export function endMatch({ words, doubles }: Memory, { players, payoffsAt }: Layout, ending: Ending): void {
  const isPaid = isRecord(ending)
  let status = isPaid ? ENDED : STATUSES.indexOf(ending)
  if (status < 1)
    throw new RangeError(
      `A match ends as "won", "lost", "ended", { winner } or { payoffs }, not ${quote(ending)}.`,
    )
  const { winner, payoffs } = isPaid ? checked(ending, players) : NOT_PAID
  if (words[Header.status] !== 0) return
  for (let seat = 0; seat < players; seat++) {
    let payoff = status === WON ? 1 : status === LOST ? 0 : 1 / players
    if (winner !== undefined)
      payoff = winner === seat || (typeof winner !== 'number' && winner.includes(seat)) ? 1 : 0
    // Adding 0 turns -0, which JSON lacks, into 0.
    doubles[payoffsAt + seat] = payoffs === undefined ? payoff : payoffs[seat] + 0
  }
  if (players === 1 && winner !== undefined) status = doubles[payoffsAt] === 1 ? WON : LOST
  words[Header.status] = status
  words[Header.paidOut] = isPaid ? 1 : 0
}

interface Payment {
  readonly winner?: number | readonly number[]
  readonly payoffs?: readonly number[]
}

const NOT_PAID: Payment = {}

function checked(ending: Payment, players: number): Payment {
  checkKeys('end', ending, KEYS)
  const { winner, payoffs } = ending
  if ((winner === undefined) === (payoffs === undefined))
    throw new TypeError(`end takes either a "winner" or "payoffs". For a draw, write end('ended').`)
  if (winner !== undefined) {
    if (!isSeat(winner, players)) checkedSeats(winner, players, 'end names a winner')
    return ending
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
  return ending
}
