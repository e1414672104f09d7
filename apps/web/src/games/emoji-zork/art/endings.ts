import type { Size } from 'pixi.js'
import { paintPine, paintRock } from '../../nature.ts'
import { Brush, INK, mixed, scatter, type Painting } from '../../painting.ts'
import { across, fill } from '../../panorama.ts'
import { BODY, CAPE, FIGURE_SIDE, figureOf, paintCap, paintHead, PEDESTAL } from './cast.ts'
import { paintCarpet, paintChamber, paintColumn } from './chamber.ts'
import { paintBanner, paintCandles, paintHoard } from './interiors.ts'
import { paintClouds, paintGrass, paintHills } from './landscape.ts'
import { pool, SIDES, sunbeam, type FilmSet } from './set.ts'

/** What an ending shows of the game that led to it. Each is an emoji. */
export interface Keepsakes {
  readonly prize?: string
  readonly weapon?: string
  readonly shield?: string
  readonly treasures: readonly string[]
}

const DUSK = '#140e28'

/** The scene stands above the score on an upright screen, and to its left on a turned one. */
export function paintEnding(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
  won: boolean,
  kept: Keepsakes,
): void {
  const resolution = Math.min(devicePixelRatio, 2)
  Object.assign(canvas, { width: Math.ceil(width * resolution), height: Math.ceil(height * resolution) })
  const pen = canvas.getContext('2d')
  if (!pen) return
  const isUpright = width < height * 1.05
  const scale = isUpright ? Math.min(width / 320, height / 540) : Math.min(height / 300, width / 600)
  const origin = {
    x: (width * (isUpright ? 0.5 : 0.29)) / scale,
    y: (height * (isUpright ? 0.42 : 0.52)) / scale,
  }
  pen.scale(scale * resolution, scale * resolution)
  pen.translate(origin.x, origin.y)
  pen.lineCap = pen.lineJoin = 'round'
  const set: FilmSet = {
    brush: new Brush(pen),
    reach: width / scale - origin.x + 1,
    top: -origin.y,
    bottom: height / scale - origin.y + 1,
    corner: 128,
    front: 130,
    colour: DUSK,
    exits: [],
  }
  ;(won ? paintTriumph : paintGrave)(set, kept)
  const [page, clear] = [won ? DUSK : '#000000', won ? `${DUSK}00` : '#00000000']
  fill(set, set.top, set.top + 50, [page, clear])
  if (isUpright) fill(set, 100, Math.max(set.bottom, 260), [clear, `${page}c0`, `${page}e0`, page])
  else
    set.brush.box(set.brush.across(110, 260, [clear, `${page}a0`]), [
      110,
      set.top,
      set.reach,
      height / scale + 1,
    ])
}

function stamp({ context }: Brush, picture: Painting): void {
  const { source, width, height, defaultAnchor } = picture()
  context.drawImage(source.resource, -defaultAnchor!.x * width, -defaultAnchor!.y * height, width, height)
}

function stampEmoji(
  brush: Brush,
  emoji: string | undefined,
  x: number,
  y: number,
  size: number,
  turn = 0,
): void {
  if (emoji === undefined) return
  brush.at(x, y, size / FIGURE_SIDE, () => {
    brush.context.rotate(turn)
    stamp(brush, figureOf(emoji))
  })
}

/** The explorer stands crowned on a dais, with the treasures on show. */
function paintTriumph(set: FilmSet, { prize, weapon, shield, treasures }: Keepsakes): void {
  const { brush, corner, top } = set
  paintChamber(set, '#b0628e', ['#f0c8c8', '#8a4674'])
  paintCarpet(set, '#c42a48')
  const window = 'M-52-8V-96a52 52 0 0 1 104 0V-8z'
  brush.line('#f0cd8a', 12, window)
  brush.shape(brush.downward(-148, -8, ['#6a8cf0', '#ffb0c0', '#fff0b8']), window)
  brush.line('#c8984c', 2.5, 'M-18-8V-144M18-8V-144M-52-96h104M-52-52h104')
  brush.at(0, -30, 1, () => {
    for (let ray = 0; ray < 14; ray++) {
      brush.context.rotate(Math.PI / 7)
      brush.shape(brush.radial(0, 0, 230, ['#fff6d8a0', '#fff6d830', '#fff6d800']), 'M0 0L230-22v44z')
    }
  })
  for (const side of SIDES) {
    brush.at(side * 88, -132, 1.1, () => paintBanner(brush))
    paintColumn(set, side * corner, 8, '#f0cd8a')
    sunbeam(set, side * 70, top, -side * 50, '#fff3b0')
    brush.at(side * 96, 22, side, () => paintHoard(brush))
    brush.at(side * 150, 104, side * 1.35, () => paintHoard(brush))
  }
  for (const [step, radius] of [74, 58].entries()) {
    const y = 88 - step * 11
    brush.inked('#b9761c', `M${-radius} ${y}v8a${radius} ${radius / 4} 0 0 0 ${2 * radius} 0v-8z`)
    brush.oval(step ? '#d8344f' : '#ffe48a', 0, y, radius, radius / 4)
  }
  for (const [at, treasure] of treasures.slice(0, 2).entries()) {
    const x = SIDES[at] * 92
    brush.at(x, 66, 1, () => stamp(brush, PEDESTAL))
    brush.glow('#fff3b0', x, 46, 36)
    stampEmoji(brush, treasure, x, 46, 38)
  }
  brush.at(0, 80, 1.4, () => {
    brush.oval('#120a2460', 0, 0, 26, 6)
    for (const part of [CAPE, BODY]) stamp(brush, part)
    paintHead(brush, 'beaming', false)
    stampEmoji(brush, shield, -17, -29, 31)
    stampEmoji(brush, weapon, 31, -47, 42, weapon === '🗡️' ? Math.PI * 0.92 : 0)
    stampEmoji(brush, prize, 1, -93, 40, -0.1)
  })
  for (let fleck = 0; fleck < 70; fleck++) {
    brush.at((2 * scatter(fleck) - 1) * 210, top + (90 - top) * scatter(fleck * fleck, 0.137), 1, () => {
      brush.context.rotate(fleck)
      brush.box(['#ffd24a', '#6fd3ff', '#ff8fb8', '#8ff0c8'][fleck % 4], [-2.5, -1.2, 5, 2.4])
    })
  }
}

