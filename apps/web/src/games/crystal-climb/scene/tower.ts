import { Container, Sprite, type PointData, type RectangleLike } from 'pixi.js'
import { FLAME, GEAR, TORCH } from '../art/furnishings.ts'
import { lookOf } from '../art/looks.ts'
import { ART_TILE_PX, roofOf } from '../art/masonry.ts'
import type { ClimbHost, ClimbView, Moment } from '../climb.ts'
import { outlineOf } from '../outline.ts'
import { SpritePool } from './sprite-pool.ts'
import { LAYERS, planCell, type Building, type Lay } from './tower-plan.ts'

/** A picture reaches this far from its own cell. */
const OVERHANG_TILES = 3
const FLAME_DROP_PX = 9
const ROOF = { artWidth: 200, heightScale: 2.1 }

/** The masonry. Only the cells in view have sprites, so neither a huge map nor a change of level costs more. */
export function createTower(parent: Container, { tileSizePx, maps, towers }: ClimbHost['match']['config']) {
  const scaled = () => parent.addChild(new Container({ scale: tileSizePx / ART_TILE_PX }))
  const [rear, behindMasonry, fore] = [scaled(), parent.addChild(new Container()), scaled()]
  const pools = LAYERS.map((layer) => new SpritePool(layer === 'front' || layer === 'trim' ? fore : rear))
  const flames = new SpritePool(rear)
  const roof = fore.addChild(new Sprite())
  const torches: PointData[] = []
  const gears: Sprite[] = []
  let building: (Building & { level: number }) | undefined
  let laidOut = ''
  pools[LAYERS.indexOf('light')].view.blendMode = 'add'

  const lay: Lay = (layer, picture, column, row, tint = '#fff', side = 1) => {
    const sprite = pools[LAYERS.indexOf(layer)].take(picture())
    sprite.position.set(column * ART_TILE_PX, row * ART_TILE_PX)
    sprite.tint = tint
    sprite.rotation = 0
    sprite.scale.x = side
    if (picture === GEAR) gears.push(sprite)
    if (picture === TORCH) torches.push({ x: sprite.x, y: sprite.y + FLAME_DROP_PX })
  }

  /** A drawn map stands in a plain hall, since its rock may be of any thickness. */
  function survey({ level, map, setPieces, doors }: ClimbView) {
    const ferry = maps ? undefined : setPieces.findLast(({ kind }) => kind === 'ferry')
    const standing = setPieces.filter(({ kind }) => kind === 'gate' || kind === 'lift' || kind === 'flame')
    const taken = new Set([
      ...standing.flatMap(({ column, row, rows }) =>
        Array.from({ length: rows + 1 }, (_, at) => `${column} ${row + at - 1}`),
      ),
      ...doors.map(({ x, y }) => `${Math.floor(x / tileSizePx)} ${Math.floor(y / tileSizePx)}`),
    ])
    return {
      level,
      map,
      look: lookOf(level),
      outline: maps ? map.map(({ length }) => ({ first: 0, end: length })) : outlineOf(map),
      chasm: ferry && { first: ferry.column, end: ferry.column + ferry.columns, floorRow: ferry.row },
      isFloor: (row: number) => !maps && (row + 1) % towers.floorSpacingTiles === 0,
      isTaken: (column: number, row: number) => taken.has(`${column} ${row}`),
    }
  }

  function crown({ look, outline: [{ first, end }] }: Building): void {
    roof.texture = roofOf(look.roof)()
    roof.anchor.copyFrom(roof.texture.defaultAnchor!)
    roof.tint = look.tiles
    roof.position.set(((first + end) / 2) * ART_TILE_PX, -ART_TILE_PX)
    roof.scale.set(((end - first + 2) * ART_TILE_PX) / ROOF.artWidth, ROOF.heightScale)
  }

  function layOut(current: Building & { level: number }, shown: RectangleLike): void {
    const left = Math.floor(shown.x / tileSizePx) - OVERHANG_TILES
    const top = Math.floor(shown.y / tileSizePx) - OVERHANG_TILES
    const right = left + Math.ceil(shown.width / tileSizePx) + 2 * OVERHANG_TILES
    const bottom = top + Math.ceil(shown.height / tileSizePx) + 2 * OVERHANG_TILES
    const wanted = `${current.level} ${left} ${top} ${right} ${bottom}`
    if (wanted === laidOut) return
    laidOut = wanted
    torches.length = gears.length = 0
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) planCell(current, column, row, lay)
    }
    for (const pool of pools) pool.finish()
  }

  return {
    /** For what stands in a room, but slides away behind its floor or ceiling. */
    behindMasonry,
    /** `shown` is the part of the world that is on the screen. */
    draw({ view, ambientTicks }: Moment, shown: RectangleLike): Building {
      if (building?.level !== view.level) crown((building = survey(view)))
      layOut(building, shown)
      for (const { x, y } of torches) {
        const flame = flames.take(FLAME())
        const phase = ambientTicks / 5 + x + y
        flame.position.set(x, y)
        flame.scale.set(1 + 0.06 * Math.sin(phase * 1.3), 1 + 0.12 * Math.sin(phase))
        flame.skew.x = 0.1 * Math.sin(phase * 0.7)
      }
      flames.finish()
      for (const gear of gears) gear.rotation = ambientTicks / 90
      return building
    },
  }
}
