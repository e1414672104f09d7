// The physics as first released, faults and all, for the matches that it saved. Nothing in this folder may change a
// bit of any result.

import type { Entity, Query, ReadonlyWorld, World } from '../../../../schema/index.js'
import type { Physics } from '../../../../kit/physics/stand-in.js'
import {
  Body,
  Layer,
  notFinite,
  Position,
  Projectile,
  Rebound,
  Solid,
  Target,
  Velocity,
} from '../../../../kit/physics/components.js'
import { burst, Hit, type ProjectileWorld } from '../../../../kit/physics/shots/burst.js'
import type { TileMap } from '../../../../kit/physics/tile-map.js'
import { BodyGrid, type Paths } from './body-grid.js'
import { Axis, sweepTiles } from './sweep-tiles.js'

const NEVER = 2
const [alongX, alongY, grid] = [new Axis(), new Axis(), new BodyGrid()]

/** A game may have gained solids since it was saved, and they must not be quietly passed through. */
export function firstPhysics(world: ReadonlyWorld): Physics | undefined {
  return [Solid, Rebound, Layer].every((later) => world.query(later).length === 0) ? PHYSICS : undefined
}

const PHYSICS: Physics = {
  move(world, bodies, shots, tiles, seconds) {
    move(world, bodies, tiles, seconds, undefined)
    if (shots.length > 0) move(world, shots, tiles, seconds, world.columns(Projectile))
  },
  hits,
  bounce,
  touching,
}

function move(
  world: World,
  bodies: readonly Entity[],
  tiles: TileMap,
  tickSeconds: number,
  flight: Record<'distancePx' | 'rangePx', Record<Entity, number>> | undefined,
): void {
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  const { width, height, gravity, maxFallSpeed, dropsThrough, movedX, movedY, blockedX, blockedY } =
    world.columns(Body)
  const { tileSizePx } = tiles
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]
    const speedBefore = Math.min(vy[body], maxFallSpeed[body])
    const speedAfter = Math.min(vy[body] + gravity[body] * tickSeconds, maxFallSpeed[body])
    let dx = vx[body] * tickSeconds
    let dy = (speedBefore + speedAfter) * 0.5 * tickSeconds
    if (!Number.isFinite(x[body] + dx + width[body] + y[body] + dy + height[body])) throw notFinite(body)
    const rangeLeft = flight ? flight.rangePx[body] - flight.distancePx[body] : Infinity
    if (Math.abs(dx) > rangeLeft) {
      dy = rangeLeft > 0 ? (dy * rangeLeft) / Math.abs(dx) : 0
      dx = rangeLeft > 0 ? Math.sign(dx) * rangeLeft : 0
    }

    alongX.aim(x[body], dx, width[body], tileSizePx)
    alongY.aim(y[body], dy, height[body], tileSizePx)
    sweepTiles(tiles, alongX, alongY, dropsThrough[body] !== 0)
    const [toX, toY, sideX, sideY] = [alongX.end(), alongY.end(), alongX.blocked, alongY.blocked]
    if (sideX !== 0) dx = toX - x[body]
    if (sideY !== 0) dy = toY - y[body]
    x[body] = toX
    y[body] = toY
    movedX[body] = dx
    movedY[body] = dy
    blockedX[body] = sideX
    blockedY[body] = sideY

    if (flight) {
      const flownPx = Math.abs(dx)
      flight.distancePx[body] = flownPx < rangeLeft ? flight.distancePx[body] + flownPx : flight.rangePx[body]
      vy[body] = sideY === 0 ? speedAfter : sideY * impactSpeed(speedBefore, gravity[body], dy)
    } else {
      if (sideX !== 0) vx[body] = 0
      vy[body] = sideY === 0 ? speedAfter : 0
    }
  }
}

function impactSpeed(speedBefore: number, gravity: number, fallPx: number): number {
  return Math.sqrt(Math.max(0, speedBefore * speedBefore + 2 * gravity * fallPx))
}

function hits(world: ProjectileWorld, shots: readonly Entity[], targets: readonly Entity[]): void {
  const paths = pathsIn(world)
  const { kind, bounces, piercing } = world.columns(Projectile)
  const { hitsLeft } = world.columns(Target)
  grid.fill(paths, targets)
  for (let at = 0; at < shots.length; at++) {
    const shot = shots[at]
    const nearby = grid.gather(paths, shot)
    for (let target; (target = firstHit(paths, shot, nearby, hitsLeft)) !== 0;) {
      world.send(Hit, { target, kind: kind[shot], bounces: bounces[shot] })
      hitsLeft[target] = piercing[shot] ? 0 : hitsLeft[target] - 1
      if (piercing[shot]) continue
      burstOn(world, shot, timeOfTouch(paths, shot, target))
      break
    }
  }
}

