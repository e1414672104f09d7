import { checkOptions } from '../basics/check-options.js'
import { ConfigError, quote } from '../basics/errors.js'

export function isSeat(seat: unknown, players: number): seat is number {
  return Number.isInteger(seat) && (seat as number) >= 0 && (seat as number) < players
}

function noSuchSeat(seat: unknown, players: number): string {
  return `there is no seat ${quote(seat)}: ${players === 1 ? 'the only seat is 0' : `the seats are 0 to ${players - 1}`}.`
}

/** One seat or a list of them, as a new list with none twice. `what` begins the error. */
export function checkedSeats(given: unknown, players: number, what: string): number[] {
  const seats: unknown[] = Array.isArray(given) ? [...new Set(given)] : [given]
  for (const seat of seats)
    if (!isSeat(seat, players)) throw new RangeError(`${what}, but ${noSuchSeat(seat, players)}`)
  return seats as number[]
}

/** The `player` of a method's options, which may have only the `known` keys. */
function seatIn(
  options: { readonly player?: number } | undefined,
  players: number,
  known: readonly string[] = ONLY_PLAYER,
): number | undefined {
  if (options === undefined) return undefined
  checkOptions(options, known)
  const { player } = options
  if (player === undefined) return undefined
  if (isSeat(player, players)) return player + 0
  throw new ConfigError('options.player', noSuchSeat(player, players))
}

/** A spectator, where a seat is to act. It never is. */
export const NO_SEAT = -1

/** As `seatIn`, where the default is a seat that is to act. With several seats, `{ player: undefined }` is a spectator. */
export function actorIn(
  options: { readonly player?: number } | undefined,
  players: number,
  known?: readonly string[],
): number | undefined {
  if (options === undefined) return undefined
  return seatIn(options, players, known) ?? (players > 1 && 'player' in options ? NO_SEAT : undefined)
}

/** As `seatIn`, where the default is a spectator. A lone player needs no naming. */
export function viewerIn(
  options: { readonly player?: number } | undefined,
  players: number,
  known?: readonly string[],
): number | undefined {
  return seatIn(options, players, known) ?? (players === 1 ? 0 : undefined)
}

const ONLY_PLAYER = ['player']
