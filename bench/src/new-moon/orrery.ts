import { createMatch } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import * as lab from '@orrery/core/lab'
import { simulating, solving, stepping } from '../orrery-games.js'
import type { Outcome, Roll, Work } from '../work.js'
import { pileAt } from './levels.js'

function playSample(roll: Roll): Outcome {
  const match = createMatch(newMoon)
  while (match.status === 'playing') {
    if (match.legalActions().includes('advance')) {
      match.step('advance')
      continue
    }
    const counts = Object.values(match.view().bag)
    match.step('pull', { draws: [pileAt(counts, roll(counts.reduce((sum, count) => sum + count)))] })
  }
  return { won: match.status === 'won', score: match.score }
}

export const simulate = (): Work => simulating(newMoon, 'cautious', playSample)
export const step = (): Work => stepping(newMoon, playSample)
export const solve = (): Work => solving(newMoon)

export function simulateOnce(runs: number): Work {
  return {
    cold: true,
    batch: () => lab.simulate(newMoon, { policy: 'cautious', runs }).runs / runs,
    answer: () => null,
  }
}
