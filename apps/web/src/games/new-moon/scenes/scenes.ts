import { paintFoliage, paintOak, paintPine, paintRock } from '../../nature.ts'
import { scatter, type Brush } from '../../painting.ts'
import { across, fill } from '../../panorama.ts'
import { cottage, peaks, ridge, roomAt, strew, tuft, type Land, type Scene } from './land.ts'

/** The top of a round thing that the bag stands on. */
function drum({ brush, bag }: Land, side: string, top: string): void {
  brush.at(bag.x, bag.y - 3, 1, () => {
    brush.oval('#0b0a2460', 0, 20, 92, 15)
    brush.shape(side, 'M-74 0v14q-2 5-8 8q82 18 164 0q-6-3-8-8V0z')
    brush.oval(top, 0, 0, 74, 13)
    brush.line('#0b0a2430', 1.2, 'M-62 0a62 9 0 0 0 124 0M-50 14v9M-20 16v10M26 16v10M56 12v10')
  })
}

/** Dark growth in the lower corners, close to the viewer. */
function frame({ brush, reach, bottom }: Land, paint: (rank: number) => void): void {
  for (const side of [-1, 1])
    for (let rank = 2; rank >= 0; rank--)
      brush.at(side * (reach - 6 - rank * 26), bottom + 4 + rank * 5, -side, () => paint(rank))
}

function windmill(brush: Brush): void {
  brush.shape('#8a7cc0', 'M-13 2-8-44H8L13 2z')
  brush.shape('#70305c', 'M-11-43 0-57l11 14z')
  brush.box('#ffd66b', [-3, -20, 6, 9], 2)
  brush.at(0, -44, 1, () => {
    brush.context.rotate(0.5)
    for (let sail = 0; sail < 4; sail++) {
      brush.context.rotate(Math.PI / 2)
      brush.shape('#c8c0f0', 'M-1 0v-38h9v28H1V0z')
    }
  })
}

const meadow: Scene = {
  sky: ['#1b1a5c', '#4a3490', '#c8709c'],
  motes: '#e8ff9a',
  paint(land) {
    const { brush, clearings } = land
    ridge(land, -26, 12, '#54449a')
    across(
      land,
      17,
      (x, at) => scatter(at, 0.23) < 0.5 && paintFoliage(brush, x, -2, 0.2 + 0.14 * scatter(at), '#33407c'),
    )
    ridge(land, 4, 5, '#33508a')
    brush.at(clearings[0], 10, 1.1, () => windmill(brush))
    for (const [x, y, size] of [
      [-26, 10, 0.7],
      [26, 13, 0.75],
      [0, 20, 1],
    ])
      brush.at(clearings[1] + x, y, size, () => cottage(brush, '#8a7cc0', '#70305c'))
    ridge(land, 40, 6, '#2a6a74', 90)
    for (const side of [-1, 1]) paintOak(brush, side * Math.max(land.reach, 250), 60, 1.6, '#22566a')
    strew(land, 3.5, 56, (at) => {
      tuft(brush, at % 2 ? '#2c7a72' : '#1f5560')
      if (at % 4 > 0) return
      for (let petal = 0; petal < 5; petal++)
        brush.oval(
          at % 8 ? '#d8d0ff' : '#ffa8d0',
          2.6 * Math.cos(petal * 1.26),
          2.6 * Math.sin(petal * 1.26) - 16,
          1.9,
        )
      brush.oval('#ffd66b', 0, -16, 1.3)
    })
    drum(land, '#5a3c48', '#a87c68')
    frame(land, (rank) => paintFoliage(brush, 0, 0, 1.1 - rank * 0.25, '#143448'))
  },
}

