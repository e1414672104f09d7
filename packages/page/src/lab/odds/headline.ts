import type { SimulationResult } from '@orrery/core/lab'
import { seatName } from '../../board/words.js'
import { brief, grouped, percent, plural } from '../ui/format.js'

/** A simulation's main figure: a seat's payoff, the total that was played for, or else the win rate. */
export function headlineOf(result: SimulationResult, seat = 0) {
  const { runs, ended, policy, goal, seats, tallies, score, length, winRate, interval } = result
  const within = ([low, high]: readonly number[], format = percent) =>
    `95% interval ${format(low)} to ${format(high)}`
  const headline = (noun: string, value: string, spread: string) => ({
    label: `Simulated ${noun}`,
    value,
    meaning: `${noun} in ${plural(runs, 'run')} by ${policy}`,
    spread,
  })
  if (seats.length > 1)
    return headline(
      `payoff of ${seatName(seat)}`,
      brief(seats[seat].payoff),
      within(seats[seat].interval, brief),
    )
  // Where runs only end, neither won nor lost, the score is what counts.
  const total = typeof goal === 'object' ? Object.values<string>(goal)[0] : ended === runs && 'score'
  if (!total) return headline('win rate', percent(winRate), within(interval))
  const { mean, min, max } = { score, steps: length, ...tallies }[total] ?? score
  return headline(`mean ${total}`, grouped(mean ?? 0), `from ${grouped(min ?? 0)} to ${grouped(max ?? 0)}`)
}
