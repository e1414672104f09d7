import type { Texture } from 'pixi.js'
import { paintTexture } from './canvas.ts'
import { emojiPicture } from './emoji.ts'

const SMALLEST_SIDE_PX = 32
const LARGEST_SIDE_PX = 1024

const textures = new Map<HTMLImageElement, Map<number, Texture>>()

/** A texture that is sharp at `sizePx` on this display. It is shared and kept, so never destroy it. */
export function emojiTexture(emoji: string, sizePx: number): Texture {
  const picture = emojiPicture(emoji)
  // Powers of two keep the cache small, however often the window is resized.
  let side = SMALLEST_SIDE_PX
  while (side < sizePx * devicePixelRatio && side < LARGEST_SIDE_PX) side *= 2
  const bySide = textures.get(picture) ?? new Map<number, Texture>()
  const texture =
    bySide.get(side) ??
    paintTexture({ width: side, height: side }, (pen) => pen.drawImage(picture, 0, 0, side, side))
  textures.set(picture, bySide.set(side, texture))
  return texture
}