const lake: Scene = {
  sky: ['#10205c', '#1c4c94', '#58b0c0'],
  motes: '#b8f4ff',
  paint(land) {
    const { brush, bottom, clearings, moonX, bag } = land
    peaks(land, 0, 74, '#2f5c9c', '#a8d0f0')
    across(land, 9, (x, at) => paintPine(brush, x, 2, 0.16 + 0.16 * scatter(at), '#17406c'))
    fill(land, 0, bottom, ['#3f90b4', '#1c4c8c', '#101c50'])
    strew(land, 5, 4, () => brush.line('#9fe0f030', 1, 'M-12 0h24'))
    for (let y = 4; y < bottom; y += 5) {
      const half = (8 + y * 0.3) * (0.4 + scatter(y))
      brush.line('#fff2c638', 1.6, `M${moonX - half + 14 * scatter(y, 0.3) - 7} ${y}h${2 * half}`)
    }
    brush.at(clearings[0], 26, 1, () => {
      brush.glow('#ffb84d', -20, -14, 34)
      brush.shape('#e4ecff', 'M2-10V-62Q24-40 27-10zM-2-10V-52Q-10-26-18-10z')
      brush.shape('#3a2848', 'M-28-8h58Q24 3 14 3h-30q-9-2-12-11')
      brush.oval('#ffd66b', -22, -13, 2.6, 3.4)
      brush.line('#e4ecff40', 1.5, 'M-16 8h34M-8 13h22M0 18h10')
    })
    brush.at(clearings[1], 12, 1, () => {
      paintRock(brush, 0, 4, 1.6, '#33507c')
      brush.glow('#ffd66b', 0, -66, 44)
      brush.shape('#dfe6ff', 'M-10-12-6-60H6l4 48z')
      brush.shape('#d0506c', 'M-9-24l1-11H8l1 11zM-7-46l1-8H6l1 8zM-8-70 0-80l8 10z')
      brush.box('#ffe9a0', [-5, -70, 10, 10])
    })
    strew(land, 31, 90, (at) => {
      brush.shape('#2a8078', 'M0 0l14-4a15 5 0 1 0 1 5z')
      if (at % 2) brush.shape('#ffb8dc', 'M-3 0q-9-2-9-8q4 0 6 3q0-6 3-9q3 3 3 9q2-3 6-3q0 6-9 8')
    })
    brush.at(bag.x, bag.y, 1, () => {
      for (const x of [-78, 70]) brush.box('#3a2848', [x, -22, 8, 52], 3)
      brush.shape('#4a3048', 'M-88 8h176v7H-88z')
      brush.shape('#9a7468', 'M-70-14H70L88 8H-88z')
      brush.line('#4a304880', 1.2, 'M-46-14-58 8M-23-14-29 8M0-14V8M23-14 29 8M46-14 58 8')
    })
    frame(land, (rank) => {
      for (const x of [-8, 2, 11]) {
        const height = 96 - rank * 26 - Math.abs(x) * 2
        brush.line('#0d2440', 2.2, `M${x / 2} 0Q${x / 2} -30 ${x} ${-height}`)
        brush.line('#2a1c38', 6, `M${x} ${-height}v-13`)
      }
    })
  },
}

function toadstool(brush: Brush, colour: string): void {
  brush.glow(colour, 0, -9, 22)
  brush.box('#d8e8f0', [-2, -9, 4, 9], 2)
  brush.shape(colour, 'M-9-7a9 9 0 0 1 18 0z')
  for (const x of [-4, 2]) brush.oval('#fff', x, -11 - x / 3, 1.2)
}

const forest: Scene = {
  sky: ['#0e2448', '#14506c', '#58b094'],
  motes: '#c8ff8a',
  paint(land) {
    const { brush, clearings, reach } = land
    for (const [rank, colour] of ['#2c7a80', '#1c5868'].entries())
      across(land, 19 + rank * 8, (x, at) =>
        paintPine(brush, x, 12, roomAt(land, x) * (0.5 + rank * 0.1 + 0.4 * scatter(at + rank)), colour),
      )
    ridge(land, 14, 4, '#1f5c5c')
    for (const side of [-1, 1])
      for (let rank = 0; rank < 2; rank++)
        paintPine(
          brush,
          side * (Math.max(reach, 200) + 10 - rank * 22),
          50 + rank * 26,
          2 - rank * 0.5,
          '#123c4c',
        )
    brush.at(clearings[0], 40, 1, () => {
      brush.glow('#ffb84d', 0, -14, 56)
      brush.shape('#c8704c', 'M-34 0-6-42h12L34 0z')
      brush.shape('#ffd66b', 'M-14 0 0-36 14 0z')
    })
    brush.at(clearings[1], 42, 1, () => {
      brush.glow('#ff8a3d', 0, -12, 66)
      brush.line('#4a2c30', 5, 'M-14 2l28-5M14 2l-28-5')
      brush.shape('#ff8a3d', 'M0-2c-16 0-15-15-7-22l3 4c0-7 1-12 5-16c1 9 11 13 11 24c0 6-5 10-12 10z')
      brush.shape('#ffe28a', 'M0-2c-8 0-8-9 0-18c8 9 8 18 0 18z')
    })
    strew(land, 5, 62, (at) =>
      at % 5 === 0
        ? toadstool(brush, at % 10 ? '#5fe0e8' : '#d890ff')
        : tuft(brush, at % 2 ? '#226860' : '#174850'),
    )
    drum(land, '#34506c', '#5a9888')
    frame(land, (rank) => {
      for (let frond = 0; frond < 4; frond++) {
        brush.context.rotate(frond === 0 ? -0.5 : 0.45)
        for (let leaf = 0; leaf < 9 - rank * 2; leaf++)
          brush.oval('#0c2c38', leaf * leaf * 0.16, -8 * leaf, 11 - leaf, 2.8)
      }
    })
  },
}

function cactus(brush: Brush, colour: string): void {
  brush.line(colour, 8, 'M0 0v-40')
  brush.line(colour, 5.5, 'M0-14h-7q-5 0-5-5v-9M0-20h7q5 0 5-5v-9')
}

