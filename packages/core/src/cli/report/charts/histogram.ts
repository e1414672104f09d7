import * as Plot from '@observablehq/plot'
import { amount, percent, roundPercent } from '../format.js'
import type { HistogramChart } from '../report.js'
import { COLOURS, widthOf, type Drawing } from './frame.js'
import { bottomAxis, DASHED, GRID, HALO, leftAxis, plot, SIDES_PX, thinned } from './plot.js'

export function drawHistogram({ bars, mean, axisLabel }: HistogramChart, width: number): Drawing {
  // A bar for one value stands over that value; a bar for a range stands between its edges.
  const isSingle = bars.every(({ from, label }) => label === amount(from))
  const shift = isSingle ? (bars[0].to - bars[0].from) / 2 : 0
  const edges = [...bars.map(({ from }) => from), ...(isSingle ? [] : [bars[bars.length - 1].to])]
  const ticks = thinned(edges.length, widthOf(edges.map((edge) => amount(edge))) + 12, width - SIDES_PX).map(
    (at) => edges[at],
  )
  // The rarest outcome still gets a pixel.
  const least = Math.max(...bars.map(({ share }) => share)) / 200
  const marks = [
    Plot.gridY(GRID),
    Plot.rectY(bars, {
      x1: bars.map(({ from }) => from - shift),
      x2: bars.map(({ to }) => to - shift),
      y: bars.map(({ share }) => share && Math.max(share, least)),
      title: bars.map(({ label, share }) => `${label}: ${percent(share)}`),
      fill: COLOURS.main,
      insetLeft: 1,
      insetRight: 1,
    }),
    Plot.ruleY([0]),
    Plot.ruleX([mean], DASHED),
    Plot.text([`mean ${amount(mean)}`], {
      ...HALO,
      x: [mean],
      frameAnchor: 'top',
      dy: -18,
      fill: COLOURS.mark,
      fontWeight: 650,
    }),
    leftAxis('Share of runs', { tickFormat: roundPercent }),
    bottomAxis(axisLabel, width, { ticks, tickFormat: (edge: number) => amount(edge) }),
  ]
  return plot({ width, height: 420, y: { nice: true, tickSpacing: 60 }, marks })
}
