import { Body } from '../components/body.js'
import { Position } from '../components/position.js'
import { Projectile } from '../components/projectile.js'
import { Velocity } from '../components/velocity.js'
import { defineQuery, type Entity, type World } from '../engine/index.js'
import { Axis, sweepTiles } from '../physics/sweep-tiles.js'
import type { TileMap } from '../physics/tile-map.js'

const plainBodies = defineQuery({ all: [Position, Velocity, Body], none: [Projectile] })
export const flyingProjectiles = defineQuery({ all: [Position, Velocity, Body, Projectile] })

interface MovementOptions {
  readonly tiles: TileMap
  readonly ticksPerSecond: number
}

// Scratch: set anew for each body.
const alongX = new Axis()
const alongY = new Axis()

/**
 * Moves bodies by one tick of their velocity and gravity, up to the first tile in their way at any speed. A tile takes
 * a body's speed toward it. A projectile keeps its speed for `bounce`, and is never moved past its range.
 */
export function movement(world: World, options: MovementOptions): void {
  if (!(options.ticksPerSecond > 0)) {
    throw new RangeError(`ticksPerSecond must be above 0, not ${options.ticksPerSecond}.`)
  }
  const bodies = world.query(plainBodies)
  if (bodies.length > 0) move(world, bodies, options, undefined)
  const projectiles = world.query(flyingProjectiles)
  if (projectiles.length > 0) move(world, projectiles, options, world.columns(Projectile))
}

function move(
  world: World,
  bodies: readonly Entity[],
  { tiles, ticksPerSecond }: MovementOptions,
  flight: Record<'distancePx' | 'rangePx', Record<Entity, number>> | undefined,
): void {
  const { x, y } = world.columns(Position)
  const { x: vx, y: vy } = world.columns(Velocity)
  const { width, height, gravity, maxFallSpeed, dropsThrough, movedX, movedY, blockedX, blockedY } =
    world.columns(Body)
  for (let at = 0; at < bodies.length; at++) {
    const body = bodies[at]
    const speedBefore = Math.min(vy[body], maxFallSpeed[body])
    vy[body] = Math.min(vy[body] + gravity[body] / ticksPerSecond, maxFallSpeed[body])
    const dx = vx[body] / ticksPerSecond
    // The mean of the two speeds puts every tick on the true parabola, so heights do not depend on the tick rate.
    const dy = (speedBefore + vy[body]) / (2 * ticksPerSecond)
    if (!Number.isFinite(x[body] + dx + y[body] + dy)) throw notFinite(body)
    const rangeLeft = flight ? Math.max(0, flight.rangePx[body] - flight.distancePx[body]) : Infinity
    const outOfRange = Math.abs(dx) > rangeLeft

    alongX.aim(x[body], outOfRange ? Math.sign(dx) * rangeLeft : dx, width[body], tiles.tileSizePx)
    alongY.aim(y[body], outOfRange ? (dy * rangeLeft) / Math.abs(dx) : dy, height[body], tiles.tileSizePx)
    sweepTiles(tiles, alongX, alongY, dropsThrough[body] !== 0)
    movedX[body] = alongX.blocked === 0 ? alongX.delta : alongX.to - x[body]
    movedY[body] = alongY.blocked === 0 ? alongY.delta : alongY.to - y[body]
    x[body] = alongX.to
    y[body] = alongY.to
    blockedX[body] = alongX.blocked
    blockedY[body] = alongY.blocked

    if (flight) {
      const flown = Math.abs(movedX[body])
      flight.distancePx[body] = flown >= rangeLeft ? flight.rangePx[body] : flight.distancePx[body] + flown
      if (alongY.blocked !== 0)
        vy[body] = alongY.blocked * impactSpeed(speedBefore, gravity[body], movedY[body])
    } else {
      if (alongX.blocked !== 0) vx[body] = 0
      if (alongY.blocked !== 0) vy[body] = 0
    }
  }
}

/** The speed at the surface and not at the tick's end, or a mirrored ball would gain height with every bounce. */
function impactSpeed(speedBefore: number, gravity: number, fallPx: number): number {
  return Math.sqrt(Math.max(0, speedBefore * speedBefore + 2 * gravity * fallPx))
}

function notFinite(body: Entity): Error {
  return new RangeError(`The position, velocity and gravity of entity ${body} must be finite numbers.`)
}
