import { Container, Sprite, type Size } from 'pixi.js'
import { scatter } from '../../painting.ts'
import { CLOUD, MOON, RANGE_PX, RANGES, STAR, type Sky } from '../art/sky.ts'

const STAR_COUNT = 60
const CLOUD_COUNT = 5
const RANGE_COPIES = 5
/** How much of the camera's way the far things follow. */
const CLOUD_PARALLAX = 0.3
const RANGE_PARALLAX = [0.03, 0.07, 0.14]

/** The night behind the tower, in screen pixels. */
export function createSky(parent: Container) {
  const view = parent.addChild(new Container())
  const add = (texture: Sprite['texture']) => view.addChild(new Sprite(texture))
  const backdrop = view.addChild(new Sprite())
  const stars = Array.from({ length: STAR_COUNT }, () => add(STAR()))
  const moon = add(MOON())
  const clouds = Array.from({ length: CLOUD_COUNT }, () => add(CLOUD()))
  const ranges = RANGES.map((range) => Array.from({ length: RANGE_COPIES }, () => add(range())))

  return {
    /** `groundY` is where the foot of the tower is on the screen, or far below it, and `shiftX` how far it is to the right. */
    draw({ width, height }: Size, sky: Sky, groundY: number, ticks: number, shiftX = 0): void {
      const scale = Math.max(height / 700, width / ((RANGE_COPIES - 1) * RANGE_PX))
      backdrop.texture = sky.backdrop()
      backdrop.setSize(width, Math.min(height, groundY))
      moon.position.set(width - Math.max(60 * scale, width * 0.16), 140 * scale)
      moon.scale.set(scale * 0.8)
      stars.forEach((star, at) => {
        star.position.set(scatter(at) * width, scatter(at * at, 0.137) * height * 0.6)
        star.scale.set(Math.max(0.8, scale) * (0.16 + (at % 5) * 0.07))
        star.alpha = 0.55 + 0.35 * Math.sin(ticks / 40 + at * 2.4)
      })
      clouds.forEach((cloud, at) => {
        const margin = 140 * scale
        const drift = scatter(at) * width + ticks * (0.06 + at * 0.015) + shiftX * CLOUD_PARALLAX
        cloud.x = wrap(drift, width + 2 * margin) - margin
        cloud.y = wrap((at * height) / CLOUD_COUNT + groundY * CLOUD_PARALLAX, height + 2 * margin) - margin
        cloud.scale.set(scale * (0.9 + (at % 3) * 0.3))
        cloud.tint = sky.cloud
        // The sky's top is the page's own colour, and a cloud would be cut off there.
        cloud.alpha = 0.22 * Math.max(0, Math.min(1, (cloud.y - 50 * scale) / (120 * scale)))
      })
      ranges.forEach((copies, depth) => {
        const parallax = RANGE_PARALLAX[depth]
        const lengthPx = Math.floor(RANGE_PX * scale) - 1
        const left = wrap(shiftX * parallax, lengthPx) - lengthPx
        copies.forEach((copy, at) => {
          copy.scale.set(scale)
          copy.position.set(
            left + at * lengthPx,
            Math.min(groundY, height + (groundY - height) * parallax) + 1,
          )
          copy.tint = sky.ranges[depth]
        })
      })
    },
  }
}

export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length
}
