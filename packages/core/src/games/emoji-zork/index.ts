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
import { actions } from './actions.js'
import { Door, Enemy, Guarded, Hidden, Locked, Player, Room, Visited } from './components.js'
import { configSchema } from './config/schema.js'
import { planDungeon } from './dungeon.js'
import { events } from './events.js'
import { explorer } from './explorer.js'
import { invariants } from './invariants.js'
import { label } from './label.js'
import { refuse } from './refuse.js'
import { setup } from './setup.js'
import { backtrack } from './systems/backtrack.js'
import { checkLoss } from './systems/check-loss.js'
import { defeat } from './systems/defeat.js'
import { drink } from './systems/drink.js'
import { look } from './systems/look.js'
import { lurk } from './systems/lurk.js'
import { passGuard } from './systems/pass-guard.js'
import { strikeBack } from './systems/strike-back.js'
import { strike } from './systems/strike.js'
import { take } from './systems/take.js'
import { unlock } from './systems/unlock.js'
import { walk } from './systems/walk.js'
import { view } from './view.js'
import { currentRoom, planOf } from './world.js'

/** A dungeon crawl told in emoji: explore, collect, fight, and take the crown. The dungeon is its config. */
export const emojiZork = defineGame({
  id: 'emoji-zork',
  version: 1,
  config: configSchema,
  components: [
    Player,
    Room,
    Visited,
    Enemy,
    Door,
    Locked,
    Guarded,
    Hidden,
    Health,
    Armour,
    Score,
    Inventory,
    Item,
  ],
  events,
  actions,
  data: ({ config }) => planDungeon(config),
  setup,
  refuse,
  systems: [
    // What the player does
    look,
    take,
    drink,
    unlock,
    strike,
    passGuard,
    inventory,
    combat,
    defeat,
    walk,
    backtrack,
    // How the dungeon answers
    lurk,
    strikeBack,
    combat,
    scoring,
    checkLoss,
  ],
  view,
  score: ({ world }) => world.columns(Score).points[world.only(Player)],
  stage: ({ world }) => planOf(world, currentRoom(world)).name,
  label,
  invariants,
  policies: { explorer },
})
