import { timers } from '../../../index.js'
import { TIMER_KINDS } from '../kinds.js'
import type { ClimbWorld } from '../world.js'

export function countDown(world: ClimbWorld): void {
  timers(world, { kinds: TIMER_KINDS })
}
