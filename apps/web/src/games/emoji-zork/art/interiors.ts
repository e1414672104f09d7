import { paintRock } from '../../nature.ts'
import { mixed, scatter, type Brush } from '../../painting.ts'
import { across, fill } from '../../panorama.ts'
import { paintArches, paintCarpet, paintChamber, paintColumn } from './chamber.ts'
import { pool, SIDES, sunbeam, type FilmSet, type Setting } from './set.ts'

const LANCET = 'M-15 0V-40q0-16 15-26q15 10 15 26V0z'

function paintStainedGlass(brush: Brush): void {
  brush.glow('#c9a8ff', 0, -30, 70)
  brush.line('#d9cdee', 8, LANCET)
  brush.within(LANCET, () => {
    const panes = ['#ffd66b', '#6fd3ff', '#ff8fb8', '#9d8bff', '#8ff0c8']
    for (let at = 0; at < 18; at++)
      brush.box(panes[(at * 2) % 5], [(at % 3) * 10 - 15, Math.floor(at / 3) * -11 - 11, 10, 11])
    brush.glow('#ffffff', 0, -30, 30)
  })
  brush.line('#2b1f4a', 1.5, `${LANCET}M-5 0V-62M5 0V-62M-15-11h30M-15-22h30M-15-33h30M-14-44h28`)
}

export function paintCandles(brush: Brush): void {
  brush.glow('#ffc46b', 0, -22, 46)
  for (const [x, height] of [
    [-8, 12],
    [0, 22],
    [8, 16],
  ]) {
    brush.box('#f7ead0', [x - 3, -height, 6, height], 2)
    brush.shape('#ffd24a', `M${x} ${-height - 10}q6 9 0 9t0-9`)
  }
}

export function paintHoard(brush: Brush): void {
  brush.glow('#ffc93d', 0, -8, 62)
  brush.shape(brush.downward(-28, 4, ['#ffdf6e', '#b9761c']), 'M-46 2Q-28-4-18-17T8-23T46 2Q0 10-46 2')
  for (let coin = 0; coin < 46; coin++) {
    const x = 84 * scatter(coin) - 42
    const y = 7 - (30 - Math.abs(x) * 0.62) * scatter(coin, 0.755)
    brush.oval('#a8661a', x, y + 1, 3.6, 2)
    brush.oval(coin % 11 === 0 ? '#ff5a7a' : coin % 3 ? '#ffd24a' : '#fff0a8', x, y, 3.6, 2)
  }
}

function paintThrone(brush: Brush): void {
  brush.box('#4a2440', [-34, -6, 68, 10], 2)
  brush.inked(brush.downward(-96, 0, ['#ffe48a', '#b9761c']), 'M-21-6V-84l9 7L0-96l12 19 9-7V-6z')
  brush.shape(brush.downward(-72, -30, ['#d8344f', '#7d1738']), 'M-14-28V-62q14-18 28 0v34z')
  brush.inked('#d8344f', 'M-20-30h40v11h-40z')
  brush.inked('#f0bd4a', 'M-27-6V-40h8V-6zM19-6V-40h8V-6z')
  brush.oval('#6fd3ff', 0, -80, 3.5)
}

export function paintBanner(brush: Brush): void {
  brush.shape('#120a2460', 'M-13 0h32v76L3 63l-16 13z')
  brush.shape(brush.downward(0, 72, ['#7d1738', '#d8344f']), 'M-16 0h32v72L0 59l-16 13z')
  brush.line('#f0bd4a', 1.5, 'M-12 4v59L0 54l12 9V4')
  brush.shape('#f0bd4a', 'M0 18l7 12-7 12-7-12z')
  brush.line('#f0bd4a', 3.5, 'M-20 0h40')
}

function paintCell(brush: Brush): void {
  const hole = 'M-22 0V-26q22-20 44 0V0z'
  brush.line('#56627c', 6, hole)
  brush.shape('#0a0a18', hole)
  brush.line('#7d89a6', 2.4, 'M-14 0V-30M-5 0V-34M5 0V-34M14 0V-30M-21-14h42')
}

function paintChain(brush: Brush, x: number, from: number, to: number): void {
  for (let y = to, link = 0; y > from; y -= 7, link++)
    brush.line(
      link % 2 ? '#4d5670' : '#7d89a6',
      1.8,
      link % 2 ? `M${x} ${y}v-9` : `M${x} ${y}c-4 0-4-9 0-9s4 9 0 9`,
    )
}

