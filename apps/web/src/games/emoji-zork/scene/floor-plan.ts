import { compass } from '../compass.ts'
import type { Direction, Point, RoomConfig } from '../types.ts'

/** A room is laid out in units, at least this many across and down, and then scaled to its frame. */
const LEAST = { width: 340, height: 320 }
const SHELF_PITCH = 48
const FINGER_PX = 44

export const SIZES = { emblem: 100, hero: 58, enemy: 78, item: 38, fixture: 58, doorway: 56 }

export type FloorPlan = ReturnType<typeof planFloor>

/** Where everything stands in a room of this size, in units. `scale` is CSS pixels a unit. */
export function planFloor(frame: { width: number; height: number }) {
  const scale = Math.max(0.1, Math.min(frame.width / LEAST.width, frame.height / LEAST.height))
  const width = frame.width / scale
  const height = frame.height / scale
  const middle = width / 2
  const horizon = height / 2 - 26
  const reach = Math.min(72 + (width - LEAST.width) / 6, 110)
  const enemy = { x: middle + reach, y: horizon + 48 }
  const pitch = Math.max(SHELF_PITCH, FINGER_PX / scale)
  const shelfPlaces = Math.max(2, Math.floor(width / pitch) - 1)
  return {
    scale,
    width,
    height,
    horizon,
    emblem: { x: middle, y: horizon - 30 },
    hero: { x: middle - reach, y: horizon + 54 },
    enemy,
    shelfPlaces,
    doorway(direction: Direction): Point {
      const { x, y } = compass[direction]
      return { x: middle + x * (middle - 22), y: y === 0 ? horizon + 44 : height / 2 + y * (height / 2 - 22) }
    },
    /** Place -1 is for the eye that stands before the items. Those that do not fit share the last place. */
    shelf(at: number, count: number): Point {
      const places = Math.min(count, shelfPlaces)
      const fromMiddle = Math.min(at + 1, places) - places / 2
      return { x: middle + fromMiddle * pitch, y: (horizon + 88 + height - 48) / 2 }
    },
    /** The first takes the enemy's place, in a room that has none. Others line the bottom, from the right. */
    fixture(at: number, room: RoomConfig): Point {
      if (at === 0 && room.enemy === undefined) return { x: enemy.x, y: enemy.y + 6 }
      const place = room.enemy === undefined ? at - 1 : at
      return { x: middle + (place % 2 ? -1 : 1) * (middle - 34 - Math.floor(place / 2) * 52), y: height - 32 }
    },
  }
}
