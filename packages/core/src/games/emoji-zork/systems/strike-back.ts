import { Damage } from '../../../index.js'
import { takesTurn } from '../actions.js'
import { Player } from '../components.js'
import { fighterIn, fighterOf } from '../enemies.js'
import { currentRoom, type ZorkWorld } from '../world.js'

/** An enemy that survives an attack strikes back. A relentless one strikes once in every turn, attacked or not. */
export function strikeBack(world: ZorkWorld): void {
  if (!takesTurn(world.action) || world.status === 'won') return
  const enemy = fighterIn(world, currentRoom(world))
  if (!enemy) return
  const { damage, relentless } = fighterOf(world, enemy)
  if (relentless || world.action.verb === 'attack')
    world.send(Damage, { target: world.only(Player), amount: damage })
}
