import { createCamera } from '@orrery/pixi'
import type { Container, PointData, Size } from 'pixi.js'
import type { ClimbView } from '../climb.ts'

/** The most is for a window that is squeezed flat, which would otherwise show thousands. */
const TILES_ACROSS = { least: 10.02, most: 48 }
/** A taller screen shows more storeys, up to three, before it shows them larger. */
const TILES_DOWN = { least: 8, most: 12, screenPxEach: 58 }
/** How far the view may go past the map: over the walls, the roof and the ground. */
const MARGIN_TILES = { side: 1.9, top: 5.5, bottom: 0.5 }
const LOOK_AHEAD_TILES = 1
const LOOK_AHEAD_SECONDS = 0.7
const LOOK_UP_TILES = 0.9
/** More than a jump, so that jumping does not move the view. */
const FREE_RISE_TILES = 2

/** How much of each edge of the screen the touch controls take. */
export interface Insets {
  readonly left: number
  readonly right: number
  readonly bottom: number
}

/** Aims the camera: a little ahead of the player, and at the floor under them rather than at each jump. */
export function createTracking(world: Container, tileSizePx: number) {
  const camera = createCamera({ view: world, lagSeconds: 0.3 })
  const target = { x: 0, y: 0 }
  let footingY = 0
  let lookAhead = 0

  function aimAt({ x }: PointData): PointData {
    target.x = x + lookAhead * LOOK_AHEAD_TILES * tileSizePx
    target.y = footingY - LOOK_UP_TILES * tileSizePx
    return target
  }

  return {
    shake: (px: number) => camera.shake(px),
    frame({ map }: ClimbView, screen: Size, thumbs: Insets): void {
      const { least, most, screenPxEach } = TILES_DOWN
      const width = screen.width - thumbs.left - thumbs.right
      const clearHeight = screen.height - thumbs.bottom
      const { side, top, bottom } = MARGIN_TILES
      const tilesDown = Math.max(least, Math.min(most, clearHeight / screenPxEach))
      camera.frame({
        viewport: { x: thumbs.left, y: 0, width, height: clearHeight },
        atLeast: {
          width: TILES_ACROSS.least * tileSizePx,
          height: Math.min(tilesDown, (TILES_ACROSS.most * clearHeight) / width) * tileSizePx,
        },
        bounds: {
          x: -side * tileSizePx,
          y: -top * tileSizePx,
          width: (map[0].length + 2 * side) * tileSizePx,
          height: (top + map.length + bottom) * tileSizePx,
        },
      })
    },
    cut({ player }: ClimbView): void {
      footingY = player.y
      lookAhead = sideOf(player)
      camera.jumpTo(aimAt(player))
    },
    follow({ player }: ClimbView, drawnAt: PointData, seconds: number): void {
      if (player.onGround || player.climbing || drawnAt.y > footingY) footingY = drawnAt.y
      footingY = Math.min(footingY, drawnAt.y + FREE_RISE_TILES * tileSizePx)
      lookAhead += (sideOf(player) - lookAhead) * (1 - Math.exp(-seconds / LOOK_AHEAD_SECONDS))
      camera.follow(aimAt(drawnAt), seconds)
    },
  }
}

function sideOf({ facing }: ClimbView['player']): number {
  return facing === 'left' ? -1 : 1
}
