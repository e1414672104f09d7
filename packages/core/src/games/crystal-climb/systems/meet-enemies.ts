import { Body, Multiplier, Position, scoring, touching, Velocity, type Entity } from '../../../index.js'
import { Combo, Enemy, Player } from '../components.js'
import { defeat } from '../defeat.js'
import { hurt } from '../hurt.js'
import { ticksLeftOf, type ClimbWorld } from '../world.js'

/** Landing on an enemy stomps it. Any other touch hurts the player or, with the pendant, defeats the enemy. */
export function meetEnemies(world: ClimbWorld): void {
  const player = world.only(Player)
  for (const enemy of touching(world, player, Enemy)) {
    const touch = kindOfTouch(world, player, enemy)
    if (touch === 'landing') stomp(world, player, enemy)
    else if (ticksLeftOf(world, 'pendant') > 0) defeat(world, enemy, 'pendant')
    else if (touch === 'collision') hurt(world, player)
  }
}

/** Judged by where both were before this tick, so that no speed turns a landing into a collision. */
function kindOfTouch(world: ClimbWorld, player: Entity, enemy: Entity): 'landing' | 'graze' | 'collision' {
  const { y } = world.columns(Position)
  const { height, movedY } = world.columns(Body)
  const feetY = y[player] - movedY[player] + height[player] / 2
  const topY = y[enemy] - movedY[enemy] - height[enemy] / 2
  if (feetY <= topY) return 'landing'
  if (feetY > topY + world.config.stomp.marginPx || movedY[player] === 0) return 'collision'
  return movedY[player] > 0 ? 'landing' : 'graze'
}

function stomp(world: ClimbWorld, player: Entity, enemy: Entity): void {
  const { bounceSpeed, comboTicks } = world.config.stomp
  const { stomps, ticksLeft } = world.columns(Combo)
  const { onGround, climbing, coyoteTicks } = world.columns(Player)
  world.columns(Multiplier).factor[player] = ++stomps[player]
  ticksLeft[player] = comboTicks
  world.columns(Velocity).y[player] = -bounceSpeed
  onGround[player] = climbing[player] = coyoteTicks[player] = 0
  defeat(world, enemy, 'stomp')
  // At once, because a second stomp in this tick would raise the multiplier first.
  scoring(world)
}
