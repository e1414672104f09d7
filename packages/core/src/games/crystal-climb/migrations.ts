import type { Game } from '../../index.js'
import { configShape } from './config-shape.js'

const plus = (group: unknown, keys: object) => Object.assign({}, group, keys)

export const migrations: Game['migrations'] = {
  /** Turns off each rule that version 2 brought. */
  1({ config }) {
    const { spider } = Object(config.enemies) as { spider?: unknown }
    return {
      config: {
        ...config,
        player: plus(config.player, { ladderFootPx: 0 }),
        knockBack: { ticks: 0, speed: 0, liftSpeed: 0 },
        enemies: plus(config.enemies, { spider: plus(spider, { retreatSpeed: 0 }) }),
        pickups: plus(config.pickups, { spareLifePoints: 0 }),
        towers: plus(config.towers, { enemiesAtCrystal: true }),
      },
    }
  },
  /** Plain towers, and shots that fall through a ladder's top. */
  2: ({ config }) => ({
    config: {
      ...config,
      shotsDropThrough: true,
      // Such a game has none, so any numbers will do.
      setPieces: configShape.shape.setPieces.parse({}),
      towers: plus(config.towers, { designs: [] }),
    },
  }),
}
