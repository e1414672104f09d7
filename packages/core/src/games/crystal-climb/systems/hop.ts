import { Velocity } from '../../../index.js'
import { Enemy, Hopper } from '../components.js'
import { feetY } from '../footing.js'
import { HOPPING, WAITING } from '../kinds.js'
import { endAhead, strideToward, turnAtEnd } from '../stride.js'
import type { ClimbWorld } from '../world.js'

/** A frog rests, hops along its floor, and rests again. */
export function hop(world: ClimbWorld): void {
  const { frog, gravity } = world.config.enemies
  const { state, floorY } = world.columns(Enemy)
  const { restTicks } = world.columns(Hopper)
  const velocity = world.columns(Velocity)
  for (const enemy of world.query(Hopper)) {
    if (feetY(world, enemy) >= floorY[enemy]) {
      turnAtEnd(world, enemy)
      if (restTicks[enemy] > 0) {
        state[enemy] = WAITING
        restTicks[enemy]--
      } else {
        state[enemy] = HOPPING
        restTicks[enemy] = frog.restTicks
        velocity.y[enemy] = -Math.sqrt(2 * gravity * frog.hopHeightPx)
      }
    }
    strideToward(world, enemy, endAhead(world, enemy), state[enemy] === HOPPING ? frog.speed : 0)
  }
}
