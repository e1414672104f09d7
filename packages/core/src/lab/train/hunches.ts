import { sampleOfAll } from '../intervals.js'
import type { Experience } from './self-play.js'

/** Of a win, for ending a game one standard deviation further along. */
const WORTH = 0.05
const ROUNDS_A_HUNCH = 6
/** Once so many of its games are won, a bot needs no hunch. */
const ENOUGH_WINS = 0.1

/**
 * Where every game is lost there is nothing to learn from. So it guesses that some number should end lower or higher, such
 * as a dragon's health, and pays for that. A hunch that brings no win gives way to the next.
 */
export class Hunches {
  private hunches: { input: number; sign: number }[] = []
  private roundsLeft = 0

  /** Adds to the reward of each seat's last choice. `wins` is the share of these games that were won. */
  reward(experiences: readonly Experience[], wins: number): void {
    if (wins >= ENOUGH_WINS) return
    const ends = experiences.flatMap((experience) =>
      [...experience.next.keys()]
        .filter((choice) => experience.next[choice] === -1)
        .map((choice) => {
          const { inputs, amounts, inputStarts, rewards } = experience
          const [from, to] = inputStarts.subarray(choice)
          const values = new Map(
            Array.from(inputs.subarray(from, to), (input, at) => [input, amounts[from + at]]),
          )
          return { rewards, choice, values }
        }),
    )
    const valuesOf = (input: number) => ends.map(({ values }) => values.get(input) ?? 0)
    if (wins > 0 && this.hunches.length > 0) this.roundsLeft = ROUNDS_A_HUNCH
    else if (this.roundsLeft-- <= 0) {
      this.hunches.shift()
      this.roundsLeft = ROUNDS_A_HUNCH
    }
    if (this.hunches.length === 0) {
      // What takes the most values says the most about how a game went.
      this.hunches = [...new Set(ends.flatMap(({ values }) => [...values.keys()]))]
        .map((input) => ({ input, variety: new Set(valuesOf(input)).size }))
        .filter(({ variety }) => variety > 2)
        .sort((a, b) => b.variety - a.variety)
        .flatMap(({ input }) => [-1, 1].map((sign) => ({ input, sign })))
    }
    if (this.hunches.length === 0) return
    const [{ input, sign }] = this.hunches
    const values = valuesOf(input)
    const { mean, squares, count } = sampleOfAll(values)
    const scale = (sign * WORTH * (1 - wins / ENOUGH_WINS)) / (Math.sqrt(squares / count) || 1)
    for (const [at, { rewards, choice }] of ends.entries()) rewards[choice] += scale * (values[at] - mean)
  }
}
