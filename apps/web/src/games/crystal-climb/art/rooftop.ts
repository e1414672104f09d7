import { painting } from '../../painting.ts'
import { skyOf } from './sky.ts'

export const DAWN = skyOf(['#3a3a9c', '#d870ac', '#ffd090'])

/** The top of the last tower. The origin is the middle of its floor. */
export const TURRET = painting(
  [-150, -170, 300, 620],
  (brush) => {
    const stone = (left: number, width: number) =>
      brush.radial(left + width * 0.8, 20, width, ['#ffe0c8', '#b896c8', '#54448c'])
    brush.line('#3a2a55', 4, 'M-104 0V-160')
    brush.inked('#f2545b', 'M-102-158q22-8 34 2t32 2l-12 16 12 14q-20 8-32-2t-34-2z')
    for (let left = -126; left < 126; left += 54) brush.box('#7a62a8', [left, -30, 36, 34], 3)
    brush.box('#7a62a8', [-126, -12, 252, 14])
    brush.box(brush.downward(40, 450, ['#a888c0', '#3a3078']), [-104, 40, 208, 410])
    for (let row = 0; row < 17; row++) {
      const joints = [-78, -26, 26].map((x) => `M${x + (row % 2) * 26} ${52 + row * 24}v24`)
      brush.line('#2a1f5850', 2, `M-103 ${52 + row * 24}h206${joints.join('')}`)
    }
    brush.box('#1d123550', [-104, 40, 46, 410])
    brush.box('#ffd9a830', [74, 40, 30, 410])
    brush.glow('#ffc46b', 0, 130, 60)
    brush.inked('#ffe08a', 'M-15 160v-40a15 15 0 0 1 30 0v40z')
    for (let left = -116; left < 116; left += 42) brush.box('#6a549c', [left, 30, 22, 30], 8)
    brush.box(stone(-136, 272), [-136, 0, 272, 40], 5)
    brush.box('#fff0dc', [-136, 0, 272, 5], 2)
    brush.line('#2a1f5840', 2, 'M-82 6v33M-27 6v33M27 6v33M82 6v33')
  },
  1.5,
)

export const SUNBURST = painting([-128, -128, 256, 256], (brush) => {
  const light = brush.radial(0, 0, 128, ['#ffffffd0', '#ffffff50', '#ffffff00'])
  for (let ray = 0; ray < 14; ray++) {
    brush.context.rotate(Math.PI / 7)
    brush.shape(light, 'M0 0L128-13v26z')
  }
  brush.glow('#ffffff', 0, 0, 70)
})
