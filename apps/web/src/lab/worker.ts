import type { Game, TrainedBot } from '@orrery/core'
import { crystalClimb, emojiZork, newMoon } from '@orrery/core/games'
import { serveLab } from '@orrery/page/worker'

const examples = import.meta.glob<Game>(
  ['../../../../examples/games/*.ts', '../../../../examples/*/game.ts', '!**/*.test.ts'],
  {
    import: 'default',
    eager: true,
  },
)

const bots = Object.values(
  import.meta.glob<TrainedBot>('../../../../examples/bots/*.json', { import: 'default', eager: true }),
)
const withBot = (game: Game): Game => ({ ...game, bot: bots.find((bot) => bot.game.id === game.id) })

serveLab({ games: [newMoon, emojiZork, crystalClimb, ...Object.values(examples)].map(withBot) })
