import { takesTurn } from '../actions.js'
import { Player, Visited } from '../components.js'
import { isDead, type ZorkWorld } from '../world.js'

/** Too many moves in a row into known rooms confuse. A new room or a turn taken starts the count again. */
export function backtrack(world: ZorkWorld): void {
  const player = world.only(Player)
  const { room, backtracks } = world.columns(Player)
  if (takesTurn(world.action)) backtracks[player] = 0
  if (world.action.verb !== 'go' || isDead(world, player)) return

  if (!world.has(room[player], Visited)) {
    world.add(room[player], Visited)
    backtracks[player] = 0
  } else if (++backtracks[player] === world.config.confusedAfterMoves) {
    world.emit({ type: 'confused' })
    backtracks[player] = 0
  }
}
