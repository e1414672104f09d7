import { defineComponent, defineGame, event, Points, Score, scoring, scoringEvents } from '@orrery/core'
import * as z from 'zod'

const Turn = defineComponent('Turn', { number: 1, pot: 0 })

/** Pig, alone: roll to fill the pot and hold to bank it, but a 1 loses it. Reach the goal before the turns run out. */
export default defineGame({
  id: 'pig',
  version: 1,
  config: z.strictObject({ goal: z.int().min(1).default(50), turns: z.int().min(1).default(5) }),
  components: [Turn, Score],
  events: { rolled: event<{ face: number }>(), ...scoringEvents },
  actions: ['roll', 'hold'],
  setup: (world) => world.spawn(Turn, Score),
  refuse({ world, action }) {
    const player = world.only(Turn)
    const pot = world.columns(Turn).pot[player]
    if (action === 'hold') return pot === 0 ? 'empty-pot' : undefined
    return world.columns(Score).points[player] + pot >= world.config.goal ? 'goal-in-hand' : undefined
  },
  systems: [
    function rollOrHold(world) {
      const player = world.only(Turn)
      const turn = world.columns(Turn)
      if (world.action === 'hold') {
        world.send(Points, { target: player, base: turn.pot[player] })
      } else {
        const face = 1 + world.chance.int(6)
        world.emit({ type: 'rolled', face })
        turn.pot[player] += face
        if (face !== 1) return
      }
      turn.pot[player] = 0
      turn.number[player]++
    },
    scoring,
    function judge(world) {
      const player = world.only(Turn)
      if (world.columns(Score).points[player] >= world.config.goal) world.end('won')
      else if (world.columns(Turn).number[player] > world.config.turns) world.end('lost')
    },
  ],
  view({ world }) {
    const player = world.only(Turn)
    const { number, pot } = world.columns(Turn)
    return { turn: number[player], pot: pot[player], score: world.columns(Score).points[player] }
  },
  score: ({ world }) => world.columns(Score).points[world.only(Turn)],
  invariants: {
    'only holding scores, and it scores the pot': ({ before, action, after }) =>
      after.score - before.score === (action === 'hold' ? before.pot : 0),
  },
  policies: {
    holdAt20: ({ view, legalActions }) => (view.pot < 20 && legalActions.includes('roll') ? 'roll' : 'hold'),
  },
})
