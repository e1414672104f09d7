import { Health, Position, PowerUpTimer, Projectile, Score, Velocity, type Entity } from '../../index.js'
import { Combo, Door, Enemy, Pickup, Player, Progress } from './components.js'
import {
  ENEMY_KINDS,
  ENEMY_STATES,
  PICKUP_KINDS,
  type EnemyKind,
  type PickupKind,
  type TimerKind,
} from './kinds.js'
import { currentLevel, timerOf, type ClimbState } from './world.js'

type Facing = 'left' | 'right'

interface Placed {
  id: Entity
  x: number
  y: number
}

interface Moving extends Placed {
  vx: number
  vy: number
}

export interface ClimbView {
  level: number
  levels: number
  score: number
  lives: number
  /** The stomps of the running combo, or 0. */
  combo: number
  hourglasses: number
  /** Rows of `#`, `H`, `^` and `.`. */
  map: string[]
  player: Moving & { facing: Facing; onGround: boolean; climbing: boolean; safeTicks: number }
  /** Ticks left, or 0 when off. */
  timers: Record<TimerKind, number>
  /** The ticks that each timer last began with. */
  fullTimers: Record<TimerKind, number>
  enemies: (Placed & { kind: EnemyKind; facing: Facing; state: (typeof ENEMY_STATES)[number] })[]
  pickups: (Placed & { kind: PickupKind })[]
  projectiles: (Moving & { kind: string; piercing: boolean; bounces: number; distance: number })[]
  /** The first of `doors`. Only a drawn map can have several. */
  door: { x: number; y: number }
  doors: { x: number; y: number }[]
}

const facingOf = (sign: number): Facing => (sign > 0 ? 'right' : 'left')
/** JSON has no -0. */
const plain = (value: number) => value + 0

export function view({ world }: { world: ClimbState }): ClimbView {
  const player = world.only(Player)
  const doors = world.query(Door)
  const [crystal, pendant] = [timerOf(world, 'crystal'), timerOf(world, 'pendant')]
  const { x, y } = world.columns(Position)
  const velocity = world.columns(Velocity)
  const { facing, onGround, climbing, safeTicks } = world.columns(Player)
  const { level, hourglasses } = world.columns(Progress)
  const { ticksLeft, fullTicks } = world.columns(PowerUpTimer)
  const enemy = world.columns(Enemy)
  const pickup = world.columns(Pickup)
  const shot = world.columns(Projectile)
  return {
    level: level[player],
    levels: world.data.count,
    score: world.columns(Score).points[player],
    lives: world.columns(Health).current[player],
    combo: world.columns(Combo).stomps[player],
    hourglasses: hourglasses[player],
    map: currentLevel(world).map.slice(),
    player: {
      id: player,
      x: x[player],
      y: y[player],
      vx: plain(velocity.x[player]),
      vy: plain(velocity.y[player]),
      facing: facingOf(facing[player]),
      onGround: onGround[player] === 1,
      climbing: climbing[player] === 1,
      safeTicks: safeTicks[player],
    },
    timers: { crystal: ticksLeft[crystal], pendant: ticksLeft[pendant] },
    fullTimers: { crystal: fullTicks[crystal], pendant: fullTicks[pendant] },
    enemies: world.query(Enemy).map((id) => ({
      id,
      kind: ENEMY_KINDS[enemy.kind[id]],
      x: x[id],
      y: y[id],
      facing: facingOf(enemy.facing[id]),
      state: ENEMY_STATES[enemy.state[id]],
    })),
    pickups: world
      .query(Pickup)
      .map((id) => ({ id, kind: PICKUP_KINDS[pickup.kind[id]], x: x[id], y: y[id] })),
    projectiles: world.query(Projectile).map((id) => ({
      id,
      kind: world.config.projectiles[shot.kind[id]].kind,
      piercing: shot.piercing[id] === 1,
      x: x[id],
      y: y[id],
      vx: velocity.x[id],
      vy: plain(velocity.y[id]),
      bounces: shot.bounces[id],
      distance: shot.distancePx[id],
    })),
    door: { x: x[doors[0]], y: y[doors[0]] },
    doors: doors.map((id) => ({ x: x[id], y: y[id] })),
  }
}
