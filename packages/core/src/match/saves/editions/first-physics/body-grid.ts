import type { Entity } from '../../../../schema/index.js'

/** The columns that tell where each hit box is, and the straight path by which it came there in this tick. */
export type Paths = Record<
  'x' | 'y' | 'width' | 'height' | 'movedX' | 'movedY',
  Readonly<Record<Entity, number>>
>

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
  private cellsPerPx = 0.5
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
      left = Math.min(left, middle(x[body], movedX[body]) - reach(width[body], movedX[body]))
      right = Math.max(right, middle(x[body], movedX[body]) + reach(width[body], movedX[body]))
      top = Math.min(top, middle(y[body], movedY[body]) - reach(height[body], movedY[body]))
      bottom = Math.max(bottom, middle(y[body], movedY[body]) + reach(height[body], movedY[body]))
      sumOfSizes += Math.max(width[body], height[body])
    }
    const [spanX, spanY, count] = [right - left, bottom - top, bodies.length]
    if (!Number.isFinite(spanX + spanY))
      throw new RangeError('The position and size of every target must be finite.')
    this.left = left
    this.top = top
    const cellSize = Math.max(
      1,
      sumOfSizes / count,
      Math.sqrt((spanX * spanY) / count),
      (spanX + spanY) / count,
    )
    this.cellsPerPx = 1 / cellSize
    this.columns = Math.floor(spanX * this.cellsPerPx) + 1
    this.rows = Math.floor(spanY * this.cellsPerPx) + 1
  }

  /** A path outside the grid gets a first cell beyond its last, and so covers none. */
  private cover({ x, y, width, height, movedX, movedY }: Paths, body: Entity): void {
    const { covered, left, top, cellsPerPx, columns, rows } = this
    const middleX = middle(x[body], movedX[body]) - left
    const middleY = middle(y[body], movedY[body]) - top
    const reachX = reach(width[body], movedX[body])
    const reachY = reach(height[body], movedY[body])
    covered.firstColumn = cellAt((middleX - reachX) * cellsPerPx, 0, columns)
    covered.lastColumn = cellAt((middleX + reachX) * cellsPerPx, -1, columns - 1)
    covered.firstRow = cellAt((middleY - reachY) * cellsPerPx, 0, rows)
    covered.lastRow = cellAt((middleY + reachY) * cellsPerPx, -1, rows - 1)
  }
}

// The box around a path, on one axis.
const middle = (end: number, moved: number) => end - moved / 2
const reach = (size: number, moved: number) => (size + Math.abs(moved)) / 2

function cellAt(offsetCells: number, least: number, most: number): number {
  return offsetCells < 0 ? least : offsetCells >= most ? most : offsetCells | 0
}
