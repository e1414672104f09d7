import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'
import { printable } from '../../terminal.js'
import { shortened } from '../format.js'
import { element } from '../markup.js'
import { CHARACTER_PX, COLOURS, drawLegend, MARGIN_PX, TOP_PX, widthOf, type Drawing } from './frame.js'

/** Under a plot, for its ticks and their name. */
export const BOTTOM_PX = 60
const [LEFT_PX, RIGHT_PX] = [88, 36]
/** Both usual margins. */
export const SIDES_PX = LEFT_PX + RIGHT_PX
export const GRID = { stroke: COLOURS.grid, strokeOpacity: 1 }
export const DASHED = { stroke: COLOURS.mark, strokeWidth: 1.5, strokeDasharray: '5 4' }
/** For text that stays readable over lines and bars. */
export const HALO = { stroke: '#fff', strokeWidth: 5, fill: COLOURS.ink }

type Options = Plot.PlotOptions & { width: number; height: number }

export function plot(options: Options, legend: Parameters<typeof drawLegend>[0] = []): Drawing {
  const { document } = parseHTML('<html></html>') as unknown as { document: never }
  const margins = {
    marginTop: TOP_PX + 14,
    marginBottom: BOTTOM_PX,
    marginLeft: LEFT_PX,
    marginRight: RIGHT_PX,
  }
  const svg = Plot.plot({ document, axis: null, ...margins, ...options }) as { innerHTML: string }
  // Its style sheet is for a page. Names may hold characters, and the serialiser writes an entity, that XML does not have.
  const source = printable(svg.innerHTML.replace(/<style>[^]*?<\/style>/, '')).replaceAll('&nbsp;', '&#160;')
  const marks = element(
    'g',
    { color: COLOURS.quiet, fill: 'currentColor', 'text-anchor': 'middle' },
    { source },
  )
  return { heightPx: options.height, marks: [drawLegend(legend, options.width), marks] }
}

export function bottomAxis(name: string, widthPx: number, options: Plot.AxisXOptions): Plot.Markish {
  const mostCharacters = Math.floor((widthPx - 2 * MARGIN_PX) / CHARACTER_PX)
  return [
    Plot.axisX({ label: null, tickSize: 0, tickPadding: 10, ...options }),
    Plot.text([shortened(name, mostCharacters)], {
      fill: COLOURS.ink,
      frameAnchor: 'bottom',
      dy: 48,
      // A long name needs the room under the margins too.
      render: (index, scales, values, size, context, next) =>
        next!(
          index,
          scales,
          values,
          widthOf([name]) > size.width - size.marginLeft - size.marginRight
            ? { ...size, marginLeft: 0, marginRight: 0 }
            : size,
          context,
        ),
    }),
  ]
}

export function leftAxis(
  name: string | null,
  options: Plot.AxisYOptions,
  marginLeft = LEFT_PX,
): Plot.Markish {
  const label = name && shortened(name, 40)
  return Plot.axisY({
    label,
    labelAnchor: 'center',
    labelArrow: 'none',
    labelOffset: marginLeft - MARGIN_PX,
    tickSize: 0,
    tickPadding: 10,
    ...options,
  })
}

/** Those places, of so many, whose labels have room in `lengthPx`. */
export function thinned(count: number, labelPx: number, lengthPx: number): number[] {
  const stride = Math.ceil((count * labelPx) / lengthPx)
  return Array.from({ length: Math.ceil(count / stride) }, (_, at) => at * stride)
}
