import { Health, Position, PowerUpTimer, Projectile, Score, Velocity, type Entity } from '../../index.js'
import {
  ENEMY_KINDS,
  ENEMY_STATES,
  PICKUP_KINDS,
  TIMER_KINDS,
  type EnemyKind,
  type PickupKind,
  type SetPieceKind,
  type TimerKind,
} from './kinds.js'
import {
  currentLevel,
  Door,
  Enemy,
  Pickup,
  Player,
  SetPiece,
  Spikes,
  timerOf,
  type ClimbReading,
} from './world.js'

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
  player: Moving & {
    facing: Facing
    onGround: boolean
    climbing: boolean
    safeTicks: number
    /** The id of the set piece under the feet, or 0. */
    footing: Entity
  }
  /** Ticks left, or 0 when off. */
  timers: Record<TimerKind, number>
  /** The ticks that each timer last began with. */
  fullTimers: Record<TimerKind, number>
  enemies: (Placed & { kind: EnemyKind; facing: Facing; state: (typeof ENEMY_STATES)[number] })[]
  pickups: (Placed & { kind: PickupKind })[]
  projectiles: (Moving & { kind: string; piercing: boolean; bounces: number; distance: number })[]
  /**
   * Each has its cells on the map, and a box round its position. Water's position is its surface. `on` changes in
   * `ticksLeft`, unless that is 0.
   */
  setPieces: (Placed &
    Record<'column' | 'row' | 'columns' | 'rows' | 'width' | 'height' | 'ticksLeft', number> & {
      kind: SetPieceKind
      on: boolean
    })[]
  /** The first of `doors`. Only a drawn map can have several. */
  door: { x: number; y: number }
  doors: { x: number; y: number }[]
}

const facingOf = (sign: number): Facing => (sign > 0 ? 'right' : 'left')

export function view({ world }: { world: ClimbReading }): ClimbView {
  const { state, get, query } = world
  const player = world.only(Player)
  const { facing, onGround, climbing, footing } = get(player, Player)
  const [crystal, pendant] = TIMER_KINDS.map((kind) => get(timerOf(world, kind), PowerUpTimer))
  const { x, y } = world.columns(Position)
  const [velocity, enemy, pickupKind] = [
    world.columns(Velocity),
    world.columns(Enemy),
    world.columns(Pickup).kind,
  ]
  // Adding 0 turns -0, which JSON lacks, into 0.
  const [vx, vy] = [velocity.x[player] + 0, velocity.y[player] + 0]
  const doors = query(Door).map((id) => ({ x: x[id], y: y[id] }))
  return {
    level: state.level,
    levels: world.data.count,
    score: get(player, Score).points,
    lives: get(player, Health).current,
    combo: state.stomps,
    hourglasses: state.hourglasses,
    map: currentLevel(world).map.slice(),
    player: {
      id: player,
      x: x[player],
      y: y[player],
      vx,
      vy,
      facing: facingOf(facing),
      onGround,
      climbing,
      safeTicks: state.safeTicks,
      footing,
    },
    timers: { crystal: crystal.ticksLeft, pendant: pendant.ticksLeft },
    fullTimers: { crystal: crystal.fullTicks, pendant: pendant.fullTicks },
    enemies: query(Enemy).map((id) => ({
      id,
      kind: ENEMY_KINDS[enemy.kind[id]],
      x: x[id],
      y: y[id],
      facing: facingOf(enemy.facing[id]),
      state: ENEMY_STATES[enemy.state[id]],
    })),
    pickups: query(Pickup).map((id) => ({ id, kind: PICKUP_KINDS[pickupKind[id]], x: x[id], y: y[id] })),
    projectiles: query(Projectile).map((id) => {
      const shot = get(id, Projectile)
      return {
        id,
        kind: world.config.projectiles[shot.kind].kind,
        piercing: shot.piercing === 1,
        x: x[id],
        y: y[id],
        vx: velocity.x[id],
        vy: velocity.y[id] + 0,
        bounces: shot.bounces,
        distance: shot.distancePx,
      }
    }),
    setPieces: query(SetPiece).map((id) => ({ id, x: x[id], y: y[id], ...get(id, SetPiece) })),
    door: { ...doors[0] },
    doors,
  }
}

export function label({ world, entity }: { world: ClimbReading; entity: Entity }): string | undefined {
  const { has, get } = world
  if (has(entity, Projectile)) return `${world.config.projectiles[get(entity, Projectile).kind].kind} shot`
  if (has(entity, Pickup)) return get(entity, Pickup).kind
  if (has(entity, SetPiece)) return get(entity, SetPiece).kind
  if (has(entity, Enemy)) return get(entity, Enemy).kind
  if (has(entity, PowerUpTimer)) return `${TIMER_KINDS[get(entity, PowerUpTimer).kind]} timer`
  return [Spikes, Door, Player].find((component) => has(entity, component))?.name.toLowerCase()
}
