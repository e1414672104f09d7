import type { Shape } from '../kinds.js'

/** The open columns of a storey, from `first` to before `end`. */
export interface Span {
  readonly first: number
  readonly end: number
}

/** No storey is narrower: it has room for a way in, a hazard and a way out. */
const LEAST_TILES = 8
/** Each pair of digits is how far the left and right walls stand in, in a tower of 16 tiles, from the ground up. */
const INSETS: Record<Shape, string> = {
  hall: '00',
  keep: '00 00 33 33 11',
  terraces: '00 01 03 04 06 07',
  stack: '11 40 04 40 04 40 22',
  goblet: '11 33 43 33 11 00 00 11',
  chimney: '00 00 00 11 22 33 33 33 11',
  serpent: '02 04 22 40 40 22 04 04 22 40',
  hourglass: '00 00 11 22 33 43 33 22 11 00 00',
  spire: '22 11 00 00 00 11 11 22 22 33 33 44',
  lighthouse: '00 11 22 22 33 33 33 33 22 00 00 11 22 44',
}

/** A shape is stretched to a tower of any height and width. */
export function spansOf(shape: Shape, floors: number, widthTiles: number): Span[] {
  const insets = INSETS[shape].split(' ')
  const scale = Math.min(widthTiles / 16, (widthTiles - LEAST_TILES) / LEAST_TILES)
  return Array.from({ length: floors }, (_, floor) => {
    const [left, right] = insets[Math.floor(((floor + 0.5) * insets.length) / floors)]
    return { first: Math.floor(Number(left) * scale), end: widthTiles - Math.floor(Number(right) * scale) }
  })
}