function paintBarrel(brush: Brush): void {
  brush.oval('#120a2470', 0, 0, 20, 6)
  brush.inked(brush.radial(-6, -20, 26, ['#b9824d', '#5d3a26']), 'M-13 0q-6-18 0-34h26q6 16 0 34q-13 5-26 0')
  brush.line('#39384e', 2.5, 'M-15-8q15 5 30 0M-15-26q15 5 30 0')
  brush.oval('#c99760', 0, -34, 13, 3.5)
}

function paintIvy({ brush, top }: FilmSet, x: number, end: number): void {
  for (let y = top, leaf = 0; y < end; y += 5, leaf++) {
    const green = mixed('#1c4430', '#79b552', Math.max(0, 1 - (end - y) / 150) * (0.5 + scatter(leaf) / 2))
    brush.oval(green, x + 5 * Math.sin(y / 17 + x) + (leaf % 2 ? 4 : -4), y, 5, 3.4)
  }
}

function paintUrn(brush: Brush): void {
  brush.oval('#120a2470', 0, 0, 16, 5)
  brush.inked(
    brush.radial(-5, -24, 26, ['#e8a468', '#7d3f2c']),
    'M-7 0c2-6-16-22 1-33l-3-7h18l-3 7c17 11-1 27 1 33z',
  )
  brush.line('#3b2230', 2, 'M-12-21l4-3 4 4 4-4 4 4 4-4 4 3')
}

function paintCrystals(brush: Brush, colour: string): void {
  brush.glow(colour, 0, -12, 64)
  for (const [x, tip, height] of [
    [-8, -17, 22],
    [9, 18, 19],
    [0, 1, 36],
  ]) {
    brush.shape(
      mixed(colour, '#2a1860', 0.35),
      `M${x - 5} 0L${tip - 6} ${8 - height}L${tip} ${-height}l6 8L${x + 5} 0z`,
    )
    brush.shape(
      mixed(colour, '#ffffff', 0.45),
      `M${x - 5} 0L${tip - 6} ${8 - height}L${tip} ${-height}L${x} 0z`,
    )
  }
}

const temple: Setting = {
  rooms: '⛪⛩️',
  depicts: '🕯️',
  motes: '#ffe9b8',
  paint(set) {
    const { brush, corner } = set
    paintChamber(set, '#9484c4', ['#cbbfe6', '#8676b4'])
    paintCarpet(set, '#4a54b8')
    for (const side of SIDES) {
      brush.at(side * corner * 0.58, -62, 1, () => paintStainedGlass(brush))
      sunbeam(set, side * corner * 0.58, -80, -side * 40, '#ffe9ff')
      paintColumn(set, side * corner, 8, '#d9cdee')
      brush.at(side * (corner - 26), 22, 0.9, () => paintCandles(brush))
      brush.at(side * (corner + 24), set.front - 14, 1.3, () => paintCandles(brush))
    }
    paintArches(set, '#c3b5e0', '#b8f0a8')
  },
}

const dungeon: Setting = {
  rooms: '🏰🏯',
  depicts: '⛓️🦴',
  motes: '#ffab5c',
  paint(set) {
    const { brush, corner, top } = set
    paintChamber(set, '#5d6d92', ['#68738f', '#5a6482'])
    for (const side of SIDES) {
      brush.at(side * corner * 0.64, -3, 1, () => paintCell(brush))
      paintChain(brush, side * (corner - 12), top, side * 14 - 66)
      pool(set, side * corner * 0.62, 24, 90, '#ff9a4d')
    }
    paintArches(set, '#8794b3', '#ffb873')
    brush.at(-corner - 18, set.front - 6, 1.2, () => paintBarrel(brush))
    brush.at(-corner + 14, set.front + 8, 1, () => paintBarrel(brush))
  },
}

const throneRoom: Setting = {
  rooms: '👑',
  depicts: '⚜️',
  motes: '#ffd66b',
  paint(set) {
    const { brush, corner } = set
    paintChamber(set, '#96527e', ['#d6a9b8', '#6e3a62'])
    paintCarpet(set, '#c42a48')
    for (const side of SIDES) {
      brush.at(side * corner * 0.6, -128, 1, () => paintBanner(brush))
      paintColumn(set, side * corner, 8, '#f0cd8a')
    }
    paintArches(set, '#e0b56a', '#9db8ff')
    brush.at(corner * 0.6, 18, 0.95, () => paintThrone(brush))
    brush.at(-corner * 0.72, 20, 0.9, () => paintHoard(brush))
    brush.at(corner + 14, set.front * 0.5, -1.3, () => paintHoard(brush))
    brush.at(-corner - 10, set.front, 1.2, () => paintHoard(brush))
  },
}

