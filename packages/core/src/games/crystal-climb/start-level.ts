import { Body, defineQuery, Position, Target, Velocity, type Part, type TileMap } from '../../index.js'
import { Chaser, Door, Enemy, Hopper, Pickup, Player, Progress, Spikes, Walker } from './components.js'
import { standsOnFloor } from './footing.js'
import { ENEMY_KINDS, PICKUP_KINDS, type EnemyKind } from './kinds.js'
import type { Thing } from './level.js'
import { currentLevel, type ClimbWorld } from './world.js'

const levelThings = defineQuery({ all: [Position], none: [Player] })

/** Replaces all that is placed, projectiles included. Score, lives, timers, combo and safety carry over. */
export function startLevel(world: ClimbWorld<unknown>, level: number): void {
  for (const entity of world.query(levelThings)) world.despawn(entity)
  world.columns(Progress).level[world.only(Progress)] = level
  for (const thing of currentLevel(world).things) place(world, thing)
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
      world.spawn(Pickup.with({ kind: PICKUP_KINDS.indexOf(thing.kind) }), ...standing(world, thing, box))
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
  const safeTicks = world.columns(Player).safeTicks[player]
  world.add(player, Player.with({ onGround: Number(onGround), floorY, safeTicks }))
}

function placeEnemy(world: ClimbWorld<unknown>, thing: Thing, kind: EnemyKind): void {
  const { enemies } = world.config
  const beat = beatOf(currentLevel(world).tiles, thing, enemies.widthPx)
  const gait =
    kind === 'spider'
      ? Chaser
      : kind === 'frog'
        ? Hopper.with({ restTicks: enemies.frog.restTicks })
        : Walker.with({ speed: enemies[kind].speed })
  const enemy = Enemy.with({ kind: ENEMY_KINDS.indexOf(kind), ...beat })
  world.spawn(enemy, gait, Target, Velocity, ...standing(world, thing, enemies))
}

/** The stretch of floor under a cell, up to a wall or an edge. An enemy that is drawn in the air falls onto it. */
function beatOf(tiles: TileMap, { column, row }: Thing, widthPx: number) {
  let floorRow = row + 1
  while (!tiles.isFloor(column, floorRow)) floorRow++
  const walkable = (at: number) => tiles.isFloor(at, floorRow) && !tiles.isSolid(at, floorRow - 1)
  let [first, last] = [column, column]
  while (walkable(first - 1)) first--
  while (walkable(last + 1)) last++
  return {
    leftX: first * tiles.tileSizePx + widthPx / 2,
    rightX: (last + 1) * tiles.tileSizePx - widthPx / 2,
    floorY: floorRow * tiles.tileSizePx,
  }
}
