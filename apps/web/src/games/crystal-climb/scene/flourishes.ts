import { Easing } from '@tweenjs/tween.js'
import { Container, Sprite, type PointData, type Texture } from 'pixi.js'
import { RING } from '../art/crystal.ts'
import { lettering } from '../art/lettering.ts'
import type { ClimbHost } from '../climb.ts'

/** Clear of the hero's hat, since most things are collected by walking into them. */
const CAPTION_LIFT_PX = 70
const RING_ART_RADIUS_PX = 29

/** Sprites that appear for a moment and remove themselves. */
export function createFlourishes(parent: Container, host: ClimbHost) {
  const view = parent.addChild(new Container())

  function flourish(
    texture: Texture,
    at: PointData,
    durationMs: number,
    update: (sprite: Sprite, t: number) => void,
  ) {
    const sprite = view.addChild(new Sprite({ texture, x: at.x, y: at.y }))
    update(sprite, 0)
    host.tweens.add({ durationMs, update: (t) => update(sprite, t), done: () => sprite.destroy() })
  }

  return {
    ring(at: PointData, look: { tint: number; radiusPx: number }): void {
      if (host.reducedMotion) return
      const { tint, radiusPx } = look
      flourish(RING(), at, 220 + 3 * radiusPx, (sprite, t) => {
        const scale = (radiusPx / RING_ART_RADIUS_PX) * (0.25 + 0.75 * Easing.Cubic.Out(t))
        sprite.scale.set(scale)
        sprite.tint = tint
        sprite.alpha = 1 - t
      })
    },
    caption(at: PointData, text: string, tint: number): void {
      flourish(lettering(text), at, 900, (sprite, t) => {
        sprite.y = at.y - CAPTION_LIFT_PX - (host.reducedMotion ? 0 : 40 * Easing.Cubic.Out(t))
        sprite.tint = tint
        sprite.alpha = Math.min(1, 3 * (1 - t))
      })
    },
    /** A defeated enemy is knocked up and over, towards `side`. */
    tumble(at: PointData, look: { texture: Texture; scale: number; side: number }): void {
      if (host.reducedMotion) return
      flourish(look.texture, at, 600, (sprite, t) => {
        sprite.position.set(at.x + 50 * look.side * t, at.y - 230 * t + 260 * t * t)
        sprite.rotation = 5 * look.side * t
        sprite.scale.set(look.scale * (1 - 0.4 * t))
        sprite.alpha = Math.min(1, 2.5 * (1 - t))
      })
    },
  }
}
