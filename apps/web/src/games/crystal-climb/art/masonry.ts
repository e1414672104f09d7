import { painting, type Box, type Brush, type Painting } from '../../painting.ts'
import { paintRoof, type Roof } from './facades.ts'

/** The side of a tile in the art. The scene scales it to the config's. */
export const ART_TILE_PX = 64

export const TILE: Box = [0, 0, ART_TILE_PX, ART_TILE_PX]

export const grey = (lightness: number) => `hsl(0 0% ${lightness}%)`

function block(brush: Brush, [left, top, width, height]: Box, lightness: number): void {
  brush.box(grey(lightness - 13), [left + 1, top + 1, width - 2, height - 2], 4)
  brush.box(grey(lightness + 9), [left + 1, top + 1, width - 2, height - 6], 4)
  brush.box(grey(lightness), [left + 1, top + 3, width - 2, height - 7], 4)
}

export const WALLS = [62, 67, 58].map((lightness) =>
  painting(TILE, (brush) => {
    brush.box(grey(34), TILE)
    block(brush, [0, 0, 64, 32], lightness)
    for (const left of [-32, 32]) block(brush, [left, 32, 64, 32], 62)
    if (lightness < 60) brush.line(grey(42), 1.5, 'M41 4l-4 8 5 5-3 8')
  }),
)

/** A floor has a bright slab on top, so that what can be stood on is plain at a glance. */
export const FLOORS = [62, 68, 57].map((lightness) =>
  painting(TILE, (brush) => {
    brush.box(grey(34), TILE)
    block(brush, [0, 15, 38, 25], lightness)
    block(brush, [38, 15, 26, 25], 126 - lightness)
    block(brush, [0, 40, 22, 24], 118 - lightness)
    block(brush, [22, 40, 42, 24], lightness - 6)
    brush.box('#0004', [0, 12, 64, 8])
    brush.box(grey(72), [0, 0, 64, 16])
    brush.box(grey(90), [0.5, 0, 63, 12], 2)
    brush.box(grey(100), [0, 0, 64, 3])
  }),
)

/** The outer walls are round: the moon lights one side, and the other is in shade. */
export const LIT_EDGE = painting(TILE, (brush) =>
  brush.box(brush.across(0, 64, ['#fff0dc70', '#fff0dc00', '#08041f30']), TILE),
)
export const DARK_EDGE = painting(TILE, (brush) =>
  brush.box(brush.across(0, 64, ['#08041f10', '#08041f50', '#08041fa0']), TILE),
)

export const COLUMN = painting([-10, 0, 20, 64], (brush) =>
  brush.box(brush.across(-10, 10, [grey(70), grey(56), grey(34)]), [-10, 0, 20, 64]),
)

// These four are for the left side of a tower, and are mirrored on the right.

function shingled(outline: string): Painting {
  return painting([-16, 16, 80, 52], (brush) =>
    brush.within(outline, () => {
      brush.box(brush.downward(20, 66, [grey(100), grey(72)]), [-16, 16, 80, 52])
      for (const row of [0, 1, 2])
        brush.line(grey(58), 1.5, `M${-16 - (row % 2) * 8} ${28 + row * 14}${'q8 14 16 0'.repeat(6)}`)
    }),
  )
}

export const SHINGLES = shingled('M0 22h64v44H0z')
export const EAVES = shingled('M-14 66Q16 56 30 22h34v44z')

function corbels(brush: Brush): void {
  for (const left of [6, 38])
    brush.box(brush.downward(0, 22, [grey(34), grey(62)]), [left, 0, 20, 22], [0, 0, 10, 10])
}

export const CORBELS = painting(TILE, corbels)
export const BRACKET = painting(TILE, (brush) => {
  for (const step of [0, 1, 2, 3]) block(brush, [step * 15, step * 16 - 1, 66 - step * 15, 18], 44 + step * 4)
})

const roofs = new Map<Roof, Painting>()

/** White, to be tinted. */
export function roofOf(roof: Roof): Painting {
  if (!roofs.has(roof))
    roofs.set(
      roof,
      painting([-110, -126, 220, 126], (brush) => paintRoof(brush, roof, '#fff'), 2),
    )
  return roofs.get(roof)!
}

export const LADDER = painting(TILE, (brush) => {
  for (let top = 0; top < 64; top += 16) {
    brush.box('#05031a55', [14, top + 5, 36, 5])
    brush.box('#a56a38', [14, top, 36, 6])
    brush.box('#e8b06c', [14, top, 36, 3])
  }
  for (const left of [10, 47]) {
    brush.box('#c98a4b', [left, 0, 7, 64])
    brush.box('#e8b06c', [left + 1, 0, 2, 64])
    for (let top = 3; top < 64; top += 16) brush.oval('#6d4023', left + 4, top, 1.2)
  }
})

/** The top of a ladder is a grating: it can be stood on. */
export const HATCH = painting([-4, 0, 72, 8], (brush) => {
  brush.box('#6d4023', [-4, 3, 72, 3], 1)
  for (let left = -2; left < 64; left += 12) {
    brush.box('#c98a4b', [left, 0, 8, 8], 2)
    brush.box('#f3c584', [left, 0, 8, 3], 1)
  }
})

export const SPIKES = painting([0, 32, 64, 32], (brush) => {
  for (const x of [19, 45, 32]) {
    const tip = x === 32 ? 34 : 40
    brush.line('#1a1230', 3, `M${x - 7} 62L${x} ${tip}L${x + 7} 62`)
    brush.shape('#f1f4ff', `M${x - 7} 62L${x} ${tip}L${x + 7} 62`)
    brush.shape('#9aa3c7', `M${x} 62V${tip}L${x + 7} 62`)
    brush.shape('#ff5470', `M${x - 3} ${tip + 9}L${x} ${tip}L${x + 3} ${tip + 9}`)
  }
  brush.box('#3a3454', [10, 60, 44, 6], 2)
})

function earth(brush: Brush): void {
  brush.box('#191630', TILE)
  brush.oval('#221e3e', 15, 40, 7, 4)
  brush.oval('#221e3e', 48, 54, 5, 3)
  brush.oval('#221e3e', 42, 22, 3, 2)
}

export const EARTH = painting(TILE, earth)

export const GRASS = painting([0, -8, 64, 72], (brush) => {
  earth(brush)
  brush.shape('#1f5157', 'M0 0h64v12q-8 9-16 0q-8 9-16 0q-8 9-16 0q-8 9-16 0z')
  brush.shape('#2f7a6c', 'M0 0h9l1-7 3 7 4-5v5h25l3-6 2 6h17v5H0z')
})

/** Each stands on its origin. */
export const SHRUBS = [
  'M0-150l26 50H14l26 46H22l24 42H6V0H-6v-12h-40l24-42h-18l26-46h-12z',
  'M-44 0a20 20 0 0 1 12-34a26 26 0 0 1 48-4a22 22 0 0 1 28 38z',
  'M0-96l20 36H10l22 48H5V0H-5v-12h-27l22-48h-10z',
].map((outline) =>
  painting([-52, -152, 104, 152], (brush) =>
    brush.shape(brush.across(-40, 40, ['#2f7a6c', '#1f5157', '#173848']), outline),
  ),
)
