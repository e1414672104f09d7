import { paintFoliage, paintOak, paintPine, paintRock } from '../../nature.ts'
import { mixed, scatter, type Brush } from '../../painting.ts'
import { across, fill } from '../../panorama.ts'
import { paintClouds, paintGrass, paintHills, paintTrails } from './landscape.ts'
import { pool, SIDES, sunbeam, type FilmSet, type Setting } from './set.ts'

function paintCottage(brush: Brush): void {
  brush.oval('#10202c50', 4, 1, 76, 8)
  brush.inked('#9a5a48', 'M26-116h14v36H26z')
  for (let puff = 0; puff < 4; puff++)
    brush.oval('#ffffff30', 35 + puff * puff * 2, -124 - puff * 10, 5 + puff * 2)
  brush.inked(brush.downward(-62, 0, ['#c9a88c', '#fff0d4', '#f3d9b4']), 'M-56 0V-62H56V0z')
  brush.line('#74503a', 3.5, 'M-54-2V-60M54-2V-60M-54-2H54')
  const roof = 'M-68-54l20-48H48l20 48z'
  brush.inked('#a8383c', roof)
  brush.within(roof, () => {
    for (let row = 4; row >= 0; row--)
      for (let x = (row % 2) * 7 - 70; x < 70; x += 14)
        brush.box(
          mixed('#f0785c', '#b8403c', 0.12 * row + 0.3 * scatter(x + row)),
          [x, row * 10 - 107, 13, 12],
          4,
        )
  })
  brush.inked('#8a5a36', 'M-12 0V-30a12 12 0 0 1 24 0V0z')
  brush.line('#5d3a26', 1, 'M-4-1V-40M4-1V-40')
  brush.oval('#ffd24a', 7, -17, 1.8)
  for (const x of [-34, 34]) {
    brush.glow('#ffc45c', x, -31, 36)
    brush.inked('#ffe08a', `M${x - 10}-41h20v20h-20z`)
    brush.line('#74503a', 2, `M${x}-41v20M${x - 10}-31h20`)
    paintFoliage(brush, x, -6, 0.42, '#4f9a48')
  }
}

function paintSunflower(brush: Brush): void {
  brush.line('#3f7a34', 2.5, 'M0 0V-34M0-12q8-2 9-8M0-8q-8-2-9-8')
  for (let petal = 0; petal < 10; petal++)
    brush.oval('#ffc93d', 8 * Math.cos(petal * 0.63), 8 * Math.sin(petal * 0.63) - 36, 3.6)
  brush.oval('#6d4023', 0, -36, 5.5)
}

function paintToadstool(brush: Brush): void {
  brush.box('#f7ead0', [-3, -10, 6, 10], 2)
  brush.shape('#e8484f', 'M-11-8a11 11 0 0 1 22 0z')
  for (const [x, y] of [
    [-5, -12],
    [1, -15],
    [6, -11],
  ])
    brush.oval('#fff', x, y, 1.6)
}

function paintReeds(brush: Brush): void {
  for (const [x, height] of [
    [-9, 30],
    [-2, 44],
    [6, 36],
    [12, 24],
  ]) {
    brush.line('#3f7a48', 1.8, `M${x / 2} 0Q${x / 2} -16 ${x} ${-height}`)
    brush.line('#74503a', 4.4, `M${x} ${-height}v-8`)
  }
}

/** Dark leaves close to the viewer, which give the picture its depth. */
function paintForeground({ brush, corner, front }: FilmSet, colour: string): void {
  for (const side of SIDES)
    for (let bush = 0; bush < 4; bush++)
      paintFoliage(brush, side * (corner + 44 + bush * 46), front + 28 - bush * 12, 1.2 + bush * 0.2, colour)
}

function paintWater(set: FilmSet, from: number, to: number): void {
  fill(set, from, to, ['#a8ecf0', '#3fb4dc', '#2a84c0'])
  across(set, 9, (x, at) => {
    const depth = scatter(at * at, 0.0755)
    set.brush.line('#ffffff70', 0.6 + depth, `M${x} ${from + 3 + (to - from - 6) * depth}h${6 + 14 * depth}`)
  })
}

const homestead: Setting = {
  rooms: '🏠🏚️🛖',
  depicts: '🌻🌳',
  motes: '#fff3b0',
  lampHeight: 38,
  paint(set) {
    const { brush, corner, top, bottom } = set
    fill(set, top, 1, ['#3d3a8c', '#b0639e', '#ff9d7a', '#ffe0a0'])
    brush.glow('#fff0b8', corner * 0.62, -58, 130)
    brush.oval('#fff6d8', corner * 0.62, -58, 19)
    paintClouds(set, '#ffd9d070')
    paintHills(set, -42, 11, '#b97f9c')
    paintHills(set, -20, 8, '#6f8478')
    across(set, 26, (x, at) => paintPine(brush, x, 2, 0.25 + 0.2 * scatter(at), '#47705c'))
    fill(set, 0, bottom, ['#a8c060', '#62a04c', '#27583c'])
    across(
      set,
      11,
      (x) => x < corner - 10 && brush.shape('#f3dcc0', `M${x} 6v-16l3-4 3 4V6zM${x} -6h11v3h-11z`),
    )
    paintGrass(set, '#4a8a44', ['#fff', '#ffb3d1'])
    for (const side of SIDES) paintOak(brush, side * (corner + 84), 16, 1.7, '#5a9a48')
    paintTrails(set, '#d9ac74')
    brush.at(-corner * 0.62, 14, 1, () => paintCottage(brush))
    for (const [at, size] of [0.8, 1, 0.7].entries())
      brush.at(corner * 0.52 + at * 17, 14, size, () => paintSunflower(brush))
    paintForeground(set, '#2c6040')
  },
}

