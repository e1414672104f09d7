import { Body, Velocity } from '../../../index.js'
import { Player } from '../components.js'
import { ladderX } from '../footing.js'
import { strideToward } from '../stride.js'
import type { ClimbWorld } from '../world.js'

/** Up or down takes hold of a ladder and draws the player to its middle. Left or right alone edges off it. */
export function climb(world: ClimbWorld): void {
  const player = world.only(Player)
  const rules = world.config.player
  const { horizontal, vertical } = world.action
  const { onGround, climbing, leaping, jumpBufferTicks } = world.columns(Player)
  const velocity = world.columns(Velocity)
  if (vertical === 0 || velocity.y[player] >= 0) leaping[player] = 0

  const below = vertical > 0 ? ladderX(world, player, 'below') : undefined
  const reachesBehind = vertical < 0 || (vertical > 0 && !onGround[player])
  const behind = reachesBehind ? ladderX(world, player, 'behind') : undefined
  const middle = behind ?? (onGround[player] || climbing[player] ? below : undefined)
  if (middle !== undefined && !leaping[player]) {
    climbing[player] = 1
    onGround[player] = jumpBufferTicks[player] = 0
  }
  if (climbing[player]) {
    velocity.y[player] = vertical * rules.climbSpeed
    if (middle === undefined) velocity.x[player] = horizontal * rules.climbSpeed
    else strideToward(world, player, middle, rules.runSpeed)
  }
  const body = world.columns(Body)
  body.gravity[player] = climbing[player] ? 0 : rules.gravity
  body.dropsThrough[player] = climbing[player]
}
