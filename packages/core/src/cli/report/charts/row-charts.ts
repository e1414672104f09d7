import * as Plot from '@observablehq/plot'
import { amount, percent, roundPercent, shortened } from '../format.js'
import type { BarChart, RangeChart } from '../report.js'
import { CHARACTER_PX, COLOURS, MARGIN_PX, TOP_PX, widthOf, type Drawing } from './frame.js'
import { BOTTOM_PX, bottomAxis, DASHED, GRID, HALO, leftAxis, plot } from './plot.js'

const NARROWEST_LABELLED_PX = 56
/** Where names would leave the intervals less than this, each stands over its row. */
const NARROWEST_PLOT_PX = 200

/** Names may repeat, so a row goes by its place. */
const y = (_: unknown, at: number) => at

export function drawBars({ rows, legend, axisLabel }: BarChart, width: number): Drawing {
  const names = rows.map(({ label }) => shortened(label, Math.min(28, Math.floor(width / 22))))
  const totals = rows.map(({ parts }) => parts.reduce((sum, { share }) => sum + share, 0))
  const parts = rows.flatMap((row, at) => row.parts.map((part) => ({ ...part, at })))
  const [marginLeft, marginRight, marginTop] = [
    MARGIN_PX + widthOf(names) + 16,
    60,
    TOP_PX + (legend.length > 0 ? 14 : -8),
  ]
  const longest = Math.max(...totals) || 1
  const leastLabelled = (longest * NARROWEST_LABELLED_PX) / (width - marginLeft - marginRight)
  type Part = (typeof parts)[number]
  const stacked = { x: 'share', y: 'at' }
  const marks = [
    Plot.gridX(GRID),
    Plot.barX(parts, {
      ...stacked,
      fill: ({ tone }: Part) => COLOURS[tone],
      title: ({ share }: Part) => percent(share),
    }),
    Plot.text(
      parts,
      Plot.stackX({
        ...stacked,
        text: ({ share, at }: Part) =>
          share < totals[at] && share >= leastLabelled ? percent(share, 1) : null,
        fill: ({ tone }: Part) => (tone === 'won' ? '#fff' : COLOURS.ink),
      }),
    ),
    Plot.text(totals, {
      x: totals,
      y,
      text: (total: number) => percent(total, 1),
      dx: 8,
      textAnchor: 'start',
      fill: COLOURS.ink,
      fontWeight: 650,
    }),
    leftAxis(null, { tickFormat: (at: number) => names[at], fill: COLOURS.ink }),
    bottomAxis(axisLabel, width, { tickFormat: roundPercent }),
  ]
  const height = marginTop + rows.length * 32 + BOTTOM_PX
  return plot(
    {
      width,
      height,
      marginLeft,
      marginRight,
      marginTop,
      x: { domain: [0, longest], nice: true, tickSpacing: 100 },
      y: { padding: 0.3 },
      marks,
    },
    legend.map(({ label, tone }) => ({ text: label, fill: COLOURS[tone] })),
  )
}

export function drawRanges(
  { rows, reference, axisLabel, shown = amount }: RangeChart,
  width: number,
): Drawing {
  const figures = rows.map(({ value, note }) => (note ? `${note}, ` : '') + shown(value))
  const beside = [
    MARGIN_PX + widthOf(rows.map(({ label }) => shortened(label, 28))) + 16,
    widthOf(figures) + 36,
  ]
  const isStacked = width - beside[0] - beside[1] < NARROWEST_PLOT_PX
  const [marginLeft, marginRight] = isStacked ? [MARGIN_PX + 8, MARGIN_PX + 8] : beside
  const room = (at: number) =>
    isStacked ? Math.floor((width - 2 * MARGIN_PX) / CHARACTER_PX) - figures[at].length - 1 : 28
  const colours = rows.map(({ tone }) => COLOURS[tone])
  const words = {
    ...HALO,
    y,
    dy: isStacked ? -16 : 0,
    fill: rows.map(({ tone }) => (tone === 'mark' ? COLOURS.mark : COLOURS.ink)),
  }
  const marks = [
    isStacked ? Plot.ruleY(rows, { ...GRID, y, dy: 14, inset: -8 }) : Plot.gridX(GRID),
    Plot.ruleX(
      [reference ?? 0],
      reference === undefined ? { stroke: 'none' } : { ...DASHED, stroke: COLOURS.quiet },
    ),
    Plot.ruleY(rows, {
      y,
      x1: rows.map(({ interval }) => interval[0]),
      x2: rows.map(({ interval }) => interval[1]),
      stroke: colours,
      strokeWidth: 3,
    }),
    Plot.dot(rows, {
      x: 'value',
      y,
      r: 5,
      fill: colours,
      title: rows.map(
        ({ value, interval }) => `${shown(value)} (${interval.map((end) => shown(end)).join(' to ')})`,
      ),
    }),
    Plot.text(
      rows.map(({ label }, at) => shortened(label, room(at))),
      { ...words, frameAnchor: 'left', ...(isStacked ? { dx: -8 } : { dx: -14, textAnchor: 'end' }) },
    ),
    Plot.text(figures, { ...words, frameAnchor: 'right', dx: marginRight - MARGIN_PX, fontWeight: 650 }),
    bottomAxis(axisLabel, width, { tickFormat: (tick: number) => amount(tick) }),
  ]
  const marginTop = TOP_PX - (isStacked ? 0 : 8)
  const height = marginTop + rows.length * (isStacked ? 46 : 28) + BOTTOM_PX
  return plot({
    width,
    height,
    marginLeft,
    marginRight,
    marginTop,
    x: { nice: true },
    y: { type: 'point' },
    marks,
  })
}
