import type { EnemyConfig, ItemConfig, RoomConfig } from './config/parts.js'
import { exitsOf, placementsOf, roomsInReach, sortedNames } from './config/reading.js'
import type { ZorkConfig } from './config/shape.js'
import type { Direction } from './directions.js'

export interface ExitPlan {
  readonly direction: Direction
  /** An index into the dungeon's rooms. */
  readonly to: number
  /** The kind of item that unlocks it, if it has a door. */
  readonly lockedBy: number | undefined
  readonly secret: boolean
  readonly guarded: boolean
}

export interface RoomPlan {
  readonly name: string
  readonly dark: boolean
  readonly exits: readonly ExitPlan[]
  readonly items: readonly { readonly kind: number; readonly guarded: boolean; readonly hidden: boolean }[]
  readonly enemy: number | undefined
  readonly fixtures: readonly string[]
}

/** A config with its names turned into numbers. A `kind` is an index into `items` or `enemies`. */
export interface Dungeon {
  /** The rooms that can be reached, from the start outwards. */
  readonly rooms: readonly RoomPlan[]
  readonly items: readonly (ItemConfig & { readonly name: string })[]
  readonly enemies: readonly (EnemyConfig & { readonly name: string })[]
  readonly maxScore: number
}

export function planDungeon({ config }: { config: ZorkConfig }): Dungeon {
  const names = {
    rooms: roomsInReach(config),
    items: sortedNames(config.items),
    enemies: sortedNames(config.enemies),
  }
  const [roomIndex, itemKind, enemyKind] = [names.rooms, names.items, names.enemies].map(indexIn)
  const planRoom = (name: string, room: RoomConfig): RoomPlan => ({
    name,
    dark: room.dark ?? false,
    exits: exitsOf(room).map((exit) => ({
      ...exit,
      to: roomIndex(exit.to),
      lockedBy: exit.lockedBy === undefined ? undefined : itemKind(exit.lockedBy),
    })),
    items: placementsOf(room).map(({ item, guarded, hidden }) => ({ kind: itemKind(item), guarded, hidden })),
    enemy: room.enemy === undefined ? undefined : enemyKind(room.enemy),
    fixtures: sortedNames(room.fixtures ?? {}),
  })
  const parts = {
    rooms: names.rooms.map((name) => planRoom(name, config.rooms[name])),
    items: names.items.map((name) => ({ ...config.items[name], name })),
    enemies: names.enemies.map((name) => ({ ...config.enemies[name], name })),
  }
  return { ...parts, maxScore: maxScoreOf(parts) }
}

function indexIn(names: readonly string[]): (name: string) => number {
  const indexes = new Map(names.map((name, at) => [name, at]))
  return (name) => indexes.get(name)!
}

/** Every enemy and treasure, but only the best of the items that win, since taking one ends the game. */
function maxScoreOf({ rooms, items, enemies }: Omit<Dungeon, 'maxScore'>): number {
  let sum = 0
  let bestWin = 0
  for (const room of rooms) {
    const enemy = room.enemy === undefined ? undefined : enemies[room.enemy]
    if (enemy && !enemy.lurks) sum += enemy.points
    for (const item of room.items.map(({ kind }) => items[kind])) {
      if (item.effect === 'score') sum += item.points
      if (item.effect === 'win') bestWin = Math.max(bestWin, item.points)
    }
  }
  return sum + bestWin
}
