import { Position, Velocity } from '../../../index.js'
import { Player } from '../components.js'
import { ladderX } from '../footing.js'
import type { ClimbWorld } from '../world.js'

/** A jump works from a floor or a ladder, a moment after leaving one, and when pressed a moment before landing. */
export function jump(world: ClimbWorld): void {
  const player = world.only(Player)
  const rules = world.config.player
  const { onGround, climbing, leaping, coyoteTicks, jumpBufferTicks } = world.columns(Player)
  const hasFooting = onGround[player] || climbing[player]
  const wanted = world.action.jump || jumpBufferTicks[player] > 0

  if (wanted && (hasFooting || coyoteTicks[player] > 0)) {
    const { x, y } = world.columns(Position)
    world.columns(Velocity).y[player] = -rules.jumpSpeed
    leaping[player] = Number(climbing[player] === 1 || ladderX(world, player, 'behind') !== undefined)
    onGround[player] = climbing[player] = coyoteTicks[player] = jumpBufferTicks[player] = 0
    world.emit({ type: 'jumped', x: x[player], y: y[player] })
    return
  }
  coyoteTicks[player] = hasFooting ? rules.coyoteTicks : Math.max(0, coyoteTicks[player] - 1)
  // One more than the rule says, because the jump comes in the tick after the landing.
  jumpBufferTicks[player] = world.action.jump
    ? rules.jumpBufferTicks + 1
    : Math.max(0, jumpBufferTicks[player] - 1)
}
