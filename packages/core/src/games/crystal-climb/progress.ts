import {
  Body,
  defineQuery,
  Health,
  Multiplier,
  Position,
  PowerUpTimer,
  Projectile,
  Score,
  Target,
  touching,
  Velocity,
  type Part,
} from '../../index.js'
import { standsOnFloor } from './player.js'
import { TIMER_KINDS, type EnemyKind } from './kinds.js'
import type { Level, Thing } from './level.js'
import { placeSetPiece } from './set-pieces/place.js'
import {
  Chaser,
  currentLevel,
  Door,
  Enemy,
  Hopper,
  Pickup,
  Player,
  Spikes,
  Walker,
  type ClimbWorld,
} from './world.js'

const levelThings = defineQuery({ all: [Position], none: [Player] })

/** The player and the timers, which last the whole game, and then the first level. */
export function setup(world: ClimbWorld<unknown>): void {
  const { config } = world
  world.spawn(
    Player,
    Health.with({ current: config.player.lives, max: config.player.maxLives }),
    Score,
    Multiplier,
  )
  for (const [kind, name] of TIMER_KINDS.entries()) {
    world.spawn(PowerUpTimer.with({ kind, warningTicks: config[name].warningTicks }))
  }
  startLevel(world, config.startLevel)
}

/** The last life loses, even in the doorway. The door leads to the next level, and the last door wins. */
export function endLevel(world: ClimbWorld): void {
  const player = world.only(Player)
  if (world.get(player, Health).current === 0) return endGame(world, 'lost')
  if (touching(world, player, Door).length === 0) return
  if (world.state.level === world.data.count) return endGame(world, 'won')
  startLevel(world, world.state.level + 1)
  world.emit({ type: 'level-started', level: world.state.level })
}

function endGame(world: ClimbWorld, result: 'won' | 'lost'): void {
  for (const shot of world.query(Projectile)) world.despawn(shot)
  for (const timer of world.query(PowerUpTimer)) world.get(timer, PowerUpTimer).ticksLeft = 0
  world.end(result)
}

/** Replaces all that is placed, projectiles included. Score, lives, timers, combo and safety carry over. */
function startLevel(world: ClimbWorld<unknown>, level: number): void {
  for (const entity of world.query(levelThings)) world.despawn(entity)
  world.state.level = level
  for (const thing of currentLevel(world).things) place(world, thing)
  for (const stretch of currentLevel(world).stretches) placeSetPiece(world, stretch)
}

function place(world: ClimbWorld<unknown>, thing: Thing): void {
  const { door, spikes, pickups } = world.config
  switch (thing.kind) {
    case 'player':
      return placePlayer(world, thing)
    case 'caterpillar':
    case 'beetle':
    case 'frog':
    case 'spider':
      return placeEnemy(world, thing, thing.kind)
    case 'door':
      world.spawn(Door, ...standing(world, thing, door))
      return
    case 'spikes':
      world.spawn(Spikes, ...standing(world, thing, spikes))
      return
    default: {
      const box = { widthPx: pickups.sizePx, heightPx: pickups.sizePx }
      world.spawn(Pickup.with({ kind: thing.kind }), ...standing(world, thing, box))
    }
  }
}

/** A body centred on the bottom of its cell. */
function standing(
  { config: { tileSizePx } }: ClimbWorld<unknown>,
  { column, row }: Thing,
  body: { widthPx: number; heightPx: number; gravity?: number; maxFallSpeed?: number },
): Part[] {
  const { widthPx: width, heightPx: height, gravity, maxFallSpeed } = body
  return [
    Position.with({ x: (column + 0.5) * tileSizePx, y: (row + 1) * tileSizePx - height / 2 }),
    Body.with({ width, height, gravity, maxFallSpeed }),
  ]
}

function placePlayer(world: ClimbWorld<unknown>, thing: Thing): void {
  const player = world.only(Player)
  for (const part of [Velocity, ...standing(world, thing, world.config.player)]) world.add(player, part)
  const onGround = standsOnFloor(world, player)
  const floorY = onGround ? (thing.row + 1) * world.config.tileSizePx : 0
  world.add(player, Player.with({ onGround, floorY }))
}

function placeEnemy(world: ClimbWorld<unknown>, thing: Thing, kind: EnemyKind): void {
  const { enemies } = world.config
  const beat = beatOf(currentLevel(world), thing, enemies.widthPx)
  const gait =
    kind === 'spider'
      ? Chaser.with({ homeX: (thing.column + 0.5) * world.config.tileSizePx })
      : kind === 'frog'
        ? Hopper.with({ restTicks: enemies.frog.restTicks })
        : Walker.with({ speed: enemies[kind].speed })
  const enemy = Enemy.with({ kind, ...beat })
  world.spawn(enemy, gait, Target, Velocity, ...standing(world, thing, enemies))
}

/** The stretch of floor under a cell, up to a wall, an edge or what stands on it of a set piece. An enemy that is drawn in the air falls onto it. */
function beatOf({ tiles, stretches }: Level, { column, row }: Thing, widthPx: number) {
  let floorRow = row + 1
  while (!tiles.isFloor(column, floorRow)) floorRow++
  const barred = stretches.filter(({ row }) => row === floorRow - 1).map(({ column }) => column)
  const walkable = (at: number) =>
    tiles.isFloor(at, floorRow) && !tiles.isSolid(at, floorRow - 1) && !barred.includes(at)
  let [first, last] = [column, column]
  while (walkable(first - 1)) first--
  while (walkable(last + 1)) last++
  return {
    leftX: first * tiles.tileSizePx + widthPx / 2,
    rightX: (last + 1) * tiles.tileSizePx - widthPx / 2,
    floorY: floorRow * tiles.tileSizePx,
  }
}
