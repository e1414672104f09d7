import { createMatch, createSeat, seatState, type Match } from '@orrery/core'
import { crystalClimb, emojiZork, newMoon } from '@orrery/core/games'
import { mountGames } from '../../index.js'
import { mountBoard } from '../mount-board.js'
import * as others from './games.js'

const games = [newMoon, emojiZork, crystalClimb, ...Object.values(others)]
if (location.search === '?remote') sitFarAway()
else
  mountGames({ games: games.map((game) => ({ id: game.id, title: game.id, load: async () => ({ game }) })) })

/** A seat that has only JSON, which comes late. */
function sitFarAway(): void {
  const match: Match = createMatch(others.errands)
  const { seat, update } = createSeat(seatState(match, 0), {
    async send(action) {
      await new Promise(requestAnimationFrame)
      match.step(action)
      update(seatState(match, 0, { since: seat.steps }))
    },
  })
  window.orrery = { match }
  mountBoard(seat, { nameOf: () => 'Ann' })
}
