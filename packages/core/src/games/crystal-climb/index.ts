import {
  Body,
  bounce,
  combat,
  defineGame,
  Health,
  hits,
  Multiplier,
  Position,
  PowerUpTimer,
  Projectile,
  Score,
  scoring,
  Target,
  Velocity,
} from '../../index.js'
import { actions, TICKS_PER_SECOND } from './actions.js'
import { climber } from './climber/climber.js'
import { Chaser, Combo, Door, Enemy, Hopper, Pickup, Player, Progress, Spikes, Walker } from './components.js'
import { configSchema } from './config.js'
import { events } from './events.js'
import { invariants } from './invariants.js'
import { label } from './label.js'
import { planLevels } from './level.js'
import { setup } from './setup.js'
import { chase } from './systems/chase.js'
import { climb } from './systems/climb.js'
import { collect } from './systems/collect.js'
import { countDown } from './systems/count-down.js'
import { defeatShotEnemies } from './systems/defeat-shot-enemies.js'
import { endLevel } from './systems/end-level.js'
import { fire } from './systems/fire.js'
import { hop } from './systems/hop.js'
import { jump } from './systems/jump.js'
import { land } from './systems/land.js'
import { leaveLadder } from './systems/leave-ladder.js'
import { meetEnemies } from './systems/meet-enemies.js'
import { move } from './systems/move.js'
import { patrol } from './systems/patrol.js'
import { run } from './systems/run.js'
import { touchSpikes } from './systems/touch-spikes.js'
import { wearOff } from './systems/wear-off.js'
import { view } from './view.js'
import { levelNumber } from './world.js'

/** A ladder platformer at 60 ticks a second: climb ten towers, with a crystal ball that shoots bouncing projectiles. */
export const crystalClimb = defineGame({
  id: 'crystal-climb',
  version: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  config: configSchema,
  // prettier-ignore
  components: [
    Position, Velocity, Body, Projectile, Target, PowerUpTimer, Health, Score, Multiplier,
    Player, Progress, Combo, Enemy, Walker, Hopper, Chaser, Pickup, Spikes, Door,
  ],
  events,
  actions,
  data: planLevels,
  setup,
  // prettier-ignore
  systems: [
    run, jump, climb, patrol, hop, chase,
    move, leaveLadder, land,
    hits, bounce, defeatShotEnemies, fire,
    wearOff, meetEnemies, touchSpikes,
    // Timers count down after what they allow and before what starts them, so each lasts exactly its ticks.
    countDown, collect,
    combat, scoring, endLevel,
  ],
  view,
  score: ({ world }) => world.columns(Score).points[world.only(Player)],
  stage: ({ world }) => levelNumber(world),
  label,
  invariants,
  policies: { climber },
})
