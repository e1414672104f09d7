import type { Container, Rectangle } from 'pixi.js'
import { ART_TILE_PX } from '../art/masonry.ts'
import { WATER, WAVE } from '../art/set-pieces.ts'
import type { Moment } from '../climb.ts'
import type { Span } from '../outline.ts'
import { SpritePool } from './sprite-pool.ts'

/** Even before it rises it is seen, round the ankles. */
const WADING_PX = 10

/** The water fills the tower from wall to wall, in front of all that is in it. */
export function createWater(parent: Container, tileSizePx: number) {
  const sprites = new SpritePool(parent)
  return {
    draw({ view, ambientTicks }: Moment, outline: readonly Span[], shown: Rectangle): void {
      for (const { kind, y, row: bedRow } of view.setPieces) {
        if (kind !== 'water') continue
        const surfaceY = Math.max(0, Math.min(y, bedRow * tileSizePx - WADING_PX))
        const surfaceRow = Math.floor(surfaceY / tileSizePx)
        const firstRow = Math.max(surfaceRow, Math.floor(shown.top / tileSizePx))
        for (let row = firstRow; row < bedRow && row * tileSizePx < shown.bottom; row++) {
          const { first, end } = outline[row]
          const top = Math.max(surfaceY, row * tileSizePx)
          const band = sprites.take(WATER())
          band.position.set(first * tileSizePx, top)
          band.setSize((end - first) * tileSizePx, (row + 1) * tileSizePx - top)
          band.alpha = 0.5
          if (row !== surfaceRow) continue
          for (let column = first; column < end; column++) {
            const wave = sprites.take(WAVE())
            wave.position.set(column * tileSizePx, surfaceY)
            wave.scale.set(tileSizePx / ART_TILE_PX)
            wave.scale.y *= 0.9 + 0.4 * Math.sin(ambientTicks / 16)
            wave.alpha = 1
          }
        }
      }
      sprites.finish()
    },
  }
}