function palm(brush: Brush): void {
  brush.line('#4a2450', 4, 'M0 0Q-2-30 8-54')
  brush.at(8, -54, 1, () => {
    for (let frond = 0; frond < 6; frond++) {
      brush.context.rotate(frond === 0 ? -3.4 : 0.72)
      brush.shape('#2c4c60', 'M0 0Q14-10 29 3Q14-1 0 0')
    }
  })
}

const desert: Scene = {
  sky: ['#241654', '#6a2878', '#f08868'],
  motes: '#ffd9a0',
  paint(land) {
    const { brush, clearings } = land
    ridge(land, -6, 6, '#a04c78', 90)
    for (const [x, size] of [
      [26, 0.6],
      [-8, 1],
    ])
      brush.at(clearings[0] + x, 8, size, () => {
        brush.shape('#e8987c', 'M-56 0 0-64 16 0z')
        brush.shape('#7a3468', 'M0-64 56 0H16z')
      })
    ridge(land, 14, 6, '#b05c78', 60)
    brush.oval('#58c8d8', clearings[1], 30, 34, 5)
    for (const [x, size] of [
      [-22, -0.8],
      [26, 0.7],
      [6, 1],
    ])
      brush.at(clearings[1] + x, 26, size, () => palm(brush))
    ridge(land, 56, 8, '#8a4470', 100)
    ridge(land, 140, 14, '#64305f', 120)
    strew(land, 9, 62, (at) => {
      if (at % 7 === 0) brush.at(0, 0, 0.6, () => cactus(brush, '#2c4c60'))
      else if (at % 5 === 0) paintRock(brush, 0, 0, 0.35, '#8a5078')
      else brush.line('#ffc8a024', 1, 'M-14 0q7-4 14 0t14 0')
    })
    drum(land, '#8a5064', '#e0a888')
    frame(land, (rank) =>
      rank === 0
        ? brush.at(10, 0, 2.1, () => cactus(brush, '#1c1c40'))
        : paintRock(brush, 0, -8, 1.3, '#3a2048'),
    )
  },
}

const summit: Scene = {
  sky: ['#0e1850', '#24388c', '#8890e0'],
  motes: '#ffffff',
  paint(land) {
    const { brush, clearings, top } = land
    across(land, 2, (x) => {
      const hem = Math.max(top * 0.5, -130) + 20 * Math.sin(x / 58) + 9 * Math.sin(x / 21) + 30
      const height = 60 + 22 * Math.sin(x / 9) * Math.sin(x / 31)
      brush.box(brush.downward(hem - height, hem, ['#b070ff00', '#5fd8e020', '#5fffc058', '#5fffc000']), [
        x,
        hem - height,
        2,
        height,
      ])
    })
    peaks(land, 14, 92, '#4a58a8', '#dfe8ff')
    for (const [y, colour] of [
      [10, '#9a9ce4'],
      [24, '#b4b8f0'],
    ] as const)
      across(land, 24, (x, at) => brush.oval(colour, x + y, y + 4, 24, 7 + 9 * scatter(at + y)))
    fill(land, 26, 60, ['#b4b8f0', '#b4b8f0'])
    ridge(land, 38, 6, '#7888d4', 80)
    brush.at(clearings[1], 46, 1, () => {
      brush.glow('#ffb84d', 0, -14, 50)
      brush.line('#c8a458', 6, 'M2-38l20-20')
      brush.box('#3c4080', [-22, -22, 44, 24])
      brush.shape('#e8eeff', 'M-25-21a25 25 0 0 1 50 0z')
      brush.box('#ffd66b', [-5, -14, 10, 16], [5, 5, 0, 0])
    })
    for (const [x, size] of [
      [-16, 0.55],
      [18, 0.45],
      [2, 0.7],
    ])
      paintPine(brush, clearings[0] + x, 52, size, '#3a5c94')
    ridge(land, 130, 12, '#4c58a8', 110)
    strew(land, 8, 66, (at) => {
      if (at % 6 > 0) return brush.oval('#e8eeff70', 0, 0, 0.9)
      brush.glow('#8fe3ff', 0, -8, 20)
      brush.shape('#7fb8f0', 'M-7 0-12-12l5-3L-3-5-4-18l4-5 4 5L3-5l5-8 4 3L7 0z')
      brush.shape('#d8f4ff', 'M-3 0-4-18l4-5V0z')
    })
    drum(land, '#5a78c8', '#d8e8ff')
    frame(land, (rank) => paintPine(brush, 0, 0, 1 - rank * 0.26, '#1c2c64'))
  },
}

const SCENES = [meadow, lake, forest, desert, summit]

/** The way to the moon leads from a meadow to a summit, and a longer game goes it again. */
export function sceneOf(level: number): Scene {
  return SCENES[(level - 1) % SCENES.length]
}
