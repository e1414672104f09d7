import type { Game } from 'boardgame.io'
import { INVALID_MOVE, reducerPlayer } from '../boardgame-reducer.js'
import { repeat, sampleTotals, type Work } from '../work.js'
import { levels, maxHealth, pileAt } from './levels.js'

function freshLevel(level: number) {
  return {
    level,
    bag: levels[level].counts.slice(),
    left: levels[level].size,
    health: maxHealth,
    multiplier: 1,
    bombs: 0,
  }
}

type State = ReturnType<typeof freshLevel> & { score: number; won: boolean }

const reached = (G: State) => G.score >= levels[G.level].milestone

const game: Game<State> = {
  setup: () => ({ ...freshLevel(0), score: 0, won: false }),
  moves: {
    pull({ G, random }) {
      if (G.left === 0) return INVALID_MOVE
      const pile = pileAt(G.bag, random.Die(G.left--) - 1)
      G.bag[pile]--
      const { kind, size } = levels[G.level].orbs[pile]
      if (kind === 'point') G.score += size * G.multiplier
      else if (kind === 'collector') G.score += G.left * G.multiplier
      else if (kind === 'survivor') G.score += G.bombs * G.multiplier
      else if (kind === 'health') G.health = Math.min(maxHealth, G.health + size)
      else if (kind === 'multiplier') G.multiplier *= size
      else {
        G.bombs++
        G.health = Math.max(0, G.health - size)
      }
    },
    advance({ G }) {
      if (!reached(G)) return INVALID_MOVE
      if (G.level === levels.length - 1) G.won = true
      else Object.assign(G, freshLevel(G.level + 1))
    },
  },
  endIf: ({ G }) => (G.won ? 'won' : G.health === 0 || (G.left === 0 && !reached(G)) ? 'lost' : undefined),
}

const cautious = (G: State) => (reached(G) ? 'advance' : 'pull')

export function play(): Work {
  return {
    batch: repeat(20, reducerPlayer(game, cautious)),
    answer: () => sampleTotals((roll) => reducerPlayer(game, cautious, roll)()),
  }
}
