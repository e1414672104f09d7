import { element, type Content } from '../markup.js'
import { CHARACTER_PX, label, MARGIN_PX, TOP_PX } from './frame.js'

/** One row under the caption. */
export function drawLegend(entries: readonly { text: string; fill: string }[]): Content {
  let next = MARGIN_PX
  return entries.map(({ text, fill }) => {
    const x = next
    next += text.length * CHARACTER_PX + 36
    return [
      element('rect', { x, y: TOP_PX - 18, width: 12, height: 12, rx: 3, fill }),
      label(x + 18, TOP_PX - 12, text),
    ]
  })
}
