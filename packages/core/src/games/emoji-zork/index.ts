import {
  Armour,
  combat,
  defineGame,
  Health,
  inventory,
  Inventory,
  Item,
  Score,
  scoring,
} from '../../index.js'
import { configSchema } from './config/schema.js'
import { planDungeon } from './dungeon.js'
import { explorer } from './explorer.js'
import { invariants } from './invariants.js'
import { moves } from './moves.js'
import { setup } from './setup.js'
import { currentRoom, planOf } from './surroundings.js'
import { checkLoss, defeat, lurk } from './systems.js'
import { label, view } from './view.js'
import { Door, Enemy, events, Guarded, Hidden, Locked, Player, Room, state, Visited } from './world.js'

/** A dungeon crawl told in emoji: explore, collect, fight, and take the crown. The dungeon is its config. */
export const emojiZork = defineGame({
  id: 'emoji-zork',
  version: 1,
  config: configSchema,
  state,
  // prettier-ignore
  components: [Player, Room, Visited, Enemy, Door, Locked, Guarded, Hidden, Health, Armour, Score, Inventory, Item],
  events,
  data: planDungeon,
  setup,
  moves,
  systems: [inventory, defeat, lurk, combat, scoring, checkLoss],
  view,
  score: ({ world }) => world.get(world.only(Player), Score).points,
  stage: ({ world }) => planOf(world, currentRoom(world)).name,
  label,
  invariants,
  policies: { explorer },
})
