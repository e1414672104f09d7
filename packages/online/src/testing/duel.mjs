import { defineGame, int, perPlayer, secret } from '@orrery/core'
import * as z from 'zod'

/** Two seats take turns, and among their moves is each way in which a rule can go wrong. */
export default defineGame({
  id: 'duel',
  version: 1,
  config: z.strictObject({
    players: z.int().default(2),
    turns: z.int().default(6),
    setup: z.enum(['fine', 'endless']).default('fine'),
    padding: z.int().default(0),
  }),
  players: ({ config }) => config.players,
  state: { turn: int(), seats: perPlayer({ luck: secret(int({ min: 0, max: 999 })) }) },
  setup({ config }) {
    while (config.setup === 'endless');
  },
  toAct: ({ state, config }) => state.turn % config.players,
  view: ({ state, config }) => ({ turn: state.turn, padding: 'x'.repeat(config.padding) }),
  moves: {
    draw: {
      play({ state, player, chance, config, end }) {
        state.seats[player].luck = chance.int(1000)
        if (++state.turn === config.turns) end({ winner: player })
      },
    },
    throw: {
      play() {
        throw new Error('The next card is the ace.')
      },
    },
    hang: {
      play() {
        for (;;);
      },
    },
    exit: { play: () => process.exit() },
  },
  policies: { steady: () => 'draw', 'bot:easy': () => 'draw', reckless: () => 'throw' },
})
