import { mixed, polygon, scatter } from '../../painting.ts'
import { fill } from '../../panorama.ts'
import type { Exit } from '../types.ts'
import { pool, SIDES, type FilmSet, type Setting } from './set.ts'

const DARK = '#120a24'
const COURSE = 19
/** How steeply the foot of a side wall comes towards the viewer. */
const SLOPE = 0.8
const DOORWAY = 'M-25 0V-50a25 25 0 0 1 50 0V0z'

/** Where a point of the back wall is seen when it is brought `nearness` times closer. */
function project({ corner }: FilmSet, x: number, y: number, nearness: number) {
  const eye = -SLOPE * corner
  return { x: x * nearness, y: eye + (y - eye) * nearness }
}

/** A stone room in perspective: three walls and a paved floor. */
export function paintChamber(set: FilmSet, wall: string, floors: readonly [string, string]): void {
  const { brush, corner, top, bottom } = set
  fill(set, top, bottom, [mixed(wall, DARK, 0.62), mixed(floors[0], DARK, 0.55)])
  for (let row = 1; (1 - row) * COURSE > top; row++) {
    const y = -row * COURSE
    brush.within(`M${-corner} 0V${top}H${corner}V0z`, () => {
      for (let x = (row % 2) * 20 - 40 * Math.ceil(corner / 40 + 1); x < corner; x += 40) {
        const stone = mixed(wall, DARK, 0.1 + 0.2 * scatter(row * 7 + x, 0.377))
        brush.box(mixed(stone, '#ffffff', 0.13), [x + 0.7, y + 0.7, 38.6, COURSE - 3], 3)
        brush.box(stone, [x + 0.7, y + 2.2, 38.6, COURSE - 2.9], 3)
      }
    })
    for (const side of SIDES) paintSideCourse(set, side * corner, row, wall)
  }
  paintPaving(set, floors)
  fill(set, top, -20, [`${DARK}e0`, `${DARK}50`, `${DARK}00`])
  for (const side of SIDES) {
    const [foot, near] = [1, 6].map((nearness) => project(set, side * corner, 0, nearness))
    for (const width of [3, 9, 20])
      brush.line(`${DARK}24`, width, `M0 0H${foot.x}V${top}M${foot.x} 0L${near.x} ${near.y}`)
  }
  pool(set, 0, set.front * 0.62, corner * 1.5, mixed(floors[0], '#fff3d0', 0.7))
}

function paintSideCourse(set: FilmSet, x: number, row: number, wall: string): void {
  const [high, low] = [-row * COURSE + 0.7, (1 - row) * COURSE - 0.7]
  const stretch = 1 + 22 / set.corner
  for (let near = stretch ** (-(row % 2) / 2); near * set.corner < set.reach; near *= stretch) {
    const [from, to] = [Math.max(1, near) * 1.005, near * stretch]
    set.brush.shape(
      mixed(wall, DARK, 0.36 + 0.16 * scatter(row * 5 + near * 40, 0.377)),
      polygon(
        project(set, x, high, from),
        project(set, x, high, to),
        project(set, x, low, to),
        project(set, x, low, from),
      ),
    )
  }
}

function paintPaving(set: FilmSet, floors: readonly [string, string]): void {
  const count = 2 * Math.round(set.corner / 36) + 1
  const width = (2 * set.corner) / count
  const stretch = 1 + 17 / set.corner
  for (let row = 0; project(set, 0, 0, stretch ** row).y < set.bottom; row++) {
    const [far, near] = [stretch ** row * 1.006, stretch ** (row + 1)]
    for (let column = 0; column < count; column++) {
      const [left, right] = [column * width - set.corner + 0.5, (column + 1) * width - set.corner - 0.5]
      set.brush.shape(
        mixed(floors[(row + column) % 2], DARK, 0.08 + 0.14 * scatter(row * 11 + column * 3, 0.377)),
        polygon(
          project(set, left, 0, far),
          project(set, right, 0, far),
          project(set, right, 0, near),
          project(set, left, 0, near),
        ),
      )
    }
  }
}

