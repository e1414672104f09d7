import { defineGame, int, perPlayer } from '@orrery/core'
import * as z from 'zod'

/** Pig for two: roll to fill the pot and hold to bank it, but a 1 loses it. The first to reach the goal wins. */
export default defineGame({
  id: 'pig-for-two',
  version: 1,
  players: 2,
  config: z.strictObject({ goal: z.int().min(1).default(100) }),
  state: { turn: int(), pot: int(), seats: perPlayer({ score: int() }) },
  toAct: ({ state }) => state.turn,
  moves: {
    roll: {
      play({ state, config, player, chance, emit, end }) {
        const face = 1 + chance.int(6)
        emit({ type: 'rolled', face })
        state.pot = face === 1 ? 0 : state.pot + face
        if (face === 1) state.turn = 1 - player
        if (state.seats[player].score + state.pot >= config.goal) end({ winner: player })
      },
    },
    hold: {
      refuse: ({ state }) => state.pot === 0 && 'empty-pot',
      play({ state, player }) {
        state.seats[player].score += state.pot
        state.pot = 0
        state.turn = 1 - player
      },
    },
  },
  display: {
    about:
      'Roll to fill the pot, and hold to add it to your score. A 1 loses the pot and the turn. The first to the goal wins.',
    options: ['goal'],
    fields: { turn: 'hidden' },
    events: { rolled: 'Rolled {face:die}' },
  },
})
