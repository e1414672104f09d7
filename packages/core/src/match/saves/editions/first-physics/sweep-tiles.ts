import type { TileMap } from '../../../../kit/physics/tile-map.js'

function directionOf(delta: number): number {
  return 2 * Number(delta > 0) - 1
}

const GRAIN_PX = 1 / 0x100000

/** Rounded down to the grain, so that a box put against a tile touches it exactly and needs no tolerance. */
function halfOf(size: number): number {
  return Math.floor(size * 0x80000) * GRAIN_PX
}

/**
 * One axis of a box's move. A move toward the origin is mirrored, so that every move here goes forward. The fields
 * start as fractions to make the JS engine store them as floats.
 */
export class Axis {
  /** -1 if mirrored, or else 1. */
  direction = 1
  /** The side on which a tile stopped the box, or 0. */
  blocked = 0
  /** The centre at the start and at the end. */
  private from = 0.5
  private to = 0.5
  private half = 0.5
  private tileSize = 0.5
  /** The next tile border ahead of the box, counted in tiles. */
  private border = 0.5

  aim(from: number, delta: number, size: number, tileSize: number): void {
    const direction = directionOf(delta)
    const half = halfOf(size)
    this.direction = direction
    this.blocked = 0
    this.from = direction * from
    this.to = direction * (from + delta)
    this.half = half
    this.tileSize = tileSize
    this.border = Math.ceil((direction * from + half) / tileSize)
  }

  /** Where the centre ends up. */
  end(): number {
    return this.direction * this.to
  }

  crossesBorder(): boolean {
    return this.to + this.half > this.border * this.tileSize
  }

  /** The share of the move after which the box meets the border. */
  timeToBorder(): number {
    if (!this.crossesBorder()) return Infinity
    const time = (this.border * this.tileSize - this.half - this.from) / (this.to - this.from)
    return time < 0 ? 0 : time > 1 ? 1 : time
  }

  /** The column or row behind the border. */
  tileAhead(): number {
    return this.unmirrored(this.border)
  }

  frontTile(): number {
    return this.unmirrored(this.border - 1)
  }

  backTile(time: number): number {
    const centre = this.blocked === 0 ? this.from + (this.to - this.from) * time : this.to
    return this.unmirrored(Math.floor((centre - this.half) / this.tileSize))
  }

  meetBorder(stops: boolean): void {
    if (stops) {
      this.to = this.border * this.tileSize - this.half
      this.blocked = this.direction
    } else this.border++
  }

  /** In a mirror, tile n is tile -1 - n. */
  private unmirrored(tile: number): number {
    return tile ^ (this.direction >> 1)
  }
}

/**
 * Takes a box across every tile border on its way, in the order in which it meets them. An axis that a tile stops
 * stays there while the other slides on. Only tiles that the box is about to enter are asked, so seams cannot snag it.
 */
export function sweepTiles(tiles: TileMap, x: Axis, y: Axis, dropsThrough: boolean): void {
  const landsOnPlatforms = y.direction > 0 && !dropsThrough
  while (x.crossesBorder() || y.crossesBorder()) {
    const timeX = x.timeToBorder()
    const timeY = y.timeToBorder()
    // On a tie x goes first, so a box that meets a corner exactly lands on it.
    if (timeX <= timeY) x.meetBorder(columnStops(tiles, x.tileAhead(), y.backTile(timeX), y.frontTile()))
    else y.meetBorder(rowStops(tiles, y.tileAhead(), x.backTile(timeY), x.frontTile(), landsOnPlatforms))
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
