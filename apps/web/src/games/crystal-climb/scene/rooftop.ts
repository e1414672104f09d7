import { createParticles } from '@orrery/pixi'
import { Container, Sprite } from 'pixi.js'
import { scatter } from '../../painting.ts'
import { SPARKLE } from '../art/colours.ts'
import { CRYSTAL_BALL, PUFF } from '../art/crystal.ts'
import { DAWN, SUNBURST, TURRET } from '../art/rooftop.ts'
import type { ClimbHost } from '../climb.ts'
import { createHero } from './hero.ts'
import { createSky } from './sky.ts'

const HERO_HEIGHT_PX = 62
const BALL_Y = -150
const TICKS_PER_ROCKET = 26
const TICKS_PER_MS = 60 / 1000
const ROCKETS = [SPARKLE.crystal, SPARKLE.pendant, [0xff8fb8, 0xffffff], [0x8fe3ff, 0xffffff]].map(
  (colours) => ({
    colours,
    count: 60,
    sizePx: 9,
    lifeSeconds: 1.6,
    speed: 170,
    drag: 1.8,
    gravity: 50,
  }),
)

/** The finale: the apprentice holds up the crystal at dawn, under fireworks. It leaves room for the card. */
export function createRooftop(host: ClimbHost) {
  const { stage } = host
  const view = host.scene.addChild(new Container({ label: 'rooftop', visible: false }))
  const sky = createSky(view)
  const roof = view.addChild(new Container())
  const fireworks = createParticles({ texture: PUFF() })
  const rays = new Sprite({ texture: SUNBURST(), y: BALL_Y, scale: 1.1, tint: SPARKLE.crystal[2] })
  const ball = new Sprite({ texture: CRYSTAL_BALL(), scale: 1.3 })
  roof.addChild(fireworks.view, rays, new Sprite(TURRET()), ball)
  const hero = createHero(roof, HERO_HEIGHT_PX)
  hero.view.y = -HERO_HEIGHT_PX / 2
  let running: AbortController | undefined
  let ticks = 0

  function draw(): void {
    const { width, height } = stage
    const isUpright = height > width
    roof.position.set(
      width * (isUpright ? 0.5 : height < 420 ? 0.16 : 0.25),
      height * (isUpright ? 0.4 : 0.68),
    )
    roof.scale.set(isUpright ? height / 680 : Math.min(height / 420, width / (height < 420 ? 900 : 620)))
    sky.draw(stage, DAWN, height, ticks)
    rays.rotation = ticks / 300
    ball.y = BALL_Y + 5 * Math.sin(ticks / 20)
    hero.cheer(ticks)
  }

  function runFrame({ elapsedMs }: { elapsedMs: number }): void {
    const launched = Math.floor(ticks / TICKS_PER_ROCKET)
    ticks += elapsedMs * TICKS_PER_MS
    if (Math.floor(ticks / TICKS_PER_ROCKET) > launched) {
      const at = {
        x: (launched % 2 ? -1 : 1) * (90 + 110 * scatter(launched)),
        y: -120 - 130 * scatter(launched, 0.41),
      }
      fireworks.emit(ROCKETS[launched % ROCKETS.length], at)
    }
    fireworks.update(elapsedMs / 1000)
    draw()
  }

  host.signal.addEventListener('abort', () => running?.abort(), { once: true })
  return {
    show(isShown: boolean): void {
      view.visible = isShown
      running?.abort()
      if (!isShown) return
      draw()
      running = new AbortController()
      if (!host.reducedMotion) stage.onFrame(runFrame, running)
    },
  }
}
