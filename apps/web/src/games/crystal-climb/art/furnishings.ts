import { mixed, painting, type Box, type Painting } from '../../painting.ts'

export const BANNER = painting([-28, -36, 56, 104], (brush) => {
  brush.shape('#05031a44', 'M-16-30h38v96L3 52l-19 14z')
  brush.shape(brush.downward(-30, 60, ['#1c2660', '#2c3f8c']), 'M-19-32h38v92L0 46l-19 14z')
  brush.line('#7f86c4', 1.5, 'M-14-26v76L0 40l14 10v-76')
  brush.shape('#7f86c4', 'M0-8l8 14-8 14-8-14z')
  brush.line('#241c3c', 4, 'M-24-32h48')
})

export const TORCH = painting([-96, -96, 192, 192], (brush) => {
  brush.context.globalAlpha = 0.55
  brush.glow('#ff9a4d', 0, 0, 96)
  brush.context.globalAlpha = 1
  brush.shape('#6d4023', 'M-4 10h8l-2 28h-4z')
  brush.box('#241c3c', [-8, 8, 16, 7], 2)
  brush.box('#241c3c', [-5, 24, 10, 4], 2)
})

/** It stands on its origin, so that scaling makes it flicker. */
export const FLAME = painting([-12, -28, 24, 30], (brush) => {
  brush.shape('#ff8a3d', 'M0 0c-12 0-11-12-5-17l2 3c0-5 1-9 4-12c1 7 8 10 8 18c0 5-4 8-9 8z')
  brush.shape('#ffe28a', 'M0 0c-6 0-6-7 0-14c6 7 6 14 0 14z')
})

/** Room for a piece and its light. The ceiling is at -77, and the floor at 115. */
const NICHE: Box = [-80, -77, 160, 192]

const ring = (radius: number) =>
  `M${-radius} 0a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`

export const ARMS = painting(NICHE, (brush) => {
  brush.line('#a8a4bc', 4, 'M-32-32 28 28M32-32-28 28')
  brush.line('#b08a48', 4, 'M18 30l12-12M-18 30l-12-12M26 26l9 9M-26 26l-9 9')
  const shield = 'M-20-22h40C22 8 12 22 0 28C-12 22-22 8-20-22z'
  brush.line('#b08a48', 5, shield)
  brush.shape('#3c5a9c', shield)
  brush.within(shield, () => brush.shape('#a8404c', 'M0-22h22V0H0zM-22 0H0v30h-22z'))
})

export const LANTERN = painting(NICHE, (brush) => {
  brush.glow('#ffb45c', 0, 0, 76)
  brush.line('#241c3c', 2, 'M0-77v60')
  brush.shape(brush.radial(0, 2, 16, ['#fffbe0', '#ffc45c']), 'M-11-10h22l-3 24H-8z')
  brush.line('#241c3c', 2.5, 'M-11-10h22l-3 24H-8zM0-10v24')
  brush.shape('#241c3c', 'M-15-9 0-22 15-9z')
})

export const FLOWER_BASKET = painting(NICHE, (brush) => {
  brush.line('#94744c', 1.5, 'M0-77v40L-22 6M0-37 22 6')
  for (let at = 0; at < 14; at++)
    brush.oval(at % 2 ? '#3f8a48' : '#5fa850', 27 * Math.sin(at * 2.4), 2 + 9 * Math.cos(at * 1.7), 8, 6)
  brush.shape('#8a5a36', 'M-23 8h46q-3 22-23 22t-23-22')
  for (let at = 0; at < 8; at++)
    brush.oval(['#ff9ec9', '#fff0f4', '#c9a8ff'][at % 3], at * 7 - 25, -3 + 6 * Math.sin(at * 2.2), 4)
})

export const PORTRAIT = painting(NICHE, (brush) => {
  brush.box('#05031a66', [-28, -34, 62, 78], 3)
  brush.box(brush.downward(-38, 38, ['#e0b858', '#8a6020']), [-31, -38, 62, 76], 3)
  brush.box('#24384c', [-25, -32, 50, 64])
  brush.shape('#54408c', 'M-20 32q2-22 20-22t20 22z')
  brush.oval('#d8b090', 0, 0, 10)
  brush.shape('#d0ccdc', 'M-10 2q10 6 20 0Q8 18 0 26Q-8 18-10 2')
  brush.shape('#6a54ac', 'M-17-5l8-4L3-30 9-9l8 4z')
})

export const PORTHOLE = painting(NICHE, (brush) => {
  brush.glow('#5fd8ff', 0, 0, 76)
  brush.oval(brush.downward(-32, 32, ['#7fe0f0', '#1c64a8']), 0, 0, 32)
  for (const [x, y, size] of [
    [-6, -6, 1],
    [12, 13, -0.6],
  ])
    brush.at(x, y, size, () => brush.shape('#18508c', 'M12 0Q0-11-9-1l-7-5V6l7-5Q0 11 12 0'))
  brush.line('#4a3828', 10, ring(34))
  brush.line('#b08a48', 6, ring(34))
  brush.line('#ffffff80', 3, 'M-22-8q4-12 16-15')
})

export const SPOUT = painting(NICHE, (brush) => {
  brush.box(brush.downward(0, 115, ['#a8ecffa0', '#5fc0f030']), [-8, 0, 16, 115])
  brush.line('#ffffff50', 1.5, 'M-3 14v30m0 14v24M4 26v44m0 12v20')
  brush.line('#4a3828', 20, 'M0-77V-4')
  brush.line('#8a6a48', 12, 'M-2-77V-4')
  brush.box('#b08a48', [-15, -4, 30, 10], 3)
  brush.at(0, -36, 1, () => brush.line('#b8484c', 3, `${ring(13)}h26M0-13v26`))
})

