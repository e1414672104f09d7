import { readTotal } from '../bots/scorekeeper.js'
import type { Chosen } from '../policies.js'
import type { Stretch } from '../rounds.js'
import type { Total } from '../solve/goal.js'
import type { Counts } from './result.js'
import type { Lineup, Runner } from './runner.js'

/** How a run is valued: by a total, or else by the seat's payoff. */
export interface Yardstick {
  readonly total?: Total
  readonly timeoutPayoff: number
}

/** Plays runs in which the seats take turns to be the one that is watched, and gives what each run was worth to it. */
export function valuesOf(
  runner: Runner,
  { first, end, total, timeoutPayoff }: Stretch & Yardstick,
  lineupFor: (seat: number) => Lineup,
  afterRun?: (seat: number) => void,
): number[] {
  const { simulator } = runner
  const lineups = simulator.rules.alone.map(([seat]) => lineupFor(seat))
  const values: number[] = []
  const read = (run: number) => {
    const seat = run % lineups.length
    if (total !== undefined) values.push(readTotal(simulator, total))
    else values.push(simulator.playing ? timeoutPayoff : simulator.reward(seat))
    afterRun?.(seat)
  }
  runner.run(first, end, (run) => lineups[run % lineups.length], read)
  return values
}

/** One policy in the watched seat, and its rival in all the others. */
export function duelOf(players: number, policy: Chosen, rival: Chosen): (seat: number) => Lineup {
  return (seat) => ({ policies: Array<Chosen>(players).fill(rival).with(seat, policy) })
}

/** The total that is played for: the one that was named, or else the score of a lone player to whom nothing else differs. */
export function totalIn(
  named: Total | undefined,
  { seats, wins, losses, score }: Omit<Counts, 'byPolicy'>,
): Total | undefined {
  const [{ payoffs }] = seats
  const isOnlyScored =
    seats.length === 1 && wins + losses === 0 && payoffs.min === payoffs.max && score.min !== score.max
  return named ?? (isOnlyScored ? { name: 'score', sign: 1, of: 'score' } : undefined)
}