function firstHit(paths: Paths, shot: Entity, nearby: number, hitsLeft: Record<Entity, number>): Entity {
  let first = 0
  let firstTime = NEVER
  for (let at = 0; at < nearby; at++) {
    const target = grid.found[at]
    if (hitsLeft[target] <= 0 || target === shot) continue
    const time = timeOfTouch(paths, shot, target)
    if (time < firstTime || (time === firstTime && target < first)) {
      first = target
      firstTime = time
    }
  }
  return first
}

function burstOn(world: ProjectileWorld, shot: Entity, time: number): void {
  const { x, y } = world.columns(Position)
  const { movedX, movedY } = world.columns(Body)
  x[shot] -= movedX[shot] * (1 - time)
  y[shot] -= movedY[shot] * (1 - time)
  burst(world, shot, 'enemy')
}

function bounce(world: ProjectileWorld, shots: readonly Entity[]): void {
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  const { gravity, blockedX, blockedY } = world.columns(Body)
  const { bounces, maxBounces, bounceHeightPx, distancePx, rangePx, ricochets } = world.columns(Projectile)
  for (let at = 0; at < shots.length; at++) {
    const shot = shots[at]
    const onFloor = blockedY[shot] > 0
    const onWall = blockedX[shot] !== 0 || blockedY[shot] < 0
    if (onWall && !ricochets[shot]) burst(world, shot, 'wall')
    else if ((onWall || onFloor) && bounces[shot] >= maxBounces[shot]) burst(world, shot, 'bounces')
    else if (distancePx[shot] >= rangePx[shot]) burst(world, shot, 'range')
    else if (onWall || onFloor) {
      bounces[shot]++
      if (blockedX[shot] !== 0) vx[shot] = -vx[shot]
      if (blockedY[shot] !== 0) vy[shot] = -vy[shot]
      const lift = 2 * gravity[shot] * bounceHeightPx[shot]
      if (onFloor && lift > 0) vy[shot] = -Math.sqrt(lift)
      world.emit({ type: 'projectile-bounced', id: shot, x: x[shot], y: y[shot] })
    }
  }
}

function pathsIn(world: ReadonlyWorld): Paths {
  const { x, y } = world.columns(Position)
  const { width, height, movedX, movedY } = world.columns(Body)
  return { x, y, width, height, movedX, movedY }
}

function timeOfTouch({ x, y, width, height, movedX, movedY }: Paths, a: Entity, b: Entity): number {
  const closingX = movedX[a] - movedX[b]
  const closingY = movedY[a] - movedY[b]
  const startX = x[a] - x[b] - closingX
  const startY = y[a] - y[b] - closingY
  const reachX = (width[a] + width[b]) / 2
  const reachY = (height[a] + height[b]) / 2
  if (staysApart(startY, closingY, reachY) || staysApart(startX, closingX, reachX)) return NEVER
  const enters = Math.max(0, entry(startX, closingX, reachX), entry(startY, closingY, reachY))
  // Leaving is entering with time reversed.
  const leaves = Math.min(-entry(startX, -closingX, reachX), -entry(startY, -closingY, reachY))
  return enters < leaves ? enters : NEVER
}

function staysApart(start: number, closing: number, reach: number): boolean {
  return Math.min(start, start + closing) >= reach || Math.max(start, start + closing) <= -reach
}

function entry(start: number, closing: number, reach: number): number {
  if (closing === 0) return -Infinity
  return ((closing > 0 ? -reach : reach) - start) / closing
}

function touching(world: ReadonlyWorld, entity: Entity, query: Query): Entity[] {
  const paths = pathsIn(world)
  const touched: Entity[] = []
  for (const other of world.query(query)) {
    if (timeOfTouch(paths, entity, other) === NEVER || other === entity) continue
    if (world.has(other, Position) && world.has(other, Body)) touched.push(other)
  }
  if (touched.length < 2) return touched
  return touched.sort((a, b) => timeOfTouch(paths, entity, a) - timeOfTouch(paths, entity, b) || a - b)
}
