import { Body, Position, Projectile, Velocity, type ReadonlyWorld } from '@orrery/core'
import { createParticles, type Loop, type ParticleStyle } from '@orrery/pixi'
import type { Container } from 'pixi.js'
import { SPARKLE } from '../art/colours.ts'
import { PIERCING_SHOT, PUFF, SHOT } from '../art/crystal.ts'
import { SpritePool } from './sprite-pool.ts'

const ART_SIZE_PX = 16
/** At this speed a shot is drawn a quarter longer than it is. */
const STRETCH_SPEED = 500

const TRAIL: ParticleStyle = { colours: [SPARKLE.crystal[0]], sizePx: 17, lifeSeconds: 0.42, alpha: 0.38 }
const PIERCING_TRAIL: ParticleStyle = { ...TRAIL, colours: [SPARKLE.pendant[0]] }

/** The projectiles and their trails. There can be hundreds, so they are drawn straight from the columns. */
export function createShots(parent: Container, loop: Loop) {
  const trails = createParticles({ texture: PUFF() })
  parent.addChild(trails.view)
  const sprites = new SpritePool(parent)
  const spot = { x: 0, y: 0 }

  return {
    trails,
    /** Call it after each tick. The mark goes where the shot was, for the sprite is still on its way from there. */
    leaveTrails(world: ReadonlyWorld): void {
      const { x, y } = world.columns(Position)
      const { movedX, movedY } = world.columns(Body)
      const { piercing } = world.columns(Projectile)
      for (const shot of world.query(Projectile)) {
        spot.x = x[shot] - movedX[shot]
        spot.y = y[shot] - movedY[shot]
        trails.emit(piercing[shot] ? PIERCING_TRAIL : TRAIL, spot)
      }
    },
    draw(world: ReadonlyWorld): void {
      const { x: vx, y: vy } = world.columns(Velocity)
      const { width } = world.columns(Body)
      const { piercing } = world.columns(Projectile)
      for (const shot of world.query(Projectile)) {
        const sprite = sprites.take(piercing[shot] ? PIERCING_SHOT() : SHOT())
        const size = width[shot] / ART_SIZE_PX
        const stretch = 1 + 0.25 * Math.min(1, Math.abs(vy[shot]) / STRETCH_SPEED)
        loop.place(sprite, shot)
        sprite.rotation = Math.atan2(vy[shot], vx[shot])
        sprite.scale.set(size * stretch, size / stretch)
      }
      sprites.finish()
    },
  }
}
