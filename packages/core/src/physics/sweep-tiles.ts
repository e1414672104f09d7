import type { TileMap } from './tile-map.js'

/** Half sizes are rounded down to this, so that a box put against a tile touches it exactly and needs no tolerance. */
const STEPS_PER_PX = 1 << 20

/** One axis of a box's move. A sweep reuses two of these for all bodies, so that it allocates nothing. */
export class Axis {
  from = 0.5
  delta = 0.5
  half = 0.5
  /** Where the centre ends up. */
  to = 0.5
  /** -1 or 1. */
  direction = 1
  /** The side on which a tile stopped the box, or 0. */
  blocked = 0
  /** The column or row that the leading edge is in, and the one that it is bound for. */
  lead = 0
  lastLead = 0

  aim(from: number, delta: number, size: number, tileSize: number): void {
    const half = Math.floor((size / 2) * STEPS_PER_PX) / STEPS_PER_PX
    const to = from + delta
    this.from = from
    this.delta = delta
    this.half = half
    this.to = to
    this.blocked = 0
    this.direction = delta > 0 ? 1 : -1
    this.lead =
      (delta > 0 ? Math.ceil((from + half) / tileSize) - 1 : Math.floor((from - half) / tileSize)) | 0
    this.lastLead =
      (delta > 0 ? Math.ceil((to + half) / tileSize) - 1 : Math.floor((to - half) / tileSize)) | 0
  }

  /** Where the centre is when the leading edge meets the next tile. */
  border(tileSize: number): number {
    return this.delta > 0 ? (this.lead + 1) * tileSize - this.half : this.lead * tileSize + this.half
  }

  /** The share of the move after which the leading edge meets the next tile. */
  timeToBorder(tileSize: number): number {
    return this.lead === this.lastLead
      ? Infinity
      : Math.min(1, (this.border(tileSize) - this.from) / this.delta)
  }

  /** The column or row that the trailing edge is in at `time`. */
  trail(time: number, tileSize: number): number {
    const centre = this.blocked === 0 ? this.from + this.delta * time : this.to
    return (
      (this.delta > 0
        ? Math.floor((centre - this.half) / tileSize)
        : Math.ceil((centre + this.half) / tileSize) - 1) | 0
    )
  }

  stop(tileSize: number): void {
    this.to = this.border(tileSize)
    this.blocked = this.direction
    this.lastLead = this.lead
  }
}

/**
 * Takes a box across every tile border on its way, in the order in which it meets them. An axis that a tile stops
 * stays there while the other slides on. Only tiles that the box is about to enter are asked, so seams cannot snag it.
 */
export function sweepTiles(tiles: TileMap, x: Axis, y: Axis, dropsThrough: boolean): void {
  const size = tiles.tileSizePx
  while (x.lead !== x.lastLead || y.lead !== y.lastLead) {
    const timeX = x.timeToBorder(size)
    const timeY = y.timeToBorder(size)
    if (timeX < timeY) {
      if (columnStops(tiles, x.lead + x.direction, y.trail(timeX, size), y.lead)) x.stop(size)
      else x.lead += x.direction
    } else {
      const lands = y.direction > 0 && !dropsThrough
      if (rowStops(tiles, y.lead + y.direction, x.trail(timeY, size), x.lead, lands)) y.stop(size)
      else y.lead += y.direction
    }
  }
}

function columnStops(tiles: TileMap, column: number, rowA: number, rowB: number): boolean {
  for (let row = Math.min(rowA, rowB); row <= Math.max(rowA, rowB); row++) {
    if (tiles.isSolid(column, row)) return true
  }
  return false
}

function rowStops(tiles: TileMap, row: number, columnA: number, columnB: number, lands: boolean): boolean {
  for (let column = Math.min(columnA, columnB); column <= Math.max(columnA, columnB); column++) {
    if (lands ? tiles.isFloor(column, row) : tiles.isSolid(column, row)) return true
  }
  return false
}
