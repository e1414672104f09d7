import { painting, scatter, type Brush, type Painting } from '../../painting.ts'
import { grey, TILE } from './masonry.ts'

/** Four tiles of one pattern, in grey to be tinted. What touches a tile's edge must not depend on `variant`. */
function tiles(ground: number, paint: (brush: Brush, variant: number) => void): Painting[] {
  return [0, 1, 2, 3].map((variant) =>
    painting(TILE, (brush) => {
      brush.box(grey(ground), TILE)
      paint(brush, variant)
      // A wash, so that the pattern never competes with what moves.
      brush.box('hsl(0 0% 74% / 55%)', TILE)
    }),
  )
}

const tone = (at: number) => grey(74 + 14 * scatter(at))

export const BRICKS = tiles(66, (brush, variant) => {
  for (const top of [0, 32]) {
    for (const [left, down] of [
      [1, 1],
      [33, 1],
      [17, 17],
    ])
      brush.box(tone(variant * 5 + left + top), [left, top + down, 30, 14], 2)
    for (const left of [-15, 49]) brush.box(grey(79), [left, top + 17, 30, 14], 2)
  }
})

export const TRELLIS = tiles(72, (brush, variant) => {
  for (let leaf = 0; leaf < 9; leaf++)
    brush.oval(
      grey(56 + 12 * (leaf % 3)),
      9 + 46 * scatter(leaf + variant * 9),
      7 + 50 * scatter(leaf + variant, 0.755),
      8,
      6,
    )
  brush.line(grey(92), 3, 'M-8 24 40 72M24-8 72 40M40-8-8 40M72 24 24 72')
})

export const BOOKSHELVES = tiles(42, (brush, variant) => {
  for (const top of [0, 32]) {
    for (let book = 0; book < 8; book++) {
      const at = variant * 19 + book * 3 + top
      const height = 17 + 9 * scatter(at, 0.41)
      brush.box(
        `hsl(${[5, 130, 215, 40][at % 4]} 42% ${58 + 14 * scatter(at)}%)`,
        [4 + book * 7.2, top + 28 - height, 6.4, height],
        1,
      )
      brush.box('#fff5', [5 + book * 7.2, top + 32 - height, 4.4, 1.5])
    }
    brush.box(grey(84), [0, top + 28, 64, 4])
  }
  brush.box(grey(76), [0, 0, 3, 64])
})

export const GLAZED_TILES = tiles(62, (brush, variant) => {
  for (let at = 0; at < 16; at++) {
    const [left, top] = [(at % 4) * 16, Math.floor(at / 4) * 16]
    brush.box(tone(at * at + variant * 7), [left + 0.7, top + 0.7, 14.6, 14.6], 2)
    brush.line('#fff3', 1.2, `M${left + 3} ${top + 7}v-4h4`)
  }
})

export const ROCK = tiles(78, (brush, variant) => {
  brush.line(
    grey(58),
    2,
    `M0 20l18 6L${30 + variant * 3} 14 40 0M18 26l4 20L0 52M22 46l18 18M${30 + variant * 3} 14l14 22L64 20M${44 + variant * 3} 36L22 46M64 52l${variant * 3 - 20}-16`,
  )
  brush.shape('#ffffff1c', `M19 27L${30 + variant * 3} 16l13 20L23 44z`)
})

export const PLATES = tiles(58, (brush, variant) => {
  brush.box(brush.downward(0, 64, [tone(variant), grey(72)]), [1, 1, 62, 62], 3)
  for (const x of [7, 57]) for (const y of [7, 57]) brush.oval(grey(98), x, y, 2)
  if (variant === 0) brush.line(grey(56), 3, 'M20 24h24M20 32h24M20 40h24')
})

export const ICE_BLOCKS = tiles(92, (brush, variant) => {
  for (const [left, top] of [
    [0, 0],
    [-32, 32],
    [32, 32],
  ])
    brush.box(brush.downward(top, top + 32, [grey(84), grey(72)]), [left + 1, top + 1, 62, 30], 5)
  brush.line('#fff6', 2, `M${12 + variant * 8} 24l12-16m-3 16 6-8`)
})

export const ARCADE = tiles(80, (brush) => {
  brush.box(grey(70), [14, 0, 36, 64])
  brush.line(grey(92), 2, 'M4 0v64M60 0v64M10 0v64M54 0v64')
  brush.shape(grey(78), 'M32 14l10 18-10 18-10-18z')
})

export const STAR_CHART = tiles(58, (brush, variant) => {
  const stars = [0, 1, 2].map((at) => [
    8 + 48 * scatter(at + variant * 3),
    8 + 48 * scatter(at + variant * 5, 0.29),
  ])
  if (variant < 2) brush.line(grey(80), 1, `M${stars.flat().join(' ')}`)
  for (const [x, y] of stars) brush.oval('#fff', x, y, 2)
  brush.line(grey(64), 1, 'M0 0h64M0 0v64')
})
