import * as Plot from '@observablehq/plot'
import { amount } from '../format.js'
import type { LineChart } from '../report.js'
import { TOP_PX, type Drawing } from './frame.js'
import { bottomAxis, GRID, leftAxis, plot } from './plot.js'

const HUES = ['#2f52c9', '#d9822b', '#1d8a63', '#a4409c', '#6b7280']

export function drawLines({ quantity, axisLabel, lines }: LineChart, width: number): Drawing {
  const hueOf = (at: number) => HUES[at % HUES.length]
  const marks = lines.flatMap(({ label, points }, at) => [
    Plot.areaY(points, {
      x: 'x',
      y1: ({ interval }) => interval[0],
      y2: ({ interval }) => interval[1],
      fill: hueOf(at),
      fillOpacity: 0.12,
    }),
    Plot.line(points, { x: 'x', y: 'value', stroke: hueOf(at), strokeWidth: 2.5 }),
    Plot.dot(points, {
      x: 'x',
      y: 'value',
      r: 3.5,
      fill: hueOf(at),
      title: ({ value }) => `${label}: ${quantity.shown(value)}`,
    }),
  ])
  return plot(
    {
      width,
      height: 420,
      marginTop: TOP_PX + 26,
      x: { zero: true, insetRight: 8 },
      y: { nice: true, zero: true, tickSpacing: 60 },
      marks: [
        Plot.gridY(GRID),
        ...marks,
        leftAxis(quantity.name, { tickFormat: quantity.round }),
        bottomAxis(axisLabel, width, { tickFormat: amount, tickSpacing: 90 }),
      ],
    },
    lines.map(({ label }, at) => ({ text: label, fill: hueOf(at) })),
  )
}
