import { createMatch } from '@orrery/core'
import pig from '../../../examples/dice/pig.js'
import { simulating } from '../orrery-games.js'
import type { Outcome, Roll, Work } from '../work.js'

function playSample(roll: Roll): Outcome {
  const match = createMatch(pig)
  while (match.status === 'playing') {
    if (match.view().pot < 20 && match.legalActions().includes('roll'))
      match.step('roll', { draws: [roll(6)] })
    else match.step('hold')
  }
  return { won: match.status === 'won', score: match.score }
}

export const simulate = (): Work => simulating(pig, 'holdAt20', playSample)
