import { Body, Position, Solid, Velocity, type Part } from '../../../index.js'
import type { SetPieceKind } from '../kinds.js'
import type { Stretch } from '../level.js'
import { currentLevel, Rhythm, SetPiece, type ClimbWorld } from '../world.js'

/** A ferry is this long, or as long as its track. */
const FERRY_TILES = 2
/** A ledge is thin, so that it hides little of the storey below. */
const LEDGE_TILES = 1 / 4

/** The box that a set piece begins with, as shares of a tile, with its top measured from that of its first cell. */
interface Box {
  readonly top: number
  readonly width: number
  readonly height: number
}

export const ledge = () => Solid.with({ oneWay: 1 })

export function placeSetPiece(world: ClimbWorld<unknown>, stretch: Stretch): void {
  const { tileSizePx } = world.config
  const { kind, column, row, columns } = stretch
  const { top, width, height } = boxOf(world, stretch)
  const middle = kind === 'water' ? width / 2 : column + (kind === 'ferry' ? width : columns) / 2
  const place = { x: middle * tileSizePx, y: (row + top + height / 2) * tileSizePx }
  const size = { width: width * tileSizePx, height: height * tileSizePx }
  world.spawn(
    SetPiece.with({ ...stretch, ...size, on: true }),
    Position.with(place),
    ...partsOf(world, stretch, Body.with(size)),
  )
}

function boxOf(world: ClimbWorld<unknown>, { kind, column, row, columns, rows }: Stretch): Box {
  const { map, tiles } = currentLevel(world)
  let headroom = 1
  while (!tiles.isSolid(column, row - headroom)) headroom++
  const standing = (width: number, height: number) => ({ top: 1 - height, width, height })
  const boxes: { readonly [_ in SetPieceKind]?: Box } = {
    gate: standing(3 / 8, headroom),
    flame: standing(1 / 2, Math.min(headroom, 2)),
    spring: standing(1 / 2, 1 / 4),
    water: { top: 0, width: map[0].length, height: 0 },
    lift: { top: rows - 1, width: 1, height: LEDGE_TILES },
    ferry: { top: 0, width: Math.min(columns, FERRY_TILES), height: LEDGE_TILES },
  }
  return boxes[kind] ?? { top: 0, width: columns, height: LEDGE_TILES }
}

/** Ice and belts are the tops of solid tiles, and water is only a height, so these have no body. */
function partsOf({ config }: ClimbWorld<unknown>, { kind, column, row }: Stretch, body: Part): Part[] {
  switch (kind) {
    case 'gate':
    case 'flame':
    case 'starlight': {
      const { onTicks, offTicks } = config.setPieces[kind]
      // Neighbours are out of step, so that a floor has a beat to learn.
      const rhythm = Rhythm.with({ onTicks, offTicks, ticks: (37 * column + 53 * row) % onTicks })
      return kind === 'flame' ? [body, rhythm] : [body, rhythm, kind === 'gate' ? Solid : ledge()]
    }
    case 'lift':
    case 'ferry':
      return [body, ledge(), Velocity]
    case 'plank':
    case 'crumbling':
      return [body, ledge()]
    case 'spring':
      return [body]
    default:
      return []
  }
}
