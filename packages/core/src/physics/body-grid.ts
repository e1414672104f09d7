import type { Entity } from '../engine/index.js'
import type { Paths } from './sweep-bodies.js'

const END = -1

/**
 * The broad phase: a grid over some bodies, each listed in the cells that its path covers. Cells are sized so that
 * there are about as many as bodies. `fill` starts afresh, so nothing carries over but the arrays' room.
 */
export class BodyGrid {
  /** What the last `gather` found. A body that lies in several of the cells is there several times. */
  readonly found: Entity[] = []
  private readonly firstEntry: number[] = []
  private readonly nextEntry: number[] = []
  private readonly bodyOfEntry: Entity[] = []
  private left = 0.5
  private top = 0.5
  private cellSize = 0.5
  private columns = 0
  private rows = 0
  private readonly covered = { firstColumn: 0, lastColumn: 0, firstRow: 0, lastRow: 0 }

  fill(paths: Paths, bodies: readonly Entity[]): void {
    this.fit(paths, bodies)
    const { firstEntry, nextEntry, bodyOfEntry, covered } = this
    for (let cell = 0; cell < this.columns * this.rows; cell++) firstEntry[cell] = END
    let entry = 0
    for (const body of bodies) {
      this.cover(paths, body)
      for (let row = covered.firstRow; row <= covered.lastRow; row++) {
        for (let column = covered.firstColumn; column <= covered.lastColumn; column++) {
          const cell = row * this.columns + column
          bodyOfEntry[entry] = body
          nextEntry[entry] = firstEntry[cell]
          firstEntry[cell] = entry++
        }
      }
    }
  }

  /** Puts the bodies near the path of `body` at the start of `found`, and returns how many they are. */
  gather(paths: Paths, body: Entity): number {
    const { firstEntry, nextEntry, bodyOfEntry, covered, found } = this
    this.cover(paths, body)
    let count = 0
    for (let row = covered.firstRow; row <= covered.lastRow; row++) {
      for (let column = covered.firstColumn; column <= covered.lastColumn; column++) {
        for (let entry = firstEntry[row * this.columns + column]; entry !== END; entry = nextEntry[entry]) {
          found[count++] = bodyOfEntry[entry]
        }
      }
    }
    return count
  }

  private fit({ x, y, width, height, movedX, movedY }: Paths, bodies: readonly Entity[]): void {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
    let sumOfSizes = 0
    for (const body of bodies) {
      left = Math.min(left, lowEdge(x[body], movedX[body], width[body]))
      right = Math.max(right, highEdge(x[body], movedX[body], width[body]))
      top = Math.min(top, lowEdge(y[body], movedY[body], height[body]))
      bottom = Math.max(bottom, highEdge(y[body], movedY[body], height[body]))
      sumOfSizes += Math.max(width[body], height[body])
    }
    const [spanX, spanY, count] = [right - left, bottom - top, bodies.length]
    if (!Number.isFinite(spanX + spanY))
      throw new RangeError('The position and size of every target must be finite.')
    this.left = left
    this.top = top
    this.cellSize = Math.max(
      1,
      sumOfSizes / count,
      Math.sqrt((spanX * spanY) / count),
      (spanX + spanY) / count,
    )
    this.columns = Math.floor(spanX / this.cellSize) + 1
    this.rows = Math.floor(spanY / this.cellSize) + 1
  }

  /** A path outside the grid gets a first cell beyond its last, and so covers none. */
  private cover({ x, y, width, height, movedX, movedY }: Paths, body: Entity): void {
    const { covered, left, top, cellSize, columns, rows } = this
    covered.firstColumn = cellAt(lowEdge(x[body], movedX[body], width[body]) - left, cellSize, 0, columns)
    covered.lastColumn = cellAt(
      highEdge(x[body], movedX[body], width[body]) - left,
      cellSize,
      -1,
      columns - 1,
    )
    covered.firstRow = cellAt(lowEdge(y[body], movedY[body], height[body]) - top, cellSize, 0, rows)
    covered.lastRow = cellAt(highEdge(y[body], movedY[body], height[body]) - top, cellSize, -1, rows - 1)
  }
}

const lowEdge = (centre: number, moved: number, size: number) => centre - (moved > 0 ? moved : 0) - size / 2
const highEdge = (centre: number, moved: number, size: number) => centre - (moved < 0 ? moved : 0) + size / 2

function cellAt(offset: number, cellSize: number, least: number, most: number): number {
  const cell = Math.floor(offset / cellSize)
  return cell < least ? least : cell > most ? most : cell | 0
}
