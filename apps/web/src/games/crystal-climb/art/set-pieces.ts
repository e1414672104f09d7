import { INK, painting, scatter, type Box } from '../../painting.ts'

/** A ledge's origin is the middle of its top, and it is one tile long. */
const LEDGE: Box = [-40, -20, 80, 72]

/** A quarter of a portcullis. Its origin is the middle of its lower edge. */
export const GATE_BARS = painting([-24, -48, 48, 48], (brush) => {
  for (const [colour, width] of [
    [INK, 8],
    ['#8f98c0', 5],
    ['#d8def8', 1.5],
  ] as const)
    brush.line(colour, width, 'M-14-52V4M0-52V4M14-52V4M-19-36h38M-19-12h38')
  for (const x of [-14, 0, 14]) for (const y of [-36, -12]) brush.oval('#ffd24a', x, y, 2)
})
export const GATE_TEETH = painting([-24, -16, 48, 20], (brush) => {
  for (const x of [-14, 0, 14]) brush.inked('#d8def8', `M${x - 4}-14h8L${x} 0z`)
})
/** The groove that it slides in, one tile high. */
export const GATE_POST = painting([-34, -64, 68, 64], (brush) => {
  brush.box('#0d1030a0', [-24, -64, 48, 64])
  for (const left of [-34, 22])
    for (const top of [-64, -32])
      brush.box(brush.across(left, left + 12, ['#c8ac90', '#7a6058']), [left, top + 1, 12, 30], 2)
})

export const MUSHROOM = painting([-40, -50, 80, 54], (brush) => {
  const cap = 'M-33-17C-33-38-14-44 0-44s33 6 33 27q-33 8-66 0z'
  brush.inked('#fff1d6', 'M-9-18h18l4 18h-26z')
  brush.inked(brush.downward(-44, -12, ['#ff7a9c', '#e0285f']), cap)
  for (const [x, y, size] of [
    [-18, -28, 6],
    [2, -35, 7],
    [20, -25, 5],
    [0, -20, 3.5],
  ])
    brush.oval('#fff', x, y, size, size * 0.7)
  for (const x of [-4, 4]) brush.oval(INK, x, -7, 1.4, 2.2)
})

export const PLANK = painting(LEDGE, (brush) => {
  brush.line('#3f8a48', 2.5, 'M-32 8q16 22 32 2t32-2')
  for (let left = -32; left < 32; left += 16) {
    brush.box('#6d4023', [left, 0, 15, 13], 4)
    brush.box('#e8b06c', [left, 0, 15, 7], 3)
  }
  for (const x of [-18, 10]) brush.oval('#7fd05a', x, 17, 6, 3.5)
})

export const LIFT = painting([-36, -112, 72, 140], (brush) => {
  const cage = 'M-28 0v-70q0-26 28-32q28 6 28 32V0'
  brush.shape('#ffe2a828', cage)
  brush.line(INK, 7, cage)
  brush.line('#e0b040', 4, cage)
  brush.line('#c8983890', 2, 'M-28-28h56M-14 0v-28M0 0v-28M14 0v-28')
  brush.inked('#ffe28a', 'M-7-100a7 7 0 1 1 14 0z')
  brush.inked(brush.downward(0, 22, ['#fff0b0', '#e0a840', '#94601c']), 'M-31 1h62v11l-12 10h-38l-12-10z')
  brush.shape('#6d4023', 'M0 5l8 9H-8z')
})
/** One tile of its shaft, with the origin in the middle of the lower edge. */
export const SHAFT = painting([-36, -64, 72, 64], (brush) => {
  brush.box('#0d103080', [-32, -64, 64, 64])
  brush.line('#a07c3c50', 2, 'M-30-64 30 0M30-64-30 0')
  brush.line('#8a6a34', 4, 'M-32-68V4M32-68V4')
})
export const ROPE = painting([-2, 0, 4, 8], (brush) => brush.box('#e8d0a0', [-1.5, 0, 3, 8]))

export const WAVE = painting([0, -8, 64, 24], (brush) => {
  const crest = 'M-32 0q16 10 32 0t32 0t32 0t32 0'
  brush.shape(brush.downward(-6, 16, ['#a8f0ffd0', '#5fd0f000']), `${crest}V16H-32z`)
  brush.line('#e8fcff', 2.5, crest)
})
export const WATER = painting([0, 0, 8, 8], (brush) => brush.box('#2aa0e8', [0, 0, 8, 8]))

