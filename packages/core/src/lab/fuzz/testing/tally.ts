import * as z from 'zod'
import { defineComponent, defineGame, event } from '../../../index.js'

export const Tally = defineComponent('Tally', { count: 0, spare: 0 })

export const countOf = (world) => world.columns(Tally).count[1]

/** An endless game of counting up and down, never below 0. `also` runs after each step, and `changes` replace its parts. */
export function tally({ also = () => {}, ...changes } = {}) {
  return defineGame({
    id: 'tally',
    version: 1,
    config: z.strictObject({ stride: z.int().default(1) }),
    components: [Tally],
    events: { counted: event(), overflowed: event() },
    actions: ['up', 'down', 'rest'],
    setup: (world) => world.spawn(Tally),
    refuse: ({ world, action }) => (action === 'down' && countOf(world) === 0 ? 'at-zero' : undefined),
    systems: [
      function count(world) {
        if (world.action === 'rest') return
        world.columns(Tally).count[1] += world.action === 'up' ? world.config.stride : -world.config.stride
        world.emit({ type: 'counted' })
      },
      also,
    ],
    view: ({ world }) => ({ count: countOf(world) }),
    ...changes,
  })
}
