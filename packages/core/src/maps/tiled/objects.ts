import { cos, sin } from '../../index.js'
import type { LevelObject } from '../level.js'
import type { TiledObject } from './format.js'
import type { Library, ShownTile } from './library.js'

type Point = { readonly x: number; readonly y: number }

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point'] as const
const FLIPPED_X = 0x8000_0000
const FLIPPED_Y = 0x4000_0000
/** Keeps a quarter turn exact, although its cosine is not quite 0. */
const STEPS_PER_PX = 1e6

/** An object with all that it takes from its template and its tile. `origin` is that of its layer, in the level. */
export function objectOf(own: TiledObject, layer: string, origin: Point, library: Library): LevelObject {
  const template = own.template === undefined ? undefined : library.template(own.template)
  const base = template?.object
  const tile = own.gid ? library.tile(own.gid) : template?.tile
  const gid = own.gid || base?.gid || 0
  const shaped = SHAPES.some((shape) => own[shape]) ? own : (base ?? own)
  const corners = shaped.polygon ?? shaped.polyline
  const label = own.text ?? base?.text
  const width = own.width || base?.width || tile?.width || 0
  const height = own.height || base?.height || tile?.height || 0
  const box = corners ? boxAround(corners) : { width, height, centre: centreOf(width, height, tile) }
  const rotationDegrees = (own.rotation ?? base?.rotation ?? 0) + 0
  const centre = turned(box.centre, rotationDegrees)
  return {
    name: own.name || base?.name || '',
    type: own.type || own.class || base?.type || base?.class || tile?.type || '',
    x: origin.x + own.x + centre.x,
    y: origin.y + own.y + centre.y,
    width: box.width,
    height: box.height,
    properties: { ...tile?.properties, ...base?.properties, ...own.properties },
    id: own.id,
    layer,
    shape: SHAPES.find((shape) => shaped[shape]) ?? 'rectangle',
    rotationDegrees,
    ...(corners && {
      points: corners.map(({ x, y }) => ({ x: x - box.centre.x + 0, y: y - box.centre.y + 0 })),
    }),
    ...(label && { text: label.text }),
    ...(tile?.cell !== undefined && { cell: tile.cell }),
    ...((gid & FLIPPED_X) !== 0 && { flippedX: true }),
    ...((gid & FLIPPED_Y) !== 0 && { flippedY: true }),
  }
}

/** From the point that Tiled stores: the top left corner, or for a tile the one that its tileset names. */
function centreOf(width: number, height: number, tile: ShownTile | undefined): Point {
  if (tile === undefined) return { x: width / 2, y: height / 2 }
  const anchor = tile.alignment === 'unspecified' ? 'bottomleft' : tile.alignment
  const towards = (near: string, far: string) =>
    anchor.includes(near) ? 0.5 : anchor.includes(far) ? -0.5 : 0
  // The tileset's offset stretches with the tile, but does not flip with it.
  const stretched = (offset: number, size: number, ownSize: number) =>
    ownSize > 0 ? (offset * size) / ownSize : 0
  return {
    x: width * towards('left', 'right') + stretched(tile.offset.x, width, tile.width),
    y: height * towards('top', 'bottom') + stretched(tile.offset.y, height, tile.height),
  }
}

function boxAround(corners: readonly Point[]): { width: number; height: number; centre: Point } {
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
    const sorted = corners.map((corner) => corner[axis]).sort((a, b) => a - b)
    return [sorted[0], sorted[sorted.length - 1]]
  })
  return {
    width: right - left,
    height: bottom - top,
    centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
  }
}

function turned({ x, y }: Point, degrees: number): Point {
  if (degrees === 0) return { x, y }
  const angle = ((degrees % 360) * Math.PI) / 180
  const rounded = (px: number) => Math.round(px * STEPS_PER_PX) / STEPS_PER_PX
  return { x: rounded(x * cos(angle) - y * sin(angle)), y: rounded(x * sin(angle) + y * cos(angle)) }
}
