import * as z from 'zod'
import { defaultEnemies, defaultItems, defaultRooms, defaultStart } from './defaults.js'
import { enemy, hearts, item, name, named, room } from './parts.js'

const MOST_NAMES = 1000

/** Every key with its own bounds. */
export const configShape = z.strictObject({
  start: name.default(defaultStart).describe('The room that the player starts in.'),
  health: hearts.positive().default(3).describe('The hearts that the player starts with.'),
  maxHealth: hearts.positive().default(5),
  leastHit: hearts.default(1).describe('A "block" item lowers no hit below this.'),
  confusedAfterMoves: z.int().min(1).default(6).describe('How many moves in a row into known rooms confuse.'),
  rooms: named(room, MOST_NAMES).default(defaultRooms),
  items: named(item, MOST_NAMES).default(defaultItems),
  enemies: named(enemy, MOST_NAMES).default(defaultEnemies),
})

export type ZorkConfig = z.output<typeof configShape>
