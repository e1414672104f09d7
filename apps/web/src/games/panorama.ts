import type { Brush } from './painting.ts'

/** A backdrop that fills a screen of any shape. Its origin is the middle of the horizon. */
export interface Panorama {
  readonly brush: Brush
  /** How far the screen reaches: to either side, above the origin (negative) and below it. */
  readonly reach: number
  readonly top: number
  readonly bottom: number
}

export function fill({ brush, reach }: Panorama, from: number, to: number, colours: readonly string[]): void {
  brush.box(brush.downward(from, to, colours), [-reach, from, 2 * reach, to - from])
}

/** Calls `paint` at even steps across the whole screen, with a number that stays the same for each place. */
export function across({ reach }: Panorama, step: number, paint: (x: number, at: number) => void): void {
  const last = Math.ceil(reach / step) + 1
  for (let place = -last; place <= last; place++) paint(place * step, place + 200)
}
