import { Color } from 'pixi.js'
import type { Painter } from './painter.ts'
import { SIZES } from './floor-plan.ts'

export const DEFAULT_COLOUR = '#c9bfe3'

export const shade = (colour: string, tint: string) => new Color(colour).multiply(tint).toNumber()

/** A wall and a floor in the room's colour, with its emoji in a pool of light. */
export function paintBackdrop({ plan, shape }: Painter, colour: string): void {
  const { width, height, horizon, emblem } = plan
  const x = width / 2
  const floor = { x, y: (horizon + height) / 2, width, height: height - horizon }
  shape('block', { x, y: horizon / 2, width, height: horizon, tint: colour })
  shape('fade', { x, y: horizon / 2, width, height: horizon, tint: '#fff', alpha: 0.35 })
  shape('disc', { ...emblem, width: SIZES.emblem * 1.36, tint: '#fff', alpha: 0.4 })
  shape('block', { ...floor, tint: shade(colour, '#d4cbd0') })
  shape('fade', { x, y: horizon + 9, width, height: 18, tint: '#2a1840', alpha: 0.16 })
  shape('disc', {
    x,
    y: horizon + 72,
    width: Math.min(width * 0.74, 380),
    height: 84,
    tint: '#fff',
    alpha: 0.2,
  })
  for (let pebble = 0; pebble < 14; pebble++) {
    const at = { x: width * scatter(pebble), y: horizon + 20 + (floor.height - 28) * scatter(pebble, 0.755) }
    shape('disc', {
      ...at,
      width: 9 + (pebble % 3) * 5,
      height: 4 + (pebble % 3),
      tint: '#2a1840',
      alpha: 0.08,
    })
  }
}

/** Fractions that look random but never bunch up. */
export function scatter(at: number, stride = 0.618): number {
  return ((at + 0.5) * stride) % 1
}