/** A grave under the moon, with the explorer's cap on the stone and a ghost that has not gone far. */
function paintGrave(set: FilmSet, { weapon, shield }: Keepsakes): void {
  const { brush, top, bottom } = set
  fill(set, top, 1, ['#05040f', '#191a48', '#3d3c7c'])
  across(set, 17, (x, at) =>
    brush.oval('#dfe4ffb0', x, top * (0.25 + 0.75 * scatter(at * at, 0.137)), 0.4 + scatter(at) * 0.7),
  )
  brush.glow('#aab8ff', -84, -92, 100)
  brush.oval('#f4f0dc', -84, -92, 27)
  for (const [x, y, size] of [
    [-92, -100, 6],
    [-74, -86, 4.5],
  ])
    brush.oval('#ddd6bc', x, y, size)
  paintClouds(set, '#6a6cb040')
  paintHills(set, -34, 10, '#25265c')
  across(set, 23, (x, at) => paintPine(brush, x, 2, 0.3 + 0.4 * scatter(at), '#1a2450'))
  fill(set, 0, bottom, ['#26445c', '#1a3448', '#070c18'])
  across(set, 10, (x) => brush.line('#0d1028', 1.6, `M${x} 8v-22m-2 3 2-5 2 5M${x} -8h10M${x} 3h10`))
  paintGrass(set, '#2c5468', ['#8f9ad8', '#c8d0ff'])
  pool(set, 0, 84, 150, '#aab8ff')
  across(
    set,
    62,
    (x, at) =>
      Math.abs(x) > 70 && brush.at(x, 22 + 16 * scatter(at), 0.34, () => paintHeadstone(brush, '#555c8c')),
  )
  brush.oval('#0a0c1c70', 4, 88, 70, 12)
  brush.at(0, 78, 1, () => {
    paintHeadstone(brush, '#a9aed4')
    brush.line('#565b88', 3, 'M0-36c-22-14-12-32 0-22c12-10 22 8 0 22M0-58l-4 8 6 4-2 10M-16-24h32M-10-16h20')
    brush.at(-14, -8, 1, () => {
      brush.context.rotate(-0.02)
      paintCap(brush)
    })
  })
  brush.inked(brush.downward(72, 100, ['#7a5a48', '#3d2c30']), 'M-54 96q10-24 54-24t54 24q-54 12-108 0z')
  for (const x of [-62, 60, 74]) paintRock(brush, x, 98, 0.3, '#6a7098')
  stampEmoji(brush, weapon, 52, 62, 54, weapon === '🗡️' ? -0.55 : 0)
  stampEmoji(brush, shield, -44, 76, 38, -0.3)
  brush.at(-84, 92, 1.1, () => paintCandles(brush))
  brush.at(78, -4, -1.05, () => paintGhost(brush))
}

function paintHeadstone(brush: Brush, stone: string): void {
  brush.inked(brush.across(-34, 34, [stone, stone, mixed(stone, INK, 0.5)]), 'M-34 0V-56a34 32 0 0 1 68 0V0z')
  brush.line(mixed(stone, INK, 0.5), 1.5, 'M34-50l-9 5 2 7-6 4')
}

function paintGhost(brush: Brush): void {
  brush.glow('#9fdcff', 0, -52, 76)
  brush.shape(
    brush.downward(-54, 16, ['#e8f6ff', '#bfe0ffc0', '#bfe0ff00']),
    'M-11-54h24q14 8 13 18l-9-3C20-14 6 4-22 14Q-8-2-16-38l-9 4q0-14 14-20z',
  )
  paintHead(brush, 'shut', false, (colour) => mixed(colour, '#d8f0ff', 0.78))
  brush.line('#ffe48a', 2.5, 'M-12-93a14 4 0 0 0 28 0a14 4 0 0 0-28 0')
}
