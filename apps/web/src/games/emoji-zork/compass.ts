import type { Direction, Point } from './types.ts'

/** One step in each direction, with y growing downwards. */
export const compass: Record<Direction, Point> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
}