const maze: Setting = {
  rooms: '🧱',
  depicts: '🧱🌿',
  motes: '#d6ffa8',
  paint(set) {
    const { brush, corner } = set
    paintChamber(set, '#c0704c', ['#b79470', '#a3805f'])
    for (const side of SIDES) {
      brush.at(side * corner * 0.62, -52, side, () => {
        const coil = 'M-22 22V-22H22V22H-11V-11H11V11H0V0'
        brush.box('#5d2f2a', [-29, -29, 58, 58], 4)
        brush.line('#e8b07c', 4, coil)
      })
    }
    paintArches(set, '#dcae84', '#ffd9a0')
    across(set, 31, (x, at) => Math.abs(x) > 40 && paintIvy(set, x, 75 * scatter(at) - 150))
    sunbeam(set, -70, set.top, 90, '#fff3b0')
  },
}

const vault: Setting = {
  rooms: '🏛️🪦',
  depicts: '🏺',
  motes: '#a8fff0',
  paint(set) {
    const { brush, corner } = set
    paintChamber(set, '#3f8a86', ['#7dbdb0', '#3f7f7c'])
    brush.at(0, -40, 1, () => {
      brush.oval('#12303a', 0, 0, 39)
      brush.oval(brush.radial(-10, -12, 50, ['#e8cf84', '#8a6a2c']), 0, 0, 35)
      brush.line(
        '#5d4520',
        2,
        'M-26 0a26 26 0 0 0 52 0a26 26 0 0 0-52 0M0-26V26M-26 0H26M-18-18 18 18M18-18-18 18',
      )
    })
    for (const side of SIDES) {
      for (const share of [0.52, 1]) paintColumn(set, side * corner * share, 8, '#bfe8dc')
      brush.at(side * corner * 0.76, 14, 0.9, () => paintUrn(brush))
      brush.at(side * (corner + 16), set.front - 4, side * 1.1, () =>
        side > 0 ? paintHoard(brush) : paintUrn(brush),
      )
    }
    paintArches(set, '#9fd3c6', '#ffc890')
    sunbeam(set, 0, set.top, 0, '#c8fff4')
  },
}

const cave: Setting = {
  rooms: '🕳️🌋',
  depicts: '🪨🍄🦴',
  motes: '#8fe3ff',
  paint(set) {
    const { brush, corner, top, bottom, front } = set
    const spike = (x: number, root: number, tip: number, width: number, colour: string) => {
      const bend = (root + 2 * tip) / 3
      brush.shape(
        colour,
        `M${x - width} ${root}Q${x - width / 3} ${bend} ${x} ${tip}Q${x + width / 3} ${bend} ${x + width} ${root}`,
      )
      brush.shape(
        '#ffffff10',
        `M${x - width} ${root}Q${x - width / 3} ${bend} ${x} ${tip}L${x - width / 4} ${root}`,
      )
    }
    fill(set, top, 1, ['#120c28', '#2c2458', '#4a4584'])
    across(set, 37, (x, at) => spike(x + 9, 2, -50 - 90 * scatter(at), 22, '#2f2960'))
    across(set, 29, (x, at) => spike(x, top, -50 - 70 * scatter(at, 0.41), 24, '#231b4a'))
    fill(set, 0, bottom, ['#393268', '#544a80', '#241c44'])
    pool(set, 0, front * 0.6, corner * 1.6, '#fff0c0')
    across(set, 34, (x, at) => paintRock(brush, x, 4 + 6 * scatter(at), 0.7 + scatter(at, 0.3), '#4d4482'))
    across(set, 23, (x, at) =>
      paintRock(brush, x, 30 + front * scatter(at, 0.755), 0.16 + 0.16 * scatter(at), '#6a6098'),
    )
    paintArches(set, '#5b5190', '#9be0b0')
    across(set, 47, (x, at) => spike(x + 20, top, -105 - 60 * scatter(at, 0.27), 26, '#150f30'))
    for (const side of SIDES) {
      brush.at(side * corner * 0.72, 16, 0.9, () => paintCrystals(brush, side > 0 ? '#ff8fe0' : '#5fd8ff'))
      spike(side * (corner + 62), front + 40, front - 120, 36, '#1d1640')
      brush.at(side * (corner + 20), front + 10, 1.3, () =>
        paintCrystals(brush, side > 0 ? '#5fd8ff' : '#a58bff'),
      )
    }
  },
}

export const INTERIORS = [temple, dungeon, throneRoom, maze, vault, cave]