export const VENT = painting([-28, -18, 56, 24], (brush) => {
  brush.inked('#4a4258', 'M-25 3l7-15h36l7 15z')
  for (const x of [-13, -3, 7]) brush.box('#ff8a3d', [x, -9, 6, 8], 2)
  brush.inked('#9a90b0', 'M-20-15h40v3h-40z')
})
/** It stands on its origin, and is 128 high. */
export const JET = painting([-28, -134, 56, 136], (brush) => {
  const tongue = 'M-10 0C-26-30-25-56-14-84l4 14C-12-92-4-112 3-132C4-108 14-104 14-84l5-10C28-58 24-28 10 0z'
  for (const [size, colours] of [
    [1, ['#ff3c3c', '#ff8a3d']],
    [0.72, ['#ff9a2c', '#ffd24a']],
    [0.42, ['#fff0a0', '#fff']],
  ] as const)
    brush.at(0, 0, size, () => brush.shape(brush.downward(-130, 0, colours), tongue))
})

const SLAB = 'M-31 1h62l-1 16-8 6-5 13-12-5-9 9-9-13-12-2-6-10z'
export const CRUMBLING = painting(LEDGE, (brush) => {
  brush.inked(brush.downward(0, 40, ['#f0c898', '#a8704c']), SLAB)
  brush.box('#fff0d0', [-30, 1, 60, 4], 2)
  brush.line('#5a3428', 2, 'M-10 1l4 10-7 8 4 9M-6 11l12 5 4 10M17 1l-3 8 8 7')
})
/** What is gone, and will come back. */
export const GHOST_LEDGE = painting(LEDGE, (brush) => {
  brush.context.setLineDash([5, 7])
  brush.line('#fff', 2, 'M-28 2h56v14h-56z')
})

export const STARLIGHT = painting(LEDGE, (brush) => {
  brush.box(brush.downward(-20, 52, ['#7fc8ff00', '#7fc8ff80', '#7fc8ff38', '#7fc8ff00']), [-32, -20, 64, 72])
  brush.box(brush.downward(0, 18, ['#fff', '#9fdcff', '#7a8cff']), [-31, 0, 62, 18], 6)
  for (const [x, y, size] of [
    [0, 9, 1],
    [-19, 30, 0.5],
    [17, 38, 0.4],
  ])
    brush.at(x, y, size, () => brush.shape('#fffbd0', 'M0-13Q2-2 13 0Q2 2 0 13Q-2 2-13 0Q-2-2 0-13'))
})

/** A flying carpet, two tiles long. */
export const FERRY = painting([-76, -16, 152, 64], (brush) => {
  brush.oval(brush.downward(8, 46, ['#ffd0e880', '#ffd0e800']), 0, 16, 60, 30)
  for (const side of [-1, 1])
    brush.at(0, 0, side, () => brush.line('#ffd24a', 2.5, 'M63 2l9-3M63 8l10 1M62 14l8 6'))
  brush.inked('#8a3cd0', 'M-63 1H63v14q-16 9-32 2t-31 1t-32 1t-31-4z')
  brush.box('#ffd24a', [-63, 0, 126, 4], 2)
  for (let x = -50; x < 60; x += 20)
    brush.shape(x % 40 === -10 || x % 40 === 30 ? '#ffd24a' : '#5fe0d0', `M${x} 6l6 5-6 5-6-5z`)
})

export const BELT_STEP_PX = 4
/** A tile of belt that runs right, as it looks each time that it has gone one step further. */
export const BELTS = Array.from({ length: 32 / BELT_STEP_PX }, (_, step) =>
  painting([-32, -4, 64, 36], (brush) => {
    brush.box('#1d1a2c', [-32, -2, 64, 32])
    brush.box('#4a4664', [-32, -2, 64, 17])
    brush.box('#d8d4f0', [-32, -2, 64, 2.5])
    for (let x = -64 + step * BELT_STEP_PX; x < 48; x += 32)
      brush.shape('#ffd24a', `M${x} 2h10l7 6-7 6h-10l7-6z`)
    for (const x of [-16, 16]) {
      const turn = (step * BELT_STEP_PX * Math.PI) / 32
      brush.oval('#c8a458', x, 22, 7)
      brush.line(
        '#3d2c28',
        2,
        `M${x - 5 * Math.cos(turn)} ${22 - 5 * Math.sin(turn)}l${10 * Math.cos(turn)} ${10 * Math.sin(turn)}`,
      )
    }
  }),
)

export const ICE = painting(LEDGE, (brush) => {
  const icicles = [0, 1, 2, 3].map((at) => `l-5 0-3 ${10 + 18 * scatter(at)}-4 ${-10 - 18 * scatter(at)}h-4`)
  brush.shape(brush.downward(0, 46, ['#c8f8ff', '#5fd0f8', '#4aa8f0']), `M-32-2h64v24${icicles.join('')}z`)
  brush.shape('#ffffffa0', 'M-18 20l12-20h9L-9 20zM0 20 12 0h3L3 20z')
  brush.box('#fff', [-32, -2, 64, 3])
})
