import { defineGame, event, int, tally } from '@orrery/core'
import * as z from 'zod'

/** Pig, alone: roll to fill the pot and hold to bank it, but a 1 loses it. Reach the goal in few turns. */
export default defineGame({
  id: 'pig',
  version: 1,
  config: z.strictObject({ goal: z.int().min(1).default(100) }),
  state: { score: int(), pot: int(), turns: tally() },
  events: { rolled: event<{ face: number }>() },
  moves: {
    roll: {
      refuse: ({ state, config }) => state.score + state.pot >= config.goal && 'goal-in-hand',
      play({ state, chance, emit }) {
        const face = 1 + chance.int(6)
        emit({ type: 'rolled', face })
        state.pot = face === 1 ? 0 : state.pot + face
        if (face === 1) state.turns.add(1)
      },
    },
    hold: {
      refuse: ({ state }) => state.pot === 0 && 'empty-pot',
      play({ state, config, end }) {
        state.score += state.pot
        state.pot = 0
        state.turns.add(1)
        if (state.score >= config.goal) end('won')
      },
    },
  },
  invariants: {
    'only holding scores, and it scores the pot': ({ before, action, after }) =>
      after.score - before.score === (action === 'hold' ? before.pot : 0),
  },
  policies: {
    holdAt20: ({ view, legalActions }) => (view.pot < 20 && legalActions.includes('roll') ? 'roll' : 'hold'),
  },
  display: {
    about:
      'Roll to fill the pot, and hold to add it to your score. A 1 loses the pot. Reach the goal in as few turns as you can.',
    options: ['goal'],
    events: { rolled: 'Rolled {face:die}' },
  },
})
