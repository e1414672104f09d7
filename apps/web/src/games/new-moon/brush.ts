import { CanvasSource, Sprite, Texture, type ColorSource } from 'pixi.js'
import { blend, element, type Pen } from '../../shell/index.ts'
import { Label } from './label.ts'

export const GOLD = '#ffd66b'
export const HEAD_START = '#7dffc7'
export const INK = '#f4f1ff'
export const OUTLINE = '#1b1446'
export const FAINT = '#b4b3dc'

export type Brush = ReturnType<typeof createBrush>

/**
 * Makes a board's pictures, `resolution` device pixels to a unit. They are painted on 2D canvases, because these
 * smooth their edges and the stage does not.
 */
export function createBrush(resolution: number) {
  const textures = new Map<string, Texture>()

  function repaint(texture: Texture, size: number, paint: (pen: Pen) => void): void {
    const canvas: HTMLCanvasElement = texture.source.resource
    const pen = canvas.getContext('2d')!
    pen.save()
    pen.clearRect(0, 0, canvas.width, canvas.height)
    pen.translate(canvas.width / 2, canvas.height / 2)
    pen.scale(canvas.width / size, canvas.height / size)
    paint(pen)
    pen.restore()
    texture.source.update()
  }

  /** A square picture, painted once for each name and size around the origin. */
  function picture(name: string, size: number, paint: (pen: Pen) => void): Sprite {
    const key = `${name} ${size}`
    let texture = textures.get(key)
    if (!texture) {
      const side = Math.max(1, Math.round(size * resolution))
      const resource = element('canvas', { width: side, height: side })
      texture = new Texture({ source: new CanvasSource({ resource }) })
      textures.set(key, texture)
      repaint(texture, size, paint)
    }
    return new Sprite({ texture, anchor: 0.5, width: size, height: size })
  }

  return {
    picture,
    repaint,
    glow(size: number, tint: ColorSource): Sprite {
      const sprite = picture('glow', 64, paintGlow)
      sprite.setSize(size)
      sprite.tint = tint
      return sprite
    },
    text: (text: string, fontSize: number, fill: string, outline?: string) =>
      new Label(text, { fontSize, fill, outline, resolution }),
    destroy(): void {
      for (const texture of textures.values()) texture.destroy(true)
    },
  }
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
  pen.fillStyle = fill
  pen.fill()
}

/** Shrinks a text that a large number has made too wide. */
export function fit(text: Label, width: number): void {
  text.scale.set(1)
  text.scale.set(Math.min(1, width / text.width))
}

function paintGlow(pen: Pen): void {
  const falloff = ['#ffff', '#ffffffa0', '#ffffff48', '#ffffff14', '#fff0']
  disc(pen, 0, 0, 32, blend(pen.createRadialGradient(0, 0, 0, 0, 0, 32), ...falloff))
}
