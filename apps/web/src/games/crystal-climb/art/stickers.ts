import { emojiTexture } from '../../../shell/index.ts'
import { painting, type Painting } from './painting.ts'

/** The side of a sticker's emoji. */
export const STICKER_PX = 48
const OUTLINE_PX = 1.5

/** An emoji with a pale outline: a dark spider would be lost on a dark wall. */
function sticker(emoji: string): Painting {
  const half = STICKER_PX / 2
  return painting([-half - 4, -half - 4, STICKER_PX + 8, STICKER_PX + 8], (brush) => {
    const { context } = brush
    const picture: CanvasImageSource = emojiTexture(emoji, 2 * STICKER_PX).source.resource
    const stamp = (x: number, y: number) =>
      context.drawImage(picture, x - half, y - half, STICKER_PX, STICKER_PX)
    for (let eighth = 0; eighth < 8; eighth++) {
      const angle = (eighth * Math.PI) / 4
      stamp(OUTLINE_PX * Math.cos(angle), OUTLINE_PX * Math.sin(angle))
    }
    context.globalCompositeOperation = 'source-in'
    brush.box('#fff4e0', [-STICKER_PX, -STICKER_PX, 2 * STICKER_PX, 2 * STICKER_PX])
    context.globalCompositeOperation = 'source-over'
    stamp(0, 0)
  })
}

export const ENEMY_STICKERS = {
  caterpillar: sticker('🐛'),
  beetle: sticker('🪲'),
  frog: sticker('🐸'),
  spider: sticker('🕷️'),
}
