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

export const CARDS_CSV = 'Name,Gold,Text\ncopper,1,"One coin, no more"\nsilver,2,Two coins\n'

/** A user's module whose cards are in `cards.csv`: take one, and score its gold. */
export const cardsModule = `import { defineGame, int } from '@orrery/core'
import { table } from '@orrery/core/tables'
import * as z from 'zod'
import cards from './cards.csv?raw'

const card = z.strictObject({ gold: z.int().min(0), text: z.string() })

export default defineGame({
  id: 'cards',
  version: 1,
  config: z.strictObject({ bonus: z.int().default(0), cards: table(z.record(z.string(), card), cards) }),
  state: { gold: int() },
  moves: ({ config, move }) => ({
    take: move({
      args: { card: Object.keys(config.cards) },
      play({ state, end }, { card }) {
        state.gold = config.cards[card].gold + config.bonus
        end('won')
      },
    }),
  }),
  score: ({ state }) => state.gold,
})
`