/** Arches in the walls, and a stair down in the floor for the way south. Light spills from those that are not dark. */
export function paintArches(set: FilmSet, stone: string, light: string): void {
  const { brush, corner } = set
  for (const exit of set.exits) {
    if (exit.direction === 'south') {
      paintStair(set, exit, stone, light)
      continue
    }
    const side = { west: -1, north: 0, east: 1 }[exit.direction]
    const [x, y] = [side * (corner + 26), Math.abs(side) * 26 * SLOPE]
    if (!exit.dark) pool(set, x - side * 22, y + 12, 70, light)
    brush.at(x, y, 1, () => {
      if (side !== 0) brush.context.transform(0.66, side * 0.66 * SLOPE, 0, 1.08, 0, 0)
      brush.within('M-50 1V-99H50V1z', () => {
        brush.line(`${DARK}90`, 21, DOORWAY)
        brush.line(stone, 16, DOORWAY)
      })
      brush.line(`${DARK}70`, 1.2, 'M-33-17h66M-33-34h66M-33-51h66M-29-66l58 0M-14-80 0-50 14-80')
      brush.shape(
        exit.dark
          ? '#07040d'
          : brush.downward(-75, 0, [DARK, mixed(DARK, light, 0.3), mixed(DARK, light, 0.8)]),
        DOORWAY,
      )
      brush.within(DOORWAY, () => brush.line(`${DARK}80`, 9, 'M-25 0V-50a25 25 0 0 1 50 0V0'))
    })
  }
}

export function paintStair({ brush, front }: FilmSet, exit: Exit, stone: string, light: string): void {
  const well = 'M-34-20h68l9 42h-86z'
  brush.at(0, front, 1, () => {
    brush.line(`${DARK}90`, 13, well)
    brush.line(stone, 9, well)
    brush.shape('#07040d', well)
    brush.within(well, () => {
      for (let step = 0; step < 4; step++) {
        const tread = exit.dark
          ? mixed(stone, '#07040d', Math.min(1, 0.6 + step * 0.17))
          : mixed(mixed(stone, DARK, 0.35), light, step * 0.2)
        brush.box(brush.downward(step * 11 - 20, step * 11 - 9, [mixed(tread, DARK, 0.55), tread, tread]), [
          -44,
          step * 11 - 20,
          88,
          11,
        ])
      }
      brush.shape(`${DARK}b0`, 'M-34-20l9 42h-18zM34-20l-9 42h18z')
    })
  })
}

export function paintColumn({ brush, top }: FilmSet, x: number, y: number, stone: string): void {
  const tones = [0.5, 0.12, 0, 0.22, 0.55].map((depth) => mixed(stone, DARK, depth))
  brush.oval(`${DARK}60`, x, y, 21, 6)
  tones.forEach((tone, at) =>
    brush.box(brush.downward(top, y, [mixed(tone, DARK, 0.8), tone, tone]), [
      x - 11 + at * 4.4,
      top,
      4.6,
      y - top,
    ]),
  )
  brush.box(tones[1], [x - 13, y - 15, 26, 7], 3)
  brush.box(tones[3], [x - 16, y - 9, 32, 10], 2)
}

/** It runs from the back wall to the viewer. */
export function paintCarpet(set: FilmSet, colour: string): void {
  const strip = (half: number) =>
    polygon(
      project(set, -half, 0, 1),
      project(set, half, 0, 1),
      project(set, half, 0, 9),
      project(set, -half, 0, 9),
    )
  set.brush.shape(mixed(colour, DARK, 0.3), strip(29))
  set.brush.shape('#e9b84f', strip(26))
  set.brush.shape(set.brush.downward(0, set.front, [mixed(colour, DARK, 0.35), colour]), strip(24))
}

/** For a room whose emoji no setting stands for. It is built in the room's own colour. */
export const hall: Setting = {
  rooms: '',
  motes: '#fff3d0',
  paint(set) {
    const shade = (depth: number) => mixed(set.colour, '#2a1840', depth)
    paintChamber(set, shade(0.25), [shade(0.1), shade(0.25)])
    for (const side of SIDES) paintColumn(set, side * set.corner, 8, set.colour)
    paintArches(set, set.colour, '#ffe2a8')
  },
}