export const FURNACE = painting(NICHE, (brush) => {
  const mouth = 'M-26 40V10a26 26 0 0 1 52 0v30z'
  brush.shape('#2c1c28', 'M-16-77h32v42l24 22v62h-80v-62l24-22z')
  brush.glow('#ff6a2c', 0, 22, 80)
  brush.shape(brush.downward(-16, 40, ['#8a1c1c', '#ff7a2c', '#ffe28a']), mouth)
  brush.line('#1c1220', 4, `${mouth}M-13-12v52M0-16v56M13-12v52`)
})

export function geode(colour: string): Painting {
  return painting(NICHE, (brush) => {
    const hollow = 'M-44 22l-4-30 18-26 32-10 30 12 15 28-5 26z'
    brush.line('#5a4c98', 6, hollow)
    brush.shape('#170f38', hollow)
    brush.context.globalAlpha = 0.7
    brush.glow(colour, 0, 0, 60)
    for (const [turn, length] of [
      [-0.9, 26],
      [0.8, 30],
      [-0.35, 40],
      [0.2, 50],
    ]) {
      brush.at(0, 20, 1, () => {
        brush.context.rotate(turn)
        brush.shape(mixed(colour, '#2a1860', 0.45), `M-5 0l-3 ${10 - length}L0 ${-length}l8 10L5 0z`)
        brush.shape(colour, `M-5 0l-3 ${10 - length}L0 ${-length}V0z`)
      })
    }
  })
}

/** It turns about its origin. */
export const GEAR = painting([-56, -56, 112, 112], (brush) => {
  brush.line('#a07c3c', 11, ring(40))
  for (let tooth = 0; tooth < 12; tooth++) {
    brush.context.rotate(Math.PI / 6)
    brush.shape('#a07c3c', 'M-7-43l2-11h10l2 11z')
    if (tooth % 2 === 0) brush.line('#84642c', 6, 'M0 0V-34')
  }
  brush.line('#c8a458', 2, ring(41))
  brush.oval('#c8a458', 0, 0, 11)
  brush.oval('#3d2c28', 0, 0, 5)
})

export const CLOCK = painting(NICHE, (brush) => {
  brush.glow('#ffe2a8', 0, 0, 70)
  brush.line('#a07c3c', 3, 'M0 30l6 44')
  brush.oval('#a07c3c', 6, 76, 8)
  brush.oval('#6d4a24', 0, 0, 37)
  brush.oval('#e0cca0', 0, 0, 32)
  brush.line('#3d2c28', 3, 'M-12-12 0 0l19-13')
  for (let hour = 0; hour < 12; hour++) {
    brush.context.rotate(Math.PI / 6)
    brush.line('#3d2c28', 2, 'M0-28v4')
  }
})

export const ROSE_WINDOW = painting(NICHE, (brush) => {
  brush.glow('#ffb8f0', 0, 0, 76)
  brush.oval('#d8c0c8', 0, 0, 42)
  brush.oval('#24143c', 0, 0, 38)
  for (let petal = 0; petal < 12; petal++) {
    brush.context.rotate(Math.PI / 6)
    brush.shape(['#5fb8f0', '#e870a8', '#9d8bff'][petal % 3], 'M0-9Q-13-30 0-36Q13-30 0-9')
  }
  brush.oval('#ffd66b', 0, 0, 8)
})

export const ORRERY = painting(NICHE, (brush) => {
  brush.line('#a07c3c', 2, 'M0-77V0')
  brush.glow('#ffd66b', 0, 0, 60)
  for (const [at, colour] of ['#7fb8ff', '#ff9d7a', '#c9a8ff'].entries()) {
    const radius = 26 + at * 16
    brush.line(
      '#c8a458',
      1.5,
      `M${-radius} 0a${radius} ${radius / 2.5} 0 0 0 ${2 * radius} 0a${radius} ${radius / 2.5} 0 0 0 ${-2 * radius} 0`,
    )
    brush.oval(colour, radius * Math.cos(at * 2.3 + 0.6), (radius / 2.5) * Math.sin(at * 2.3 + 0.6), 4 + at)
  }
  brush.oval('#fff0b8', 0, -2, 12)
})

const DOOR_OUTLINE = 'M-22 32V-10a22 22 0 0 1 44 0V32z'

export const DOORWAY = painting([-96, -96, 192, 128], (brush) => {
  brush.glow('#ffd98a', 0, 0, 96)
  brush.line('#2a2148', 18, DOOR_OUTLINE)
  brush.line('#ece3d2', 14, DOOR_OUTLINE)
  brush.line('#a79c92', 1.5, 'M-29 14h7m44 0h7M-29-6h7m44 0h7M-22-29l6 4m32 0l6-4')
  brush.shape('#ffd24a', 'M-7-44h14l-2 13H-5z')
  brush.shape(brush.downward(-32, 32, ['#ffd98a', '#fffbe8']), DOOR_OUTLINE)
})

/** From the doorway's middle to the hinge, which is the leaf's origin. */
export const HINGE_PX = -22

export const DOOR_LEAF = painting([-2, -34, 48, 68], (brush) =>
  brush.at(-HINGE_PX, 0, 1, () => {
    brush.shape(brush.downward(-32, 32, ['#c07a3e', '#8f522b']), DOOR_OUTLINE)
    brush.line('#6d3c1f', 1.5, 'M-11-28V32M0-31V32M11-28V32')
    brush.line('#3a2a35', 4, 'M-20-10h13M-20 19h13')
    brush.line('#fff0b8', 2, DOOR_OUTLINE)
    brush.oval('#ffd24a', 14, 5, 3.5)
  }),
)
