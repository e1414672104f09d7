import * as z from 'zod'
import { defaultEnemies, defaultItems, defaultRooms, defaultStart } from './defaults.js'
import { faultsIn } from './faults.js'
import { enemy, hearts, item, name, room } from './parts.js'

const fields = z.strictObject({
  start: name.default(defaultStart).describe('The room that the player starts in.'),
  health: hearts.positive().default(3).describe('The hearts that the player starts with.'),
  maxHealth: hearts.positive().default(5),
  leastHit: hearts.default(1).describe('A "block" item lowers no hit below this.'),
  confusedAfterMoves: z.int().min(1).default(6).describe('How many moves in a row into known rooms confuse.'),
  rooms: z.record(name, room).default(defaultRooms),
  items: z.record(name, item).default(defaultItems),
  enemies: z.record(name, enemy).default(defaultEnemies),
})

export type ZorkConfig = z.output<typeof fields>

export const configSchema = fields.superRefine((config, context) => {
  const [fault] = faultsIn(config)
  if (fault) context.addIssue({ code: 'custom', ...fault })
})
