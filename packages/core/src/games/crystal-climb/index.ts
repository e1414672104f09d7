import {
  Body,
  bounce,
  combat,
  defineGame,
  Health,
  hits,
  movement,
  Multiplier,
  Position,
  PowerUpTimer,
  Projectile,
  Score,
  scoring,
  Solid,
  Target,
  timers,
  Velocity,
} from '../../index.js'
import { actions, TICKS_PER_SECOND } from './actions.js'
import { climber } from './climber/climber.js'
import { configSchema } from './config.js'
import { chase, defeatShotEnemies, hop, meetEnemies, patrol, touchSpikes, wearOff } from './enemies.js'
import { invariants } from './invariants.js'
import { TIMER_KINDS } from './kinds.js'
import { planLevels } from './level.js'
import { migrations } from './migrations.js'
import { endLevel, setup } from './progress.js'
import { collect, fire } from './pickups.js'
import { climb, jump, land, leaveLadder, run } from './player.js'
import { meetSetPieces, workSetPieces } from './set-pieces/systems.js'
import { label, view } from './view.js'
import {
  Chaser,
  currentLevel,
  Door,
  Enemy,
  events,
  Hopper,
  Pickup,
  Player,
  Rhythm,
  SetPiece,
  Spikes,
  state,
  Walker,
  type ClimbWorld,
} from './world.js'

const move = (world: ClimbWorld) => movement(world, { tiles: currentLevel(world).tiles })
const countDown = (world: ClimbWorld) => timers(world, { kinds: TIMER_KINDS })

/** A ladder platformer at 60 ticks a second: climb ten towers, with a crystal ball that shoots bouncing projectiles. */
export const crystalClimb = defineGame({
  id: 'crystal-climb',
  version: 3,
  migrations,
  ticksPerSecond: TICKS_PER_SECOND,
  config: configSchema,
  state,
  // prettier-ignore
  components: [
    Position, Velocity, Body, Solid, Projectile, Target, PowerUpTimer, Health, Score, Multiplier,
    Player, Enemy, Walker, Hopper, Chaser, Pickup, Spikes, Door, SetPiece, Rhythm,
  ],
  events,
  actions,
  data: planLevels,
  setup,
  // prettier-ignore
  systems: [
    run, jump, climb, patrol, hop, chase, workSetPieces,
    move, leaveLadder, land,
    hits, bounce, defeatShotEnemies, fire,
    wearOff, meetEnemies, touchSpikes, meetSetPieces,
    // Timers count down after what they allow and before what starts them, so each lasts exactly its ticks.
    countDown, collect,
    combat, scoring, endLevel,
  ],
  view,
  score: ({ world }) => world.get(world.only(Player), Score).points,
  stage: ({ world }) => world.state.level,
  label,
  invariants,
  policies: { climber },
})
