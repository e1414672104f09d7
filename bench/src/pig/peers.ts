import { parseConfig } from '@orrery/core'
import type { Game } from 'boardgame.io'
import pig from '../../../examples/dice/pig.js'
import { INVALID_MOVE, reducerPlayer } from '../boardgame-reducer.js'
import { createRoll, repeat, sampleTotals, type Outcome, type Roll, type Work } from '../work.js'

const { goal, turns } = parseConfig(pig, '{}')

interface State {
  turn: number
  pot: number
  score: number
}

const game: Game<State> = {
  setup: () => ({ turn: 1, pot: 0, score: 0 }),
  moves: {
    roll({ G, random }) {
      if (G.score + G.pot >= goal) return INVALID_MOVE
      const face = random.Die(6)
      G.pot = face === 1 ? 0 : G.pot + face
      if (face === 1) G.turn++
    },
    hold({ G }) {
      if (G.pot === 0) return INVALID_MOVE
      G.score += G.pot
      G.pot = 0
      G.turn++
    },
  },
  endIf: ({ G }) => (G.score >= goal ? 'won' : G.turn > turns ? 'lost' : undefined),
}

const holdAt20 = ({ pot, score }: State) => (pot < 20 && score + pot < goal ? 'roll' : 'hold')

export function boardgame(): Work {
  return {
    batch: repeat(20, reducerPlayer(game, holdAt20)),
    answer: () => sampleTotals((roll) => reducerPlayer(game, holdAt20, roll)()),
  }
}

function playPlainly(roll: Roll): Outcome {
  let score = 0
  for (let turn = 1; turn <= turns && score < goal; turn++) {
    let [pot, face] = [0, 0]
    while (face !== 1 && pot < 20 && score + pot < goal) pot += face = 1 + roll(6)
    if (face !== 1) score += pot
  }
  return { won: score >= goal, score }
}

export function plain(): Work {
  const roll = createRoll()
  return { batch: repeat(10_000, () => playPlainly(roll)), answer: () => sampleTotals(playPlainly) }
}
