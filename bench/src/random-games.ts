import { createMatch, type Game } from '@orrery/core'
import { crystalClimb, emojiZork, newMoon } from '@orrery/core/games'
import { simulate } from '@orrery/core/lab'
import game2048 from '../../examples/games/2048.js'
import marketTownGame from '../../examples/games/market-town.js'
import ohHellGame from '../../examples/games/oh-hell.js'
import pigGame from '../../examples/games/pig.js'
import yahtzee from '../../examples/games/yahtzee.js'
import * as connectFour from './connect-four/orrery.js'
import type { Work } from './work.js'

const TICKS = 5000

function playing(game: Game, runs: number): Work {
  let seed = 0
  return { batch: () => simulate(game, { runs, seed: seed++ }).runs, answer: () => null }
}

export const pig = (): Work => playing(pigGame, 20_000)
export const ohHell = (): Work => playing(ohHellGame, 10_000)
export const marketTown = (): Work => ({ ...playing(marketTownGame, 2000), warmUpMs: 2000 })

/** The engine's shared code has by then met other shapes of state, which the JIT compiler must allow for. */
export function connectFourAfterOthers(): Work {
  for (const game of [pigGame, ohHellGame, marketTownGame, yahtzee, game2048, newMoon] as Game[])
    simulate(game, { runs: 2000, maxSteps: 200 })
  return connectFour.simulate()
}

export function emojiZorkStep(): Work {
  let seed = 0
  return {
    batch: () => Number(simulate(emojiZork, { runs: 500, maxSteps: 300, seed: seed++ }).length.sum),
    answer: () => null,
    warmUpMs: 1500,
  }
}

/** On the first tower, with another action every quarter of a second. */
export function crystalClimbTick(): Work {
  return {
    batch() {
      const match = createMatch(crystalClimb, { seed: 1 })
      const actions = match.legalActions()
      while (match.steps < TICKS && match.status === 'playing')
        match.step(actions[((match.steps >> 4) * 7) % actions.length])
      return match.steps
    },
    answer: () => null,
    warmUpMs: 1500,
  }
}
