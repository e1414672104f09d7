import {
  Body,
  Hit,
  Multiplier,
  Points,
  Position,
  scoring,
  touching,
  Velocity,
  type Entity,
} from '../../index.js'
import { ENEMY_STATES } from './kinds.js'
import { ARRIVED_PX, feetY, hurt, knockBack, speedToward } from './player.js'
import {
  Chaser,
  Enemy,
  Hopper,
  isRunning,
  Player,
  Spikes,
  Walker,
  type ClimbWorld,
  type DefeatedBy,
} from './world.js'

const [WAITING, WALKING, HOPPING, CHASING] = ENEMY_STATES.keys()

// The three gaits run for every enemy in every tick, so they read the columns.

/** Caterpillars and beetles walk from one end of their floor to the other. */
export function patrol(world: ClimbWorld): void {
  const herd = herdOf(world)
  const { speed } = world.columns(Walker)
  for (const id of world.query(Walker)) {
    if (!isDown(herd, id)) continue
    herd.state[id] = WALKING
    turnAtEnd(herd, id)
    herd.vx[id] = speedToward(endAhead(herd, id), herd.x[id], speed[id])
  }
}

/** A frog rests, hops along its floor, and rests again. */
export function hop(world: ClimbWorld): void {
  const herd = herdOf(world)
  const { frog, gravity } = world.config.enemies
  const { restTicks } = world.columns(Hopper)
  for (const id of world.query(Hopper)) {
    if (isDown(herd, id)) {
      const rests = restTicks[id] > 0
      turnAtEnd(herd, id)
      herd.state[id] = rests ? WAITING : HOPPING
      restTicks[id] = rests ? restTicks[id] - 1 : frog.restTicks
      if (!rests) world.get(id, Velocity).y = -Math.sqrt(2 * gravity * frog.hopHeightPx)
    }
    herd.vx[id] = speedToward(endAhead(herd, id), herd.x[id], herd.state[id] === HOPPING ? frog.speed : 0)
  }
}

/**
 * A spider waits until the player is near on its floor, or in a jump from it, and then gives chase up to the edge. It
 * backs away from one who was just hurt, and goes home when it sees nobody, so that it never besieges a ladder.
 */
export function chase(world: ClimbWorld): void {
  const herd = herdOf(world)
  const { x, leftX, rightX, floorY } = herd
  const { homeX } = world.columns(Chaser)
  const player = world.only(Player)
  const playerFloorY = world.get(player, Player).floorY
  const { speed, sightTiles, retreatSpeed } = world.config.enemies.spider
  const isShy = retreatSpeed > 0 && world.state.safeTicks > 0
  for (const id of world.query(Chaser)) {
    const offsetPx = x[player] - x[id]
    const isNear = playerFloorY === floorY[id] && Math.abs(offsetPx) <= sightTiles * world.config.tileSizePx
    const sees = isNear && feetY(world, player) <= floorY[id]
    if (!isDown(herd, id)) walkTo(herd, id, x[id], 0)
    else if (sees && !isShy) {
      herd.state[id] = CHASING
      if (Math.abs(offsetPx) >= 1) herd.facing[id] = Math.sign(offsetPx)
      herd.vx[id] = speedToward(Math.max(leftX[id], Math.min(rightX[id], x[player])), x[id], speed)
    } else if (sees) walkTo(herd, id, offsetPx > 0 ? leftX[id] : rightX[id], retreatSpeed)
    else walkTo(herd, id, isShy && playerFloorY === floorY[id] ? x[id] : homeX[id], retreatSpeed)
  }
}

/** One hit defeats an enemy. Enough such kills earn the achievement, once. */
export function defeatShotEnemies({ world, state, config }: ClimbWorld): void {
  for (const { target } of world.receive(Hit)) {
    defeat(world, target, 'crystal')
    if (++state.crystalKills === config.crystalHunter.kills && config.extras) {
      world.emit({ type: 'achievement-earned', name: 'crystal-hunter' })
    }
  }
}

