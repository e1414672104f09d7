import { createMatch, type Game } from '@orrery/core'
import { simulate, solve } from '@orrery/core/lab'
import { repeat, sampleTotals, type Outcome, type Roll, type Work } from './work.js'

/** `simulate` has its own generator, so its answer is the sample's, given only if its win rate fits the exact one. */
export function simulating(game: Game, policy: string, playSample: (roll: Roll) => Outcome): Work {
  let [seed, runs, wins] = [0, 0, 0]
  return {
    batch() {
      const result = simulate(game, { policy, runs: 10_000, seed: seed++ })
      runs += result.runs
      wins += result.wins
      return result.runs
    },
    answer() {
      const { winChance } = solve(game, { policy })
      const deviations = Math.abs(wins / runs - winChance) / Math.sqrt((winChance * (1 - winChance)) / runs)
      return deviations < 5 ? sampleTotals(playSample) : `a win rate of ${wins / runs}, not ${winChance}`
    },
  }
}

export function solving(game: Game): Work {
  let winChance = NaN
  return {
    cold: true,
    batch: repeat(1, () => (winChance = solve(game).winChance)),
    answer: () => winChance.toFixed(12),
  }
}

/** Whole games through the public match, always taking the last legal action. */
export function stepping(game: Game, playSample: (roll: Roll) => Outcome): Work {
  let seed = 0
  const play = () => {
    const match = createMatch(game, { seed: seed++ })
    while (match.status === 'playing') match.step(match.legalActions().at(-1)!)
  }
  return { batch: repeat(1000, play), answer: () => sampleTotals(playSample) }
}
