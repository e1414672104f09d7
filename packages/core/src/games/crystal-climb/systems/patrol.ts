import { Enemy, Walker } from '../components.js'
import { feetY } from '../footing.js'
import { WALKING } from '../kinds.js'
import { endAhead, strideToward, turnAtEnd } from '../stride.js'
import type { ClimbWorld } from '../world.js'

/** Caterpillars and beetles walk from one end of their floor to the other. */
export function patrol(world: ClimbWorld): void {
  const { state, floorY } = world.columns(Enemy)
  const { speed } = world.columns(Walker)
  for (const enemy of world.query(Walker)) {
    if (feetY(world, enemy) < floorY[enemy]) continue
    state[enemy] = WALKING
    turnAtEnd(world, enemy)
    strideToward(world, enemy, endAhead(world, enemy), speed[enemy])
  }
}
