import { Health, Item, Score, type Entity } from '../../index.js'
import { Guarded, Hidden, Player, Visited } from './components.js'
import type { Direction } from './directions.js'
import { enemyOf, fighterIn } from './enemies.js'
import { knownExits, lockedDoorIn } from './exits.js'
import { isUnlit, itemOf, itemsIn } from './items.js'
import { currentRoom, planOf, roomAt, type ZorkState } from './world.js'

export interface ExitView {
  direction: Direction
  to: string
  /** The item that it needs, while it is locked. */
  lockedBy: string | null
  /** Whether passing would cost a hit. */
  guarded: boolean
  /** Whether it leads into the dark, and the player has no light. */
  dark: boolean
}

export interface RoomView {
  room: string
  /** Whether it is dark, and the player has no light. Nothing is in sight then. */
  dark: boolean
  /** The items in sight. */
  items: string[]
  /** Those of `items` that the enemy guards. */
  guarded: string[]
  enemy: { kind: string; health: number } | null
  exits: ExitView[]
}

export interface ZorkView extends RoomView {
  /** The player's entity, as `damaged`, `healed` and `scored` name it. */
  playerId: Entity
  health: number
  maxHealth: number
  score: number
  maxScore: number
  inventory: string[]
  /** Every room that the player has been in, this one included. Nothing changes in a room behind the player's back. */
  visited: RoomView[]
}

export function view({ world }: { world: ZorkState }): ZorkView {
  const player = world.only(Player)
  const { current, max } = world.columns(Health)
  return {
    ...viewRoom(world, currentRoom(world)),
    playerId: player,
    health: current[player],
    maxHealth: max[player],
    score: world.columns(Score).points[player],
    maxScore: world.data.maxScore,
    inventory: namesOf(world, itemsIn(world, player)),
    visited: world.query(Visited).map((room) => viewRoom(world, room)),
  }
}

function viewRoom(world: ZorkState, room: Entity): RoomView {
  const dark = isUnlit(world, room)
  const enemy = dark ? 0 : fighterIn(world, room)
  const items = dark ? [] : itemsIn(world, room).filter((item) => !world.has(item, Hidden))
  const guarded = items.filter((item) => world.has(item, Guarded))
  return {
    room: planOf(world, room).name,
    dark,
    items: namesOf(world, items),
    guarded: namesOf(world, guarded),
    enemy: enemy ? { kind: enemyOf(world, enemy).name, health: world.columns(Health).current[enemy] } : null,
    exits: knownExits(world, room).map((exit) => ({
      direction: exit.direction,
      to: world.data.rooms[exit.to].name,
      lockedBy: lockedDoorIn(world, exit) ? world.data.items[exit.lockedBy!].name : null,
      guarded: exit.guarded && enemy !== 0,
      dark: isUnlit(world, roomAt(world, exit.to)),
    })),
  }
}

/** A stack's name is given once for each thing in it. */
function namesOf(world: ZorkState, stacks: readonly Entity[]): string[] {
  const { count } = world.columns(Item)
  const names: string[] = []
  for (const stack of stacks)
    for (let left = count[stack]; left > 0; left--) names.push(itemOf(world, stack).name)
  return names
}
