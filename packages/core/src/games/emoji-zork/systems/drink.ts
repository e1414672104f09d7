import { Heal, Spend } from '../../../index.js'
import { Player } from '../components.js'
import type { ZorkWorld } from '../world.js'

export function drink(world: ZorkWorld): void {
  if (world.action.verb !== 'drink') return
  const player = world.only(Player)
  world.send(Spend, { target: player, kind: world.action.kind })
  world.send(Heal, { target: player, amount: world.action.heals })
}
