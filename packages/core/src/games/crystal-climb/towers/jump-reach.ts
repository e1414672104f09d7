import { TICKS_PER_SECOND } from '../actions.js'
import type { ClimbConfig } from '../config-shape.js'

/** For how many more ticks feet that are `heightPx` above a level, and rise at `upSpeed`, stay above it. */
export function ticksAbove({ player: { gravity } }: ClimbConfig, heightPx: number, upSpeed: number): number {
  const landingSpeedSquared = upSpeed * upSpeed + 2 * gravity * heightPx
  return landingSpeedSquared < 0
    ? 0
    : ((upSpeed + Math.sqrt(landingSpeedSquared)) / gravity) * TICKS_PER_SECOND
}

/** How many ticks of a jump pass before the feet are `heightPx` up. `Infinity` if they never are. */
export function ticksToRise(config: ClimbConfig, heightPx: number): number {
  const { jumpSpeed } = config.player
  const untilDownAgain = ticksAbove(config, -heightPx, jumpSpeed)
  return untilDownAgain === 0 ? Infinity : ticksAbove(config, 0, jumpSpeed) - untilDownAgain
}

export function stridePx({ player }: ClimbConfig): number {
  return player.runSpeed / TICKS_PER_SECOND
}
