import type { PointData, Size } from 'pixi.js'
import { mixed, scatter, type Brush } from '../../painting.ts'
import { paintRoof, type Facade } from '../art/facades.ts'
import type { Span } from '../outline.ts'
import type { MapLayout } from './layout.ts'

export interface Landmark {
  readonly facade: Facade
  /** By storey, from the ground up, as shares of the widest that a tower can be. */
  readonly storeys: readonly Span[]
  readonly isOpen: boolean
}

const PINE = 'M0-30l8 14H4l7 11H5l5 7h-20l5-7h-6l7-11h-4z'
const HAZE = '#3a3482'
const GRASS = ['#1f6a66', '#27587a', '#354c86']

/** The hills from back to front, each with its towers, and the road between them. */
export function paintLand(brush: Brush, screen: Size, layout: MapLayout, towers: readonly Landmark[]): void {
  const { hills, places, cell } = layout
  for (const [row, hill] of [...hills.entries()].reverse()) paintHill(brush, screen, hill, row, cell.width)
  paintRoad(brush, places, cell.width)
  const mostStoreys = Math.max(...towers.map(({ storeys }) => storeys.length))
  const widthPx = cell.width * 0.66
  const storeyPx = Math.min((cell.height * 0.9 - widthPx * 0.3) / mostStoreys, widthPx / 4)
  for (const place of hills.toReversed().flat()) {
    const tower = towers[places.indexOf(place)]
    // Low towers are stretched, so that their shapes can be made out.
    const stretch = Math.min(1.7, Math.sqrt(mostStoreys / tower.storeys.length))
    brush.at(place.x, place.y, 1, () => paintTower(brush, tower, widthPx, storeyPx * stretch))
  }
  for (let x = 0, at = 0; x < screen.width; x += cell.width * 0.17, at++) {
    const size =
      (Math.min(cell.width, screen.width / 8) / 70) *
      (0.5 + scatter(at)) *
      (0.3 + (1.5 * x * x) / screen.width ** 2)
    brush.at(x, screen.height + 2 * size, size, () => brush.shape('#0f1f38', PINE))
  }
}

function curveThrough(points: readonly PointData[]): string {
  const bends = points.slice(1).map(({ x, y }, at) => {
    const middle = (x + points[at].x) / 2
    return `C${middle} ${points[at].y} ${middle} ${y} ${x} ${y}`
  })
  return `M${points[0].x} ${points[0].y}${bends.join('')}`
}

function paintHill(
  brush: Brush,
  screen: Size,
  hill: readonly PointData[],
  row: number,
  cellPx: number,
): void {
  const tops = hill.map(({ x, y }) => ({ x, y: y - cellPx * 0.13 })).sort((a, b) => a.x - b.x)
  const ends = [-cellPx, screen.width + cellPx].map((x, side) => ({ x, y: tops.at(-side)!.y + cellPx * 0.3 }))
  const crest = curveThrough([ends[0], ...tops, ends[1]])
  const top = Math.min(...tops.map(({ y }) => y))
  const colours = [GRASS[row], mixed(GRASS[row], '#0d1030', 0.55), mixed(GRASS[row], '#0d1030', 0.8)]
  brush.line(mixed(GRASS[row], '#ffd9b0', 0.3), cellPx * 0.04, crest)
  brush.shape(
    brush.downward(top, top + screen.height * 0.42, colours),
    `${crest}V${screen.height}H${-cellPx}z`,
  )
  for (const [at, { x, y }] of tops.entries()) {
    for (const side of [-1, 1]) {
      const size = (cellPx / 100) * (0.7 + 0.5 * scatter(at * 3 + side + row))
      brush.at(x + side * cellPx * 0.47, y + cellPx * 0.1, size, () => {
        brush.shape(mixed(GRASS[row], '#0d1030', 0.45), PINE)
        brush.shape(mixed(GRASS[row], '#9fe8c8', 0.18), 'M0-30V2h-10l5-7h-6l7-11h-4z')
      })
    }
  }
}

function paintRoad(brush: Brush, places: readonly PointData[], cellPx: number): void {
  const road = curveThrough(places.map(({ x, y }) => ({ x, y: y + cellPx * 0.1 })))
  brush.line('#0d103040', cellPx * 0.11, road)
  brush.context.setLineDash([0, cellPx * 0.11])
  brush.line('#ffe2a8c0', cellPx * 0.045, road)
  brush.context.setLineDash([])
}

/** Its origin is the middle of its foot. One that has not been reached stands in the haze, with no light on. */
function paintTower(
  brush: Brush,
  { facade, storeys, isOpen }: Landmark,
  widthPx: number,
  storeyPx: number,
): void {
  const tone = (colour: string) => mixed(colour, HAZE, isOpen ? 0.08 : 0.5)
  const stone = tone(facade.stone)
  const unit = widthPx / 16
  const edges = ({ first, end }: Span) => [(first - 0.5) * widthPx, (end - 0.5) * widthPx]
  if (isOpen) {
    brush.context.globalAlpha = 0.5
    brush.glow(facade.light, 0, -storeyPx * storeys.length * 0.4, widthPx * 1.1)
    brush.context.globalAlpha = 1
  }
  brush.oval('#0d103070', unit, unit * 0.4, widthPx * 0.6, unit * 1.6)
  for (const [at, storey] of storeys.entries()) {
    const [left, right] = edges(storey)
    const top = -(at + 1) * storeyPx
    const halves = facade.isTwin && at > 0 ? [left, -2.5 * unit, 2.5 * unit, right] : [left, right]
    for (let part = 0; part < halves.length; part += 2) {
      const [from, to] = halves.slice(part)
      const shades = [mixed(stone, '#ffffff', 0.2), stone, mixed(stone, '#241a58', 0.6)]
      brush.box(brush.across(from, to, shades), [from, top, to - from, storeyPx + 0.5])
      const windows = Math.round((to - from) / (4.5 * unit))
      for (let pane = 0; pane < windows; pane++) {
        const x = from + ((to - from) * (pane + 0.5)) / windows
        const isLit = isOpen && scatter(at * 5 + pane * 3 + part) < 0.7
        const box = [x - 0.6 * unit, top + storeyPx * 0.34, 1.2 * unit, storeyPx * 0.46] as const
        brush.box(isLit ? '#ffb02e' : mixed(stone, '#1d1235', 0.6), box, [unit, unit, 0, 0])
      }
    }
    if (facade.isTwin && at % 2 === 0) continue
    const [ledgeLeft, ledgeRight] = edges(storeys[at + 1] ?? storey)
    const from = Math.min(left, ledgeLeft) - unit / 2
    const width = Math.max(right, ledgeRight) + unit / 2 - from
    brush.box('#1d123548', [left, top, right - left, unit * 0.8])
    brush.box(
      left === ledgeLeft && right === ledgeRight ? stone : tone(facade.tiles),
      [from, top - unit * 0.4, width, unit * 0.8],
      unit,
    )
  }
  brush.box(
    isOpen ? '#ffe08a' : '#1d1235',
    [-1.4 * unit, -storeyPx * 0.8, 2.8 * unit, storeyPx * 0.8],
    [widthPx, widthPx, 0, 0],
  )
  const [left, right] = edges(storeys.at(-1)!)
  brush.at((left + right) / 2, -storeys.length * storeyPx, (right - left) / 190, () =>
    paintRoof(brush, facade.roof, tone(facade.tiles)),
  )
}
