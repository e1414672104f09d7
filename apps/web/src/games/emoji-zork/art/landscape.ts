import { mixed, scatter, type Brush } from '../../painting.ts'
import { across } from '../../panorama.ts'
import { paintStair } from './chamber.ts'
import type { FilmSet } from './set.ts'

const SHADE = '#10202c'

export function paintHills({ brush, reach }: FilmSet, y: number, height: number, colour: string): void {
  let ridge = `M${-reach} 2`
  for (let x = -reach; x < reach + 8; x += 8)
    ridge += `L${x} ${y - height * (Math.sin(x / 61 + y) + 0.45 * Math.sin(x / 27 + 2 * y))}`
  brush.shape(colour, `${ridge}V2z`)
}

export function paintClouds(set: FilmSet, colour: string): void {
  across(set, 130, (x, at) =>
    set.brush.at(x + 60, -90 + (set.top + 100) * scatter(at), 0.5 + 0.4 * scatter(at, 0.3), () =>
      set.brush.shape(
        colour,
        'M-50 0a11 11 0 0 1 10-16a19 19 0 0 1 34-9a16 16 0 0 1 28 7a13 13 0 0 1 22 18z',
      ),
    ),
  )
}

export function paintGrass(set: FilmSet, colour: string, flowers: readonly string[]): void {
  across(set, 5, (x, at) => {
    const y = 8 + set.bottom * scatter(at * at, 0.0755)
    set.brush.at(x, y, 0.5 + y / 190, () => {
      set.brush.shape(colour, 'M-4 0l-3-8 5 5 2-9 2 9 5-5-3 8z')
      if (at % 4 !== 0) return
      for (let petal = 0; petal < 5; petal++)
        set.brush.oval(
          flowers[Math.abs(at / 4) % flowers.length],
          2.4 * Math.cos(petal * 1.26),
          2.4 * Math.sin(petal * 1.26) - 11,
          1.7,
        )
      set.brush.oval('#ffc93d', 0, -11, 1.4)
    })
  })
}

/** A clearing, with a trail to each exit. The way into the dark is a stair into the ground. */
export function paintTrails(set: FilmSet, earth: string): void {
  const { brush, corner, front, reach, bottom } = set
  const middle = front * 0.62
  const sideways = (side: number) =>
    `M0 ${middle - 26}C${side * corner * 0.7} ${middle - 26} ${side * corner * 0.7} 22 ${side * reach} 14v30C${side * corner} 50 ${side * corner} ${middle + 20} 0 ${middle + 24}z`
  const trails = set.exits.map(
    ({ direction, dark }) =>
      ({
        north: `M-9 0h18Q14 40 50 ${middle}H-50Q-14 40-9 0`,
        south: dark
          ? `M-30 ${middle}h60V${front}h-60z`
          : `M-36 ${middle}h72Q24 ${front} 80 ${bottom}H-80Q-24 ${front}-36 ${middle}`,
        east: sideways(1),
        west: sideways(-1),
      })[direction],
  )
  const clearing = `M${-corner} ${middle}a${corner} ${front * 0.26} 0 0 0 ${2 * corner} 0a${corner} ${front * 0.26} 0 0 0 ${-2 * corner} 0`
  for (const path of [clearing, ...trails]) brush.line(`${SHADE}18`, 6, path)
  for (const path of [clearing, ...trails])
    brush.shape(
      brush.downward(0, bottom, [mixed(earth, '#fff3d0', 0.25), earth, mixed(earth, SHADE, 0.3)]),
      path,
    )
  for (let pebble = 0; pebble < 26; pebble++)
    brush.oval(
      `${SHADE}22`,
      corner * 1.5 * (scatter(pebble) - 0.5),
      middle + front * 0.36 * (scatter(pebble, 0.755) - 0.5),
      2 + (pebble % 3),
      1.3,
    )
  for (const exit of set.exits) {
    const side = { west: -1, north: 0, south: 0, east: 1 }[exit.direction]
    if (exit.direction === 'south' && (exit.dark || exit.lockedBy))
      paintStair(set, exit, '#7d8091', '#ffe2a8')
    if (side !== 0) brush.at(side * (corner + 26), -14, side, () => paintSignpost(brush))
  }
}

function paintSignpost(brush: Brush): void {
  brush.oval(`${SHADE}50`, 0, 38, 11, 3)
  brush.inked('#74503a', 'M-3-18h6V38h-6z')
  brush.inked(brush.downward(-13, 13, ['#b9824d', '#8a5a36']), 'M-18-13H9L20 0 9 13h-27z')
}
