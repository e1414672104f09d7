import { emitNew, listOf } from '../../../schema/edition.js'
import type { Entity } from '../../../schema/index.js'
import { Body, Position, Projectile, Velocity } from '../components.js'
import { standInFor } from '../stand-in.js'
import { tickOf, sceneOf } from '../tick.js'
import { burst, flyingShots, type ProjectileWorld } from './burst.js'
import { burstCause, flight, liftSpeed } from './flight.js'

/** Bursts the projectiles that `movement` has stopped, or bounces them and flies them on to the end of the tick. */
export function bounce(world: ProjectileWorld): void {
  const shots = listOf(world, flyingShots)
  if (shots.length === 0) return
  const standIn = standInFor(world)
  if (standIn !== undefined) return standIn.bounce(world, shots)
  const tick = tickOf(world)
  const stopped = tick?.stops && flight.enter(sceneOf(world, tick))
  const { blockedX, blockedY } = world.columns(Body)
  const { distancePx, rangePx } = world.columns(Projectile)
  for (let at = 0; at < shots.length; at++) {
    const shot = shots[at]
    if ((blockedX[shot] | blockedY[shot]) === 0 && distancePx[shot] < rangePx[shot]) continue
    const stop = stopped?.stopOf(shot)
    const cause = stop ? flight.finish(world, shot, stop) : bounceInPlace(world, shot)
    if (cause) burst(world, shot, cause)
  }
}

/** For a shot at its range, and for one that a system has steered since `movement`, whose way on is unknown. */
function bounceInPlace(world: ProjectileWorld, shot: Entity) {
  const [place, velocity, rules] = [
    world.columns(Position),
    world.columns(Velocity),
    world.columns(Projectile),
  ]
  const { blockedX, blockedY, gravity } = world.columns(Body)
  const [sideX, sideY] = [blockedX[shot], blockedY[shot]]
  const cause = burstCause(
    rules,
    shot,
    sideX,
    sideY,
    gravity[shot],
    rules.bounces[shot],
    rules.distancePx[shot],
  )
  if (cause) return cause
  rules.bounces[shot]++
  if (sideX !== 0) velocity.x[shot] = -velocity.x[shot]
  if (sideY !== 0)
    velocity.y[shot] = liftSpeed(sideY, gravity[shot], rules.bounceHeightPx[shot]) || -velocity.y[shot]
  emitNew(world, { type: 'projectile-bounced', id: shot, x: place.x[shot], y: place.y[shot] })
  return undefined
}
