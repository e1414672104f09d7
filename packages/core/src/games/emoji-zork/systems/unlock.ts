import { Spend } from '../../../index.js'
import { Locked, Player } from '../components.js'
import { opposite } from '../directions.js'
import { lockedDoorIn, lockFitting } from '../exits.js'
import { currentRoom, roomAt, type ZorkWorld } from '../world.js'

/** Two exits that face each other and take the same item are the two sides of one door. */
export function unlock(world: ZorkWorld): void {
  if (world.action.verb !== 'unlock') return
  const { kind } = world.action
  const front = lockFitting(world, kind)!
  const back = world.data.rooms[front.to].exits.find(
    ({ direction, to, lockedBy }) =>
      direction === opposite[front.direction] &&
      roomAt(world, to) === currentRoom(world) &&
      lockedBy === kind,
  )
  for (const side of back ? [front, back] : [front]) world.remove(lockedDoorIn(world, side), Locked)
  world.send(Spend, { target: world.only(Player), kind })
  world.emit({ type: 'door-unlocked', item: world.data.items[kind].name, direction: front.direction })
}
