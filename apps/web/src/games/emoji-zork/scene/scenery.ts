import type { RoomConfig } from '../types.ts'
import { scatter } from './backdrop.ts'
import type { Painter } from './painter.ts'

type Scenery = NonNullable<RoomConfig['scenery']>[number]
type Style = (painter: Painter, emoji: readonly string[]) => void

const sideOf = (at: number) => (at % 2 === 0 ? -1 : 1)
const cycle = (emoji: readonly string[], count: number) =>
  Array.from({ length: Math.max(count, emoji.length) }, (_, at) => emoji[at % emoji.length])

const styles: Record<Scenery['style'], Style> = {
  stand({ plan, emoji: picture }, emoji) {
    const pairs = Math.floor((plan.width / 2 - 66) / 48)
    for (const [at, each] of cycle(emoji, pairs * 2).entries()) {
      const rank = Math.floor(at / 2)
      const size = rank % 2 === 0 ? 46 : 38
      picture(each, size, {
        x: plan.width / 2 + sideOf(at) * (94 + rank * 48),
        y: plan.horizon + 6 - size / 2,
      })
    }
  },

  /** Half of the signs go on each side of the room's emoji. */
  inscribe({ plan, shape, emoji: picture }, emoji) {
    const half = Math.ceil(emoji.length / 2)
    for (const [at, signs] of [emoji.slice(0, half), emoji.slice(half)].entries()) {
      if (signs.length === 0) continue
      const centre = { x: plan.width / 2 + sideOf(at) * 112, y: plan.horizon - 82 }
      const pitch = Math.min(26, 84 / signs.length)
      shape('block', { ...centre, y: centre.y + 1.5, width: 92, height: 37, tint: '#2a1840', alpha: 0.14 })
      shape('block', { ...centre, width: 92, height: 34, tint: '#fff', alpha: 0.5 })
      for (const [place, sign] of signs.entries())
        picture(sign, pitch - 4, {
          x: centre.x + (place - (signs.length - 1) / 2) * pitch,
          y: centre.y,
        }).alpha = 0.75
    }
  },

  flicker({ plan, shape, emoji: picture, move }, emoji) {
    for (const [at, each] of emoji.entries()) {
      const place = { x: plan.width / 2 + sideOf(at) * (104 + Math.floor(at / 2) * 40), y: plan.horizon - 84 }
      const glow = shape('glow', { ...place, width: 96, tint: '#fff3b0' })
      const lamp = picture(each, 34, place)
      move((seconds) => {
        const guttering = (seconds + at * 1.7) % 4.5 > 3.8 && Math.sin(seconds * 45) > 0
        glow.alpha = guttering ? 0.15 : 0.85 + 0.1 * Math.sin(seconds * 3 + at)
        lamp.alpha = guttering ? 0.6 : 1
      })
    }
  },

  glint({ plan, emoji: picture, move }, emoji) {
    for (const [at, each] of cycle(emoji, 9).entries()) {
      const spark = picture(each, 22, {
        x: plan.width * (0.06 + 0.88 * scatter(at)),
        y: plan.height * (0.1 + 0.8 * scatter(at, 0.29)),
      })
      move((seconds) => spark.scale.set(Math.max(0, Math.sin(seconds * 1.8 + at * 2.4)) ** 3))
    }
  },

  drift({ plan, emoji: picture, move }, emoji) {
    for (const [at, each] of cycle(emoji, 5).entries()) {
      const leaf = picture(each, 22, { x: 0, y: 0 })
      move((seconds) => {
        const way = (seconds / (8 + at) + scatter(at)) % 1
        leaf.position.set(
          plan.width * way,
          plan.height * (0.6 * scatter(at, 0.41) + 0.3 * way) + 10 * Math.sin(seconds * 2 + at),
        )
        leaf.rotation = 0.7 * Math.sin(seconds * 1.6 + at)
        leaf.alpha = Math.min(1, 12 * way, 12 * (1 - way))
      })
    }
  },

  drip({ plan, shape, emoji: picture, move }, emoji) {
    for (const [at, each] of cycle(emoji, 4).entries()) {
      const puddle = {
        x: plan.width / 2 + sideOf(at) * plan.width * (0.22 + 0.18 * scatter(at, 0.37)),
        y: plan.horizon + 14 + at * 3,
      }
      const ripple = shape('disc', { ...puddle, width: 1, tint: '#d9f3ff' })
      const drop = picture(each, 18, puddle)
      move((seconds) => {
        // A drop swells, falls, and spreads on the floor.
        const phase = ((seconds / 2.6 + scatter(at)) % 1) * 3
        const spread = Math.max(0, phase - 2)
        drop.scale.set(phase < 2 ? Math.min(1, phase) : 0)
        drop.y = 8 + (puddle.y - 8) * Math.max(0, (phase - 1.2) / 0.8) ** 2
        ripple.setSize(1 + 34 * spread, 1 + 11 * spread)
        ripple.alpha = spread > 0 ? 1 - spread : 0
      })
    }
  },
}

export function paintScenery(painter: Painter, scenery: readonly Scenery[] = []): void {
  for (const { style, emoji } of scenery) styles[style](painter, emoji)
}
