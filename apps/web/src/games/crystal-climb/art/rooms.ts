import { painting, type Painting } from '../../painting.ts'
import { grey } from './masonry.ts'

// What gives a storey its depth. Most are grey or black, to be tinted or laid over any wall.

const SHADE = '#08041f'

/** The floor runs back to the wall, so its top is seen a little from above. The origin is the tile's corner. */
export const FLOOR_TOP = painting([0, -20, 64, 20], (brush) => {
  brush.box(brush.downward(-20, 0, [grey(30), grey(62)]), [0, -20, 64, 20])
  brush.line('#0003', 1, 'M0-11h64M32 0v-11M0-11v-9')
})

/** The shade under a ceiling, in a hole in the floor, and beside a wall on the left. */
export const CEILING_SHADE = painting([0, 0, 64, 128], (brush) =>
  brush.box(
    brush.downward(
      0,
      128,
      ['c0', '50', '1c', '00'].map((alpha) => SHADE + alpha),
    ),
    [0, 0, 64, 128],
  ),
)
export const HOLE_SHADE = painting([0, -20, 64, 84], (brush) =>
  brush.box(
    brush.downward(
      -20,
      64,
      ['00', 'a0', 'c0', 'c0'].map((alpha) => SHADE + alpha),
    ),
    [0, -20, 64, 84],
  ),
)
export const WALL_SHADE = painting([0, 0, 160, 64], (brush) => {
  brush.box(
    brush.across(
      0,
      160,
      ['a0', '48', '18', '00'].map((alpha) => SHADE + alpha),
    ),
    [0, 0, 160, 64],
  )
  brush.box(`${SHADE}60`, [0, 0, 14, 64])
})

/** A pier against the back wall, from floor to ceiling: three tiles. Its origin is the middle of its foot. */
export const PIER = painting([-64, -192, 128, 192], (brush) => {
  brush.box(`${SHADE}40`, [-14, -192, 44, 180])
  brush.shape(grey(66), 'M-64-192H64Q16-186 14-136H-14Q-16-186-64-192')
  brush.box(brush.across(-15, 15, [grey(100), grey(86), grey(58)]), [-15, -140, 30, 126])
  brush.box(grey(96), [-20, -146, 40, 11], 3)
  brush.box(grey(84), [-20, -28, 40, 15], 2)
})

const PANE = 'M-36 52V-6q0-40 36-54q36 14 36 54V52z'

/** A bay of two tiles by three, whose window is a true hole: the sky is seen through it. The origin is its middle. */
export function bayOf(wall: readonly Painting[]): Painting {
  return painting([-64, -96, 128, 192], (brush) => {
    for (let at = 0; at < 6; at++)
      brush.context.drawImage(
        wall[at % wall.length]().source.resource,
        -64 + (at % 2) * 64,
        -96 + (at >> 1) * 64,
        64,
        64,
      )
    brush.line(`${SHADE}50`, 26, PANE)
    brush.line(grey(100), 20, PANE)
    brush.line(grey(52), 8, PANE)
    brush.context.globalCompositeOperation = 'destination-out'
    brush.shape('#000', PANE)
    brush.context.globalCompositeOperation = 'source-over'
    brush.line(grey(40), 4, 'M0 52V-10q-2-22-22-32M0-10q2-22 22-32M-36 14h72')
    brush.box(grey(100), [-50, 50, 100, 11], 3)
  })
}

/** The light that falls in through a bay, from the same origin. */
export const SHAFT_OF_LIGHT = painting([-72, -76, 220, 172], (brush) => {
  brush.context.globalAlpha = 0.35
  brush.glow('#ffffff', 0, -4, 72)
  brush.shape(
    brush.downward(-40, 96, ['#ffffff10', '#ffffff80', '#ffffff70', '#ffffff00']),
    'M-36 52V-6q0-40 36-54l22 14L126 96H0z',
  )
})

/** A balustrade, where a floor runs out under the open sky. */
export const RAILING = painting([0, -56, 64, 40], (brush) => {
  for (const x of [8, 24, 40, 56]) brush.shape(grey(62), `M${x - 3}-50h6q-2 10 3 20l-3 14h-6l-3-14q5-10 3-20`)
  brush.box(grey(78), [0, -56, 64, 7])
})

/** Under whatever stands on a floor. */
export const FOOT_SHADOW = painting([-24, -8, 48, 12], (brush) => brush.oval(`${SHADE}70`, 0, -3, 24, 5))
