import * as Plot from '@observablehq/plot'
import { shortened } from '../format.js'
import type { CurveChart, HeatmapChart } from '../report.js'
import { COLOURS, MARGIN_PX, TOP_PX, widthOf, type Drawing } from './frame.js'
import { BOTTOM_PX, bottomAxis, DASHED, GRID, HALO, leftAxis, plot, SIDES_PX, thinned } from './plot.js'

const MOST_DOTS = 60
const LABELLED_DOT_PX = 52
const SHADES = ['#f0f3fc', '#1e3896']

const namesOf = (values: readonly unknown[]) => values.map((value) => shortened(String(value), 18))

export function drawCurve(
  { axis, quantity, points, target, nearestIndex }: CurveChart,
  width: number,
): Drawing {
  const { name, shown, round } = quantity
  const names = namesOf(axis.values)
  const isNumeric = axis.values.every((value) => typeof value === 'number')
  const dots = points
    .map(({ value, interval }, at) => ({
      x: isNumeric ? Number(axis.values[at]) : at,
      value,
      low: interval?.[0],
      high: interval?.[1],
      name: names[at],
      isNearest: at === nearestIndex,
    }))
    .sort((a, b) => a.x - b.x)
  type Dot = (typeof dots)[number]
  const nearest = dots.filter(({ isNearest }) => isNearest)
  const others = dots.length > MOST_DOTS ? [] : dots.filter(({ isNearest }) => !isNearest)
  const place = { x: 'x', y: 'value' }
  const dot = { ...place, stroke: '#fff', title: (each: Dot) => `${each.name}: ${shown(each.value)}` }
  const figure = {
    ...HALO,
    x: 'x',
    y: ({ high, value }: Dot) => high ?? value,
    dy: -16,
    text: ({ value }: Dot) => shown(value, 1),
  }
  const roomPx = width - SIDES_PX
  const falls = dots[0].value >= dots[dots.length - 1].value
  // Values may lie unevenly, so each label needs room after the last one that was shown.
  const spanPerLabel = ((dots[dots.length - 1].x - dots[0].x) * (widthOf(names) + 10)) / (roomPx - 56)
  const ticks = dots.reduce<number[]>(
    (kept, { x }) => (x - (kept.at(-1) ?? -Infinity) >= spanPerLabel ? [...kept, x] : kept),
    [],
  )
  const marks = [
    Plot.gridY(GRID),
    Plot.ruleY([0]),
    Plot.ruleX(
      dots.filter(({ low }) => low !== undefined),
      { x: 'x', y1: 'low', y2: 'high', stroke: COLOURS.muted, strokeWidth: 4 },
    ),
    Plot.ruleY([target], DASHED),
    // Its name goes under the line, at the end where the curve is above it.
    Plot.text([target], {
      ...HALO,
      y: [target],
      text: [target === null ? null : `target ${round(target)}`],
      frameAnchor: falls ? 'left' : 'right',
      dy: 13,
      fill: COLOURS.mark,
    }),
    // Nothing lies between two names, so only numbers are joined.
    Plot.line(isNumeric ? dots : [], { ...place, stroke: COLOURS.main, strokeWidth: 2.5 }),
    Plot.dot(others, { ...dot, r: 4, fill: COLOURS.main }),
    Plot.text(dots.length * LABELLED_DOT_PX <= roomPx ? others : [], { ...figure, fill: COLOURS.quiet }),
    Plot.ruleX(nearest, { ...place, stroke: COLOURS.mark, strokeOpacity: 0.35 }),
    Plot.dot(nearest, { ...dot, r: 7, fill: COLOURS.mark }),
    Plot.text(nearest, { ...figure, fill: COLOURS.mark, fontWeight: 650 }),
    leftAxis(name, { tickFormat: round }),
    bottomAxis(axis.path, width, {
      ticks,
      tickFormat: (x: number) => dots.find((each) => each.x === x)!.name,
    }),
  ]
  const isFlat = !target && dots.every(({ value, high }) => value === 0 && !high)
  return plot(
    {
      width,
      height: 420,
      marginTop: TOP_PX + 26,
      x: { type: 'linear', inset: 28 },
      y: { nice: true, tickSpacing: 60, domain: isFlat ? [0, 1] : undefined },
      marks,
    },
    [
      ...(points[0].interval ? [{ text: '95% interval', fill: COLOURS.muted }] : []),
      ...nearest.map((each) => ({ text: `nearest to the target: ${each.name}`, fill: COLOURS.mark })),
    ],
  )
}

export function drawHeatmap(
  { rows, columns, quantity, points, target, nearestIndex }: HeatmapChart,
  width: number,
): Drawing {
  const [rowNames, columnNames] = [namesOf(rows.values), namesOf(columns.values)]
  const [across, down] = [columnNames.length, rowNames.length]
  const cells = points.map(({ value }, at) => ({ value, x: at % across, y: Math.floor(at / across) }))
  type Cell = (typeof cells)[number]
  const values = points.map(({ value }) => value)
  const [lowest, highest] = [Math.min(...values), Math.max(...values)]
  const marginLeft = MARGIN_PX + 36 + widthOf(rowNames)
  const [roomPx, heightPx] = [width - MARGIN_PX - marginLeft, Math.min(Math.max(44 * down, 160), 520)]
  const hasRoom = roomPx / across >= 46 && heightPx / down >= 18
  const place = { x: 'x', y: 'y' }
  const marks = [
    Plot.cell(cells, {
      ...place,
      fill: 'value',
      inset: hasRoom ? 1 : 0,
      title: ({ x, y, value }: Cell) => `${rowNames[y]}, ${columnNames[x]}: ${quantity.shown(value)}`,
    }),
    Plot.text(hasRoom ? cells : [], {
      ...place,
      text: ({ value }: Cell) => quantity.shown(value, 1),
      fill: {
        value: ({ value }: Cell) => (value - lowest > 0.6 * (highest - lowest) ? '#fff' : COLOURS.ink),
        scale: null,
      },
    }),
    Plot.cell(
      cells.filter((_, at) => at === nearestIndex),
      { ...place, stroke: COLOURS.lost, strokeWidth: 3, rx: 3 },
    ),
    leftAxis(
      rows.path,
      { ticks: thinned(down, 18, heightPx), tickFormat: (at: number) => rowNames[at] },
      marginLeft,
    ),
    bottomAxis(columns.path, width, {
      ticks: thinned(across, widthOf(columnNames) + 10, roomPx),
      tickFormat: (at: number) => columnNames[at],
    }),
  ]
  const color = {
    type: 'linear' as const,
    domain: [lowest, highest > lowest ? highest : lowest + 1],
    range: SHADES,
  }
  return plot(
    {
      width,
      height: TOP_PX + 14 + heightPx + BOTTOM_PX,
      marginLeft,
      marginRight: MARGIN_PX,
      padding: 0,
      round: false,
      color,
      marks,
    },
    [
      ...[...new Set([lowest, highest])].map((value, at) => ({
        text: `${['from', 'to'][at]} ${quantity.shown(value, 1)}`,
        fill: SHADES[at],
      })),
      ...(target === null
        ? []
        : [{ text: `nearest to the target of ${quantity.round(target)}`, fill: COLOURS.lost }]),
    ],
  )
}