/** The safety after a lost life runs out, and so does a combo without a further stomp. */
export function wearOff({ world, state }: ClimbWorld): void {
  if (state.safeTicks > 0) state.safeTicks--
  if (state.comboTicks > 0 && --state.comboTicks === 0) {
    state.stomps = 0
    world.get(world.only(Player), Multiplier).factor = 1
  }
}

/** Landing on an enemy stomps it. Any other touch hurts the player or, with the pendant, defeats the enemy. */
export function meetEnemies(world: ClimbWorld): void {
  const player = world.only(Player)
  for (const enemy of touching(world, player, Enemy)) {
    const touch = kindOfTouch(world, player, enemy)
    if (touch === 'landing') stomp(world, player, enemy)
    else if (isRunning(world, 'pendant')) defeat(world, enemy, 'pendant')
    else if (touch === 'collision' && hurt(world, player)) knockBack(world, player, enemy)
  }
}

export function touchSpikes(world: ClimbWorld): void {
  const player = world.only(Player)
  if (touching(world, player, Spikes).length > 0) hurt(world, player)
}

function herdOf({ columns, config }: ClimbWorld) {
  const { state, facing, leftX, rightX, floorY } = columns(Enemy)
  const { x, y } = columns(Position)
  return {
    state,
    facing,
    leftX,
    rightX,
    floorY,
    x,
    y,
    vx: columns(Velocity).x,
    heightPx: config.enemies.heightPx,
  }
}

type Herd = ReturnType<typeof herdOf>

const isDown = ({ y, heightPx, floorY }: Herd, id: Entity) => y[id] + heightPx / 2 >= floorY[id]
const endAhead = ({ facing, leftX, rightX }: Herd, id: Entity) => (facing[id] > 0 ? rightX[id] : leftX[id])

function walkTo(herd: Herd, id: Entity, goalX: number, speed: number): void {
  const walks = speed > 0 && Math.abs(goalX - herd.x[id]) >= ARRIVED_PX
  herd.state[id] = walks ? WALKING : WAITING
  herd.vx[id] = walks ? speedToward(goalX, herd.x[id], speed) : 0
  if (walks) herd.facing[id] = Math.sign(herd.vx[id])
}

function turnAtEnd(herd: Herd, id: Entity): void {
  if (Math.abs(endAhead(herd, id) - herd.x[id]) < ARRIVED_PX) herd.facing[id] *= -1
}

/** Judged by where both were before this tick, so that no speed turns a landing into a collision. */
function kindOfTouch(
  { get, config }: ClimbWorld,
  player: Entity,
  enemy: Entity,
): 'landing' | 'graze' | 'collision' {
  const { movedY } = get(player, Body)
  const feet = get(player, Position).y - movedY + config.player.heightPx / 2
  const top = get(enemy, Position).y - get(enemy, Body).movedY - config.enemies.heightPx / 2
  if (feet <= top) return 'landing'
  if (feet > top + config.stomp.marginPx || movedY === 0) return 'collision'
  return movedY > 0 ? 'landing' : 'graze'
}

function stomp({ world, state, config }: ClimbWorld, player: Entity, enemy: Entity): void {
  const hero = world.get(player, Player)
  world.get(player, Multiplier).factor = ++state.stomps
  state.comboTicks = config.stomp.comboTicks
  world.get(player, Velocity).y = -config.stomp.bounceSpeed
  hero.onGround = hero.climbing = false
  hero.coyoteTicks = 0
  defeat(world, enemy, 'stomp')
  // At once, because a second stomp in this tick would raise the multiplier first.
  scoring(world)
}

/** Removes an enemy and asks for its points. Only a stomp is multiplied by the combo. */
function defeat(world: ClimbWorld, id: Entity, by: DefeatedBy): void {
  const player = world.only(Player)
  const { kind } = world.get(id, Enemy)
  const base = world.config.enemies[kind].points
  const flat = by !== 'stomp'
  const points = flat ? base : base * world.get(player, Multiplier).factor
  world.emit({ type: 'enemy-defeated', id, kind, by, points, ...world.get(id, Position) })
  world.send(Points, { target: player, base, flat })
  world.despawn(id)
}
