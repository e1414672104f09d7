import type { Container, PointData } from 'pixi.js'
import { SPARKLE } from '../art/colours.ts'
import { HALO, PIXEL } from '../art/crystal.ts'
import { TIMER_KINDS, type Moment } from '../climb.ts'
import { SpritePool } from './sprite-pool.ts'

const PIXEL_COUNT = 9
const RADIUS_PX = 44
const TICKS_PER_RADIAN = 14
/** The two rings lean opposite ways, so that both can be seen at once. */
const LEAN = { crystal: -0.32, pendant: 0.32 }

/** The pixels that circle the player while a timer runs, half of them behind the figure and half in front. */
export function createOrbit(behind: Container, inFront: Container) {
  const halos = new SpritePool(behind)
  const far = new SpritePool(behind)
  const near = new SpritePool(inFront)

  return {
    draw({ view, ambientTicks }: Moment, centre: PointData): void {
      for (const kind of TIMER_KINDS) {
        if (view.timers[kind] === 0) continue
        const colours = SPARKLE[kind]
        const halo = halos.take(HALO())
        halo.position.copyFrom(centre)
        halo.scale.set(2)
        halo.tint = colours[0]
        halo.alpha = 0.5
        for (let index = 0; index < PIXEL_COUNT; index++) {
          const angle = ambientTicks / TICKS_PER_RADIAN + (2 * Math.PI * index) / PIXEL_COUNT
          const depth = Math.sin(angle)
          const across = RADIUS_PX * Math.cos(angle)
          const pixel = (depth > 0 ? near : far).take(PIXEL())
          pixel.position.set(centre.x + across, centre.y + 13 * depth + LEAN[kind] * across)
          pixel.scale.set(1.35 + 0.4 * depth)
          pixel.tint = colours[index % colours.length]
          pixel.alpha = 0.85 + 0.15 * depth
        }
      }
      for (const pool of [halos, far, near]) pool.finish()
    },
  }
}
