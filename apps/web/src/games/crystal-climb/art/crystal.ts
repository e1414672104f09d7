import { CRYSTAL_GREEN, PENDANT_GOLD } from './colours.ts'
import { PENDANT_PARTS } from './pendant.ts'
import { painting } from '../../painting.ts'

export const CRYSTAL_BALL = painting([-20, -22, 40, 42], (brush) => {
  brush.oval(brush.radial(-4, -9, 22, ['#dcfff4', CRYSTAL_GREEN, '#138a78']), 0, -4, 15)
  brush.line('#b9ffe9aa', 1.6, 'M-8 2c5 6 16 3 16-5c0-5-7-6-9-2')
  brush.line('#fff', 2.5, 'M-10-8q2-6 7-7')
  brush.shape('#c98f2c', 'M-8 9h16l5 9h-26z')
  brush.shape(PENDANT_GOLD, 'M-12 4q12 8 24 0l-3 7q-9 4-18 0zM-14 16h28v3h-28z')
})

export const PENDANT = painting([-26, -28, 52, 52], (brush) =>
  brush.at(-24, -26, 2, () => {
    for (const [path, colour, width] of PENDANT_PARTS) {
      if (width) brush.line(colour, width, path)
      else brush.shape(colour, path)
    }
  }),
)

function shot(colour: string, rim: string) {
  return painting([-24, -24, 48, 48], (brush) => {
    brush.glow(colour, 0, 0, 24)
    brush.oval(brush.radial(1, 0, 9, ['#fff', rim, colour]), 0, 0, 8)
  })
}

export const SHOT = shot(CRYSTAL_GREEN, '#b9ffe9')
export const PIERCING_SHOT = shot(PENDANT_GOLD, '#fff3c0')

/** These are white, to be tinted. */
export const HALO = painting([-32, -32, 64, 64], (brush) => brush.glow('#ffffff', 0, 0, 32))
export const PIXEL = painting([-2, -2, 4, 4], (brush) => brush.box('#fff', [-2, -2, 4, 4]))
export const RING = painting([-32, -32, 64, 64], (brush) =>
  brush.line('#fff', 3, 'M-29 0a29 29 0 0 0 58 0a29 29 0 0 0-58 0'),
)
export const PUFF = painting([-8, -8, 16, 16], (brush) =>
  brush.oval(brush.radial(0, 0, 8, ['#fff', '#fffd', '#fff0']), 0, 0, 8),
)
