import { Item, type InvariantContext } from '../../index.js'
import type { ZorkConfig } from './config/shape.js'
import type { Dungeon } from './dungeon.js'
import type { RoomView, ZorkView } from './view.js'
import { Door, Locked, Player, Room, type ZorkEvent } from './world.js'

// These read views, events and the config, and call none of the rules' own functions, so that they check the systems.

type Step = InvariantContext<string, ZorkEvent, ZorkView, ZorkConfig, Dungeon>

const countOf = (names: readonly string[], name: string) => names.filter((each) => each === name).length
const happened = ({ events }: Step, type: ZorkEvent['type'], item: string) =>
  events.filter((event) => event.type === type && 'item' in event && event.item === item).length

function locksIn(rooms: readonly RoomView[]) {
  const locks = []
  for (const { room, exits } of rooms)
    for (const { direction, lockedBy } of exits)
      if (lockedBy !== null) locks.push({ room, direction, lockedBy })
  return locks
}

function pointsOf(event: ZorkEvent, { items, enemies }: ZorkConfig): number {
  const source =
    event.type === 'item-taken' ? items[event.item] : event.type === 'enemy-defeated' && enemies[event.kind]
  return source && 'points' in source ? source.points : 0
}

export const invariants = {
  'every item is in exactly one place, or spent': (step: Step) => {
    const { before, action, after, world } = step
    const { holder, kind, count } = world.columns(Item)
    const unaccounted = world.data.items.map(() => 0)
    for (const room of world.data.rooms) for (const placed of room.items) unaccounted[placed.kind]++
    for (const item of world.query(Item)) {
      if (!world.has(holder[item], Room) && !world.has(holder[item], Player)) return false
      unaccounted[kind[item]] -= count[item]
    }
    const left = after.visited.find(({ room }) => room === before.room)!.items
    return world.data.items.every(({ name, effect }, at) => {
      const taken = action === `take:${name}` ? 1 : 0
      const spent = action === `use:${name}` ? 1 : 0
      return (
        (effect === 'heal' || effect === 'unlock' ? unaccounted[at] >= spent : unaccounted[at] === 0) &&
        countOf(after.inventory, name) === countOf(before.inventory, name) + taken - spent &&
        countOf(left, name) === countOf(before.items, name) - taken + happened(step, 'item-revealed', name)
      )
    })
  },

  'health stays within 0 and the maximum': ({ after, config }: Step) =>
    after.health >= 0 && after.health <= config.maxHealth,

  'the game is lost exactly at 0 hearts': ({ after, world }: Step) =>
    (after.health === 0) === (world.status === 'lost'),

  'the score is the sum of what was defeated and taken': ({ before, events, after, config }: Step) =>
    after.score === events.reduce((sum, event) => sum + pointsOf(event, config), before.score),

  'the score never passes maxScore': ({ after }: Step) => after.score <= after.maxScore,

  'nobody is alive in the dark without light': ({ after, config }: Step) =>
    after.health === 0 ||
    !config.rooms[after.room].dark ||
    after.inventory.some((name) => config.items[name].effect === 'light'),

  'nobody passes a door that is locked': ({ before, action, after }: Step) =>
    after.room === before.room ||
    before.exits.some(
      ({ direction, to, lockedBy }) => action === `go:${direction}` && to === after.room && lockedBy === null,
    ),

  'only its key unlocks a door': ({ before, action, after }: Step) => {
    const still = locksIn(after.visited)
    return locksIn(before.visited).every(
      ({ room, direction, lockedBy }) =>
        action === `use:${lockedBy}` ||
        still.some((lock) => lock.room === room && lock.direction === direction),
    )
  },

  'no door opens before the player has been beside it': ({ before, world }: Step) => {
    const { room, exit } = world.columns(Door)
    return world.query(Door).every((door) => {
      const { name, exits } = world.data.rooms[world.columns(Room).plan[room[door]]]
      const sides = [name, world.data.rooms[exits[exit[door]].to].name]
      return world.has(door, Locked) || before.visited.some((known) => sides.includes(known.room))
    })
  },
}
