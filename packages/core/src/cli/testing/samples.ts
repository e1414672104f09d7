/** New Moon in one level, won exactly when the point comes out before the second of two bombs: 2 times in 3. */
export const tinyMoon = { maxHealth: 2, levels: [{ milestone: 5, bag: { bomb1: 2, point5: 1 } }] }

/** The text of a user's module: call three tosses of a coin, and win with two heads. That is 1 time in 2. */
export function coinModule({ top = '', onToss = '', invariants = '{}' } = {}) {
  return `import { defineComponent, defineGame } from '@orrery/core'
import * as z from 'zod'
${top}
const Coin = defineComponent('Coin', { tosses: 0, heads: 0 })
export default defineGame({
  id: 'coin',
  version: 1,
  config: z.strictObject({ tosses: z.int().min(1).default(3) }),
  components: [Coin],
  events: {},
  actions: ['toss'],
  setup: (world) => world.spawn(Coin),
  systems: [
    function toss(world) {
      const { tosses, heads } = world.columns(Coin)
      const coin = world.only(Coin)
      heads[coin] += world.chance.int(2)
      ${onToss}
      if (++tosses[coin] === world.config.tosses) world.end(heads[coin] >= 2 ? 'won' : 'lost')
    },
  ],
  view: ({ world }) => ({ heads: world.columns(Coin).heads[world.only(Coin)] }),
  score: ({ world }) => world.columns(Coin).heads[world.only(Coin)],
  invariants: ${invariants},
})
`
}
