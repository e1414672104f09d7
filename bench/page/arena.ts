export const TILE_PX = 64
export const SHOT_PX = 16
export const TICKS_PER_SECOND = 60
const SIDE_TILES = 48
/** Empty tiles outside the wall, so that a shot which passes through it has somewhere to be. */
const MARGIN_TILES = 2

function isSolid(column: number, row: number): boolean {
  const fromEdge = Math.min(column, row, SIDE_TILES - 1 - column, SIDE_TILES - 1 - row)
  return fromEdge === MARGIN_TILES || (fromEdge > MARGIN_TILES && row % 4 === 0 && column % 8 < 3)
}

/** A walled square with rows of short platforms. */
export const solids = Array.from({ length: SIDE_TILES }, (_, row) =>
  Array.from({ length: SIDE_TILES }, (_, column) => isSolid(column, row)),
)

export interface Shot {
  x: number
  y: number
  vx: number
  vy: number
}

/** Spread over the open rows, flying in four diagonals at `speed` px/s. */
export function startingShots(count: number, speed: number): Shot[] {
  return Array.from({ length: count }, (_, index) => ({
    x: 4 * TILE_PX + ((index * 37) % (40 * TILE_PX)),
    y: (6.5 + 4 * (index % 9)) * TILE_PX,
    vx: (index & 1 ? 0.8 : -0.8) * speed,
    vy: (index & 2 ? 0.6 : -0.6) * speed,
  }))
}

export function isInPlay({ x, y }: Shot): boolean {
  const [column, row] = [Math.floor(x / TILE_PX), Math.floor(y / TILE_PX)]
  const inside = Math.min(column, row) > MARGIN_TILES && Math.max(column, row) < SIDE_TILES - 1 - MARGIN_TILES
  return inside && !isSolid(column, row)
}

export interface Range {
  tick(): void
  shots(): Shot[]
}
