import * as shipped from '@orrery/core/games'
import * as usersGames from './users-games.ts'

const modules = import.meta.glob(
  [
    '../../examples/games/*.ts',
    '../../{examples,templates}/*/game.ts',
    '../../examples/new-orb/blood-moon.ts',
    './faulty-game.ts',
    '!**/*.test.ts',
  ],
  { import: 'default', eager: true },
)

/** The shipped games, the examples, the templates, and the users' games that golden saves rest on. */
export const allGames = Object.values({ ...shipped, ...modules, ...usersGames }).filter((game) => game.id)
