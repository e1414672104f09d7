const MEASURED_AT_PX = 100
const MOST_REMEMBERED = 2000

let pen: CanvasRenderingContext2D | undefined
const widths = new Map<string, number>()

/** How wide a word is in the page's bold type, in units of the font's size. */
export function widthOf(word: string): number {
  if (!pen) {
    pen = document.createElement('canvas').getContext('2d')!
    pen.font = `600 ${MEASURED_AT_PX}px ${getComputedStyle(document.documentElement).getPropertyValue('--font')}`
  }
  if (widths.size > MOST_REMEMBERED) widths.clear()
  if (!widths.has(word)) widths.set(word, pen.measureText(word).width / MEASURED_AT_PX)
  return widths.get(word)!
}

/** A bare Linux has none, and would show an empty box where a card's or a piece's name should stand. No font has a glyph for the second. */
export const hasEmojiFont = () => widthOf('📦') !== widthOf('\u{10FFFD}')
