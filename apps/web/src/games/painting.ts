import { Color, type PointData, type Texture } from 'pixi.js'
import { blend, paintTexture } from '../shell/index.ts'

/** The outline of everything that is alive. */
export const INK = '#1d1235'

/** Left, top, width and height, as in an SVG `viewBox`. A sprite's position is the point 0, 0. */
export type Box = readonly [number, number, number, number]
type Paint = string | CanvasGradient

/** A picture that is painted when first asked for, and then kept for every later game. */
export type Painting = () => Texture

/** `zoom` is for a picture that is shown that many times larger than its box. */
export function painting([left, top, width, height]: Box, paint: (brush: Brush) => void, zoom = 1): Painting {
  let texture: Texture | undefined
  return () => {
    if (texture) return texture
    const resolution = zoom * (devicePixelRatio > 1.5 ? 3 : 2)
    const defaultAnchor = { x: -left / width, y: -top / height }
    texture = paintTexture({ width, height, resolution, defaultAnchor }, (pen) => {
      pen.translate(-left, -top)
      paint(new Brush(pen))
    })
    return texture
  }
}

/** The colour that lies `share` of the way from one to another, as `#rrggbb`. */
export function mixed(from: string, to: string, share: number): string {
  const [start, end] = [from, to].map((colour) => new Color(colour).toRgbArray())
  return new Color(start.map((channel, at) => channel + (end[at] - channel) * share)).toHex()
}

export function polygon(...corners: PointData[]): string {
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join(' ')}z`
}

/** Fractions that look random but never bunch up. */
export function scatter(at: number, stride = 0.618): number {
  return (Math.abs(at + 0.5) * stride) % 1
}

/** Short forms of the canvas's drawing calls. Paths are SVG path data. */
export class Brush {
  readonly context: CanvasRenderingContext2D

  constructor(context: CanvasRenderingContext2D) {
    this.context = context
  }

  shape(paint: Paint, path: string): void {
    this.context.fillStyle = paint
    this.context.fill(new Path2D(path))
  }

  line(paint: Paint, width: number, path: string): void {
    this.context.strokeStyle = paint
    this.context.lineWidth = width
    this.context.stroke(new Path2D(path))
  }

  /** A shape with an outline. */
  inked(paint: Paint, path: string): void {
    this.line(INK, 3, path)
    this.shape(paint, path)
  }

  box(paint: Paint, [left, top, width, height]: Box, radius: number | number[] = 0): void {
    this.context.fillStyle = paint
    this.context.beginPath()
    this.context.roundRect(left, top, width, height, radius)
    this.context.fill()
  }

  oval(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.context.fillStyle = paint
    this.context.beginPath()
    this.context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI)
    this.context.fill()
  }

  /** A light that fades out to its rim. `colour` is `#rrggbb`. */
  glow(colour: string, x: number, y: number, radius: number): void {
    const fading = ['b0', '60', '28', '0c', '00'].map((alpha) => colour + alpha)
    this.oval(this.radial(x, y, radius, fading), x, y, radius)
  }

  /** Paints with the origin moved to a point, and scaled. A negative size mirrors. */
  at(x: number, y: number, size: number, paint: () => void): void {
    this.context.save()
    this.context.transform(size, 0, 0, Math.abs(size), x, y)
    paint()
    this.context.restore()
  }

  /** Paints only inside a path. */
  within(path: string, paint: () => void): void {
    this.context.save()
    this.context.clip(new Path2D(path))
    paint()
    this.context.restore()
  }

  radial(x: number, y: number, radius: number, colours: readonly string[]): CanvasGradient {
    return blend(this.context.createRadialGradient(x, y, 0, x, y, radius), ...colours)
  }

  across(left: number, right: number, colours: readonly string[]): CanvasGradient {
    return blend(this.context.createLinearGradient(left, 0, right, 0), ...colours)
  }

  downward(top: number, bottom: number, colours: readonly string[]): CanvasGradient {
    return blend(this.context.createLinearGradient(0, top, 0, bottom), ...colours)
  }
}