const woods: Setting = {
  rooms: '🌲🌳⛺',
  depicts: '🌲🌳',
  motes: '#e8ff9a',
  paint(set) {
    const { brush, corner, top, bottom, front } = set
    fill(set, top, 1, ['#1f5a58', '#6fbf94', '#e0f5b0'])
    for (const [rank, colour] of ['#8fcca0', '#54a07c', '#2f7a58'].entries()) {
      across(set, 30 + rank * 9, (x, at) => {
        if (Math.abs(x) > 20 + rank * 14)
          paintPine(brush, x, 2, 0.9 + rank * 0.2 + 0.5 * scatter(at + rank), colour)
      })
    }
    fill(set, 0, bottom, ['#6fae58', '#3f8448', '#153c34'])
    brush.glow('#fffbd0', 0, -24, 80)
    across(
      set,
      36,
      (x, at) => Math.abs(x) > 40 && paintFoliage(brush, x, -2, 0.45 + 0.25 * scatter(at), '#3f8a4c'),
    )
    paintGrass(set, '#2f6e40', ['#c9b8ff', '#fff'])
    for (const side of SIDES) paintOak(brush, side * (corner + 96), 12, 2.6, '#2f7044')
    paintTrails(set, '#b8925f')
    pool(set, 0, front * 0.6, corner * 1.2, '#fff6b8')
    for (const x of [-150, -80, 10]) sunbeam(set, x, top, 110, '#fffbc0')
    across(set, 58, (x, at) => paintFoliage(brush, x, top + 14 * scatter(at), 1.5, '#1c5038'))
    paintForeground(set, '#1c5038')
    for (const side of SIDES)
      brush.at(side * (corner - 14), front + 4, 1 + side * 0.2, () => paintToadstool(brush))
  },
}

const riverbank: Setting = {
  rooms: '💧🌉⛲',
  depicts: '🌊🌾',
  motes: '#ffffff',
  paint(set) {
    const { brush, corner, top, bottom } = set
    const falls = corner * 0.66
    fill(set, top, -40, ['#2f6cc4', '#7fc8f0', '#e0f8f4'])
    paintClouds(set, '#ffffffb0')
    paintHills(set, -84, 17, '#8fb4dc')
    paintHills(set, -58, 7, '#5f9c98')
    across(set, 19, (x, at) => paintPine(brush, x, -42, 0.25 + 0.22 * scatter(at), '#3f8468'))
    paintWater(set, -44, 16)
    for (const side of SIDES) paintRock(brush, falls + side * 30, -36, -side * (3.4 + side * 0.5), '#8490b0')
    brush.box(brush.downward(-104, -30, ['#7fd4f0', '#e8ffff']), [falls - 16, -104, 32, 74], 7)
    brush.line('#ffffffa0', 1.6, `M${falls - 9}-98v34M${falls}-86v44M${falls + 9}-100v26m0 10v22`)
    for (let foam = 0; foam < 9; foam++)
      brush.oval('#ffffffd0', falls - 26 + foam * 6.5, -30 - 4 * scatter(foam), 7, 5)
    fill(set, 14, bottom, ['#8fcc68', '#54a454', '#235c44'])
    across(set, 22, (x, at) => brush.oval('#8fcc68', x, 16, 18, 3 + 4 * scatter(at)))
    across(set, 53, (x, at) => paintRock(brush, x + 20, 14, 0.3 + 0.35 * scatter(at), '#a0a8c0'))
    paintGrass(set, '#3f8e4c', ['#fff', '#9fd8ff'])
    for (const side of SIDES) paintOak(brush, side * (corner + 104), 22, 1.9, '#4fa058')
    paintTrails(set, '#e0c890')
    for (const x of [-0.72, 0.9, 1.15]) brush.at(x * corner, 22, 1, () => paintReeds(brush))
    paintForeground(set, '#27684a')
  },
}

const shore: Setting = {
  rooms: '🏖️🏝️🌴🌊🐠⛵⚓',
  depicts: '🌊',
  motes: '#ffffff',
  paint(set) {
    const { brush, top, bottom, colour } = set
    fill(set, top, -48, ['#2f6cc4', '#7fc8f0', '#fff3d0'])
    paintClouds(set, '#ffffffb0')
    paintWater(set, -50, 4)
    fill(set, 2, bottom, ['#f7e3b0', mixed(colour, '#e0b878', 0.6), mixed(colour, '#4a3028', 0.6)])
    across(set, 26, (x, at) => brush.oval('#f4ffff', x, 2, 20, 2 + 3 * scatter(at)))
    across(set, 47, (x, at) =>
      paintRock(brush, x, 24 + bottom * scatter(at), 0.2 + 0.3 * scatter(at, 0.3), '#b8a090'),
    )
    paintTrails(set, '#f3dca4')
  },
}

export const EXTERIORS = [homestead, woods, riverbank, shore]
