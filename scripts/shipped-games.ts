import type { ConfigInputOf, Game } from '@orrery/core'
import * as arbitraries from '@orrery/core/arbitraries'
import * as games from '@orrery/core/games'
import type { Arbitrary } from 'fast-check'

/** Every game that the core exports, with its random configs: those of `newMoon` come from `newMoonConfig`. */
export const shippedGames = Object.entries<unknown>(games).flatMap(([name, game]) => {
  if (!isGame(game)) return []
  const configs = Reflect.get(arbitraries, `${name}Config`) as
    (() => Arbitrary<ConfigInputOf<Game>>) | undefined
  if (configs === undefined) throw new Error(`@orrery/core/arbitraries needs an export ${name}Config.`)
  return [{ id: game.id, game, configs: configs() }]
})

function isGame(value: unknown): value is Game {
  return typeof value === 'object' && value !== null && 'systems' in value
}
