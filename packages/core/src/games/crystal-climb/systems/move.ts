import { movement } from '../../../index.js'
import { TICKS_PER_SECOND } from '../actions.js'
import { currentLevel, type ClimbWorld } from '../world.js'

export function move(world: ClimbWorld): void {
  movement(world, { tiles: currentLevel(world).tiles, ticksPerSecond: TICKS_PER_SECOND })
}
