import type { Painting } from '../../painting.ts'
import type { Look } from '../art/looks.ts'
import * as masonry from '../art/masonry.ts'
import * as rooms from '../art/rooms.ts'
import type { Span } from '../outline.ts'

export const LAYERS = ['back', 'piers', 'shade', 'furnishings', 'light', 'front', 'trim'] as const
export type Layer = (typeof LAYERS)[number]

/** Puts a picture in a layer, with its origin at a place given in tiles. A `side` of -1 mirrors it. */
export type Lay = (
  layer: Layer,
  picture: Painting,
  column: number,
  row: number,
  tint?: string,
  side?: number,
) => void

/** A level, as far as it never changes. */
export interface Building {
  readonly map: readonly string[]
  readonly look: Look
  readonly outline: readonly Span[]
  /** The columns where there is no back wall, above a row. */
  readonly chasm: (Span & { readonly floorRow: number }) | undefined
  /** Whether a row is one of a generated tower's floors, so that an open cell in it is a hole. */
  isFloor(row: number): boolean
  /** Whether a set piece needs the wall of this cell bare. */
  isTaken(column: number, row: number): boolean
}

/** Along a storey come a pier, a bay of two columns, a pier and a furnishing, in this many columns. */
const PERIOD = 6
/** A little dim, so that none is taken for a pickup. */
const FURNISHING_TINT = '#c4c0d4'

/** Decides what stands in one cell: of the map, or of the walls, roofs and ground around it. */
export function planCell(building: Building, column: number, row: number, lay: Lay): void {
  const { map, look } = building
  const anyOf = (pictures: readonly Painting[]) => pictures[scramble(column, row) % pictures.length]

  if (row >= map.length) lay('front', masonry.EARTH, column, row)
  else if (!isBuilt(building, column, row)) planOutside(building, column, row, lay)
  else if (isSolid(map, column, row)) {
    const isFloor = !isSolid(map, column, row - 1)
    lay('front', anyOf(isFloor ? masonry.FLOORS : masonry.WALLS), column, row, look.stone)
    if (isFloor) lay('piers', rooms.FLOOR_TOP, column, row, look.stone)
    if (isFloor && look.floor) lay('front', look.floor, column, row)
    for (const side of [-1, 1])
      if (!isBuilt(building, column + side, row) && row < map.length - 1)
        lay('trim', side < 0 ? masonry.LIT_EDGE : masonry.DARK_EDGE, column, row)
  } else planRoom(building, column, row, lay, anyOf(look.wall))
}

/** Where the tower steps in there is a sloping roof, and where it juts out a bracket. */
function planOutside(building: Building, column: number, row: number, lay: Lay): void {
  const { map, look } = building
  if (row === map.length - 1) return lay('front', masonry.GRASS, column, row)
  if (row < -1) return
  const side = column < map[0].length / 2 ? 1 : -1
  const edge = column + Number(side < 0)
  if (row < map.length - 2 && isBuilt(building, column, row + 1)) {
    const isEaves = !isBuilt(building, column - side, row + 1)
    lay('front', isEaves ? masonry.EAVES : masonry.SHINGLES, edge, row, look.tiles, side)
  } else if (isBuilt(building, column, row - 1)) {
    const isAtWall = isBuilt(building, column + side, row)
    lay('front', isAtWall ? masonry.BRACKET : masonry.CORBELS, edge, row, look.stone, side)
  } else if (row === map.length - 2 && scramble(column, row) % 3 !== 0)
    lay('back', masonry.SHRUBS[scramble(row, column) % masonry.SHRUBS.length], column + 0.5, row + 1)
}

function planRoom(building: Building, column: number, row: number, lay: Lay, wall: Painting): void {
  const { map, look } = building
  const cell = map[row][column]
  if (cell === 'H') lay('front', masonry.LADDER, column, row)
  if (cell === 'H' && map[row - 1]?.[column] !== 'H') lay('trim', masonry.HATCH, column, row)
  if (cell === '^') lay('front', masonry.SPIKES, column, row)
  if (isInChasm(building, column, row)) {
    if (isSolid(map, column, row + 1)) lay('back', rooms.RAILING, column, row + 1, look.stone)
    return
  }

  const isInBay = [0, 1].some((left) =>
    [-1, 0, 1].some((down) => hasBay(building, column - left, row + down)),
  )
  if (!isInBay) lay('back', wall, column, row, look.back)
  if (hasBay(building, column, row)) {
    lay('back', look.bay, column + 1, row + 0.5, look.back)
    lay('light', rooms.SHAFT_OF_LIGHT, column + 1, row + 0.5, look.light)
  }
  const place = placeOf(building, column, row)
  if ((place === 2 || place === 5) && isBare(building, column, row))
    lay('piers', rooms.PIER, column + 0.5, row + 2, look.back)
  if (place === 3 && isBare(building, column, row) && isBare(building, column + 1, row)) {
    const furnishing = look.furnishings[(Math.floor(column / PERIOD) + (row >> 2)) % look.furnishings.length]
    lay('furnishings', furnishing, column + 1, row + 0.2, FURNISHING_TINT)
  }

  const isUnderCeiling = isSolid(map, column, row - 1)
  const isHole = building.isFloor(row)
  if (isHole) lay('shade', rooms.HOLE_SHADE, column, row)
  else if (isUnderCeiling || building.isFloor(row - 1)) lay('shade', rooms.CEILING_SHADE, column, row)
  if (isUnderCeiling && look.ceiling) lay('furnishings', look.ceiling, column, row)
  for (const side of [-1, 1]) {
    const isWall = [-1, 0, 1].every((down) => isSolid(map, column - side, row + down))
    if (isWall) lay('shade', rooms.WALL_SHADE, column + Number(side < 0), row, undefined, side)
    if (isInChasm(building, column - side, row))
      lay('piers', masonry.COLUMN, column + Number(side < 0), row, look.back)
  }
}

const placeOf = ({ map }: Building, column: number, row: number) =>
  (column + (((map.length - row) >> 2) % 2 === 0 ? 2 : 5)) % PERIOD

/** Whether this is the left middle cell of a bay. */
function hasBay(building: Building, column: number, row: number): boolean {
  return (
    placeOf(building, column, row) === 0 && isBare(building, column, row) && isBare(building, column + 1, row)
  )
}

/** Whether the cell is the middle one of three above a floor, which are open and hold nothing. */
function isBare(building: Building, column: number, row: number): boolean {
  const { map } = building
  const isOpen = (down: number) =>
    ['.', '^'].includes(map[row + down]?.[column]) && !building.isTaken(column, row + down)
  return (
    (building.isFloor(row + 2) || isSolid(map, column, row + 2)) &&
    [-1, 0, 1].every(isOpen) &&
    !isInChasm(building, column, row)
  )
}

function isInChasm({ chasm }: Building, column: number, row: number): boolean {
  return chasm !== undefined && column >= chasm.first && column < chasm.end && row < chasm.floorRow
}

/** The walls are one tile thick, and so is the ceiling of the top storey. */
function isBuilt({ outline }: Building, column: number, row: number): boolean {
  const span = outline[row === -1 ? 0 : row]
  return span !== undefined && column >= span.first - 1 && column <= span.end
}

function isSolid(map: readonly string[], column: number, row: number): boolean {
  return (map[row]?.[column] ?? '#') === '#'
}

/** Looks random, but is the same for a cell each time that it comes into view. */
function scramble(column: number, row: number): number {
  const mixed = Math.imul(column + 7, 0x9e3779b1) ^ Math.imul(row + 3, 0x85ebca6b)
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 20
}
