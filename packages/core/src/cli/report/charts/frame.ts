import { shortened } from '../format.js'
import { element, type Attributes, type Content, type Markup } from '../markup.js'

export const FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

/** Wins and losses are blue and orange, which differ for colour-blind readers too. */
export const COLOURS = {
  ink: '#1b2233',
  quiet: '#5b6478',
  grid: '#e2e5ec',
  main: '#3457c5',
  muted: '#a9b8e6',
  mark: '#c2500a',
  won: '#3457c5',
  lost: '#ec9a52',
  ended: '#3f9f94',
  timeouts: '#9aa1b1',
} as const

export const WIDTH_PX = 820
/** A phone gets a drawing of its own, since text in a picture that is scaled down to it cannot be read. */
export const PHONE_WIDTH_PX = 340
export const MARGIN_PX = 20
/** Below the title and the caption. */
export const TOP_PX = 84
/** A generous mean for the labels' font, since text cannot be measured here. */
export const CHARACTER_PX = 7.5

export interface Drawing {
  readonly heightPx: number
  readonly marks: Content
}

/** The marks alone, from the legend down. The page gives their title. */
export function forPhone({ heightPx, marks }: Drawing, title: string): Markup {
  const top = TOP_PX - 44
  const viewBox = `0 ${top} ${PHONE_WIDTH_PX} ${heightPx - top}`
  return element('svg', { viewBox, role: 'img', 'aria-label': title, 'font-size': 13 }, marks)
}

/** A whole picture with its title and its own styles, so that it still makes sense when pasted elsewhere. */
export function framed(
  { heightPx, marks }: Drawing,
  { title, caption }: { title: string; caption: string },
): Markup {
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${WIDTH_PX} ${heightPx}`,
      width: WIDTH_PX,
      height: heightPx,
      role: 'img',
      'aria-label': title,
      'font-family': FONT,
      'font-size': 13,
    },
    element('rect', { width: WIDTH_PX, height: heightPx, fill: '#fff' }),
    label(MARGIN_PX, 26, shortened(title, 76), { 'font-size': 18, 'font-weight': 650, fill: COLOURS.ink }),
    label(MARGIN_PX, 48, shortened(caption, 115)),
    marks,
  )
}

/** Text whose middle is at height `y`. */
function label(x: number, y: number, text: string, style: Attributes = {}): Markup {
  return element('text', { x, y, dy: '0.35em', fill: COLOURS.quiet, ...style }, text)
}

/** One row under the caption. What does not fit goes above it. Plot's own legends are HTML, which a saved SVG would lose. */
export function drawLegend(entries: readonly { text: string; fill: string }[], widthPx: number): Content {
  let [next, y] = [MARGIN_PX, TOP_PX - 12]
  return entries.map(({ text, fill }) => {
    if (next > MARGIN_PX && next + 18 + widthOf([text]) > widthPx) [next, y] = [MARGIN_PX, y - 20]
    const x = next
    next += widthOf([text]) + 36
    return [element('rect', { x, y: y - 6, width: 12, height: 12, rx: 3, fill }), label(x + 18, y, text)]
  })
}

/** Of the longest. */
export function widthOf(texts: readonly string[]): number {
  return Math.max(...texts.map(({ length }) => length)) * CHARACTER_PX
}
