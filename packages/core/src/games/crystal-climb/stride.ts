import { Position, Velocity, type Entity } from '../../index.js'
import { TICKS_PER_SECOND } from './actions.js'
import { Enemy } from './components.js'
import type { ClimbWorld } from './world.js'

/** Nearer than this is arrived: a last short step may miss its mark by a rounding error. */
const ARRIVED_PX = 0.001

/** Sets a body's horizontal speed toward `goalX`, with a last step that ends on it. */
export function strideToward(world: ClimbWorld, body: Entity, goalX: number, speed: number): void {
  const toArriveNow = (goalX - world.columns(Position).x[body]) * TICKS_PER_SECOND
  world.columns(Velocity).x[body] = Math.max(-speed, Math.min(speed, toArriveNow))
}

/** The end of an enemy's floor that it faces. */
export function endAhead(world: ClimbWorld, enemy: Entity): number {
  const { facing, leftX, rightX } = world.columns(Enemy)
  return facing[enemy] > 0 ? rightX[enemy] : leftX[enemy]
}

export function turnAtEnd(world: ClimbWorld, enemy: Entity): void {
  const distancePx = Math.abs(endAhead(world, enemy) - world.columns(Position).x[enemy])
  if (distancePx < ARRIVED_PX) world.columns(Enemy).facing[enemy] *= -1
}
