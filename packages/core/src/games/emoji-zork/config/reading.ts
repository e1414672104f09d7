import { directions } from '../directions.js'
import type { RoomConfig } from './parts.js'
import type { ZorkConfig } from './shape.js'

/** A room's exits with their short form written out, in a fixed order. */
export function exitsOf(room: RoomConfig) {
  return directions.flatMap((direction) => {
    const exit = room.exits[direction]
    if (exit === undefined) return []
    const { to, lockedBy, secret = false, guarded = false } = typeof exit === 'string' ? { to: exit } : exit
    return [{ direction, to, lockedBy, secret, guarded }]
  })
}

/** A room's items with their short form written out. */
export function placementsOf(room: RoomConfig) {
  return room.items.map((entry) => {
    const { item, guarded = false, hidden = false } = typeof entry === 'string' ? { item: entry } : entry
    return { item, guarded, hidden }
  })
}

/** The rooms that exits lead to from the start, nearest first. The order of the config's keys plays no part. */
export function roomsInReach({ start, rooms }: ZorkConfig): string[] {
  const found = new Set([start])
  for (const name of found) for (const { to } of exitsOf(rooms[name])) found.add(to)
  return [...found]
}

export function sortedNames(record: object): string[] {
  return Object.keys(record).sort()
}

/** The items that can be drunk or turned in a lock. */
export function usableNames({ items }: { items: Record<string, { effect: string }> }): string[] {
  return sortedNames(items).filter((name) => items[name].effect === 'heal' || items[name].effect === 'unlock')
}

export function fixtureNames({ rooms }: { rooms: Record<string, RoomConfig> }): string[] {
  return [...new Set(Object.values(rooms).flatMap((room) => Object.keys(room.fixtures ?? {})))].sort()
}
