import type { Loop } from '@orrery/pixi'
import { Container, Rectangle, type PointData } from 'pixi.js'
import type { ClimbEvent, ClimbHost, ClimbView } from '../climb.ts'
import { createDwellers } from './dwellers.ts'
import { createEffects } from './effects.ts'
import { createHero } from './hero.ts'
import { createOrbit } from './orbit.ts'
import { createShots } from './shots.ts'
import { createSky } from './sky.ts'
import { createTower } from './tower.ts'
import { createTracking } from './tracking.ts'

/** How fast the player's squash and throwing arm come back to rest. */
const IMPULSE_FADE_PER_SECOND = 11

/** All that the canvas shows, from back to front. */
export function createScene(host: ClimbHost, loop: Loop) {
  const { match, stage } = host
  const { tileSizePx } = match.config
  const sky = createSky(host.scene)
  const world = host.scene.addChild(new Container())
  const layer = () => world.addChild(new Container())
  const tower = createTower(world, tileSizePx)
  const dwellers = createDwellers(world, loop, match.config)
  const behindHero = layer()
  const hero = createHero(world, match.config.player.heightPx)
  const orbit = createOrbit(behindHero, layer())
  const shots = createShots(world, loop)
  const tracking = createTracking(world, tileSizePx)
  const effects = createEffects(world, host, { impulse: hero.impulse, shake: tracking.shake })

  function letTimePass(seconds: number): void {
    const kept = Math.exp(-IMPULSE_FADE_PER_SECOND * seconds)
    hero.impulse.squash *= kept
    hero.impulse.cast *= kept
    shots.trails.update(seconds)
    effects.pixels.update(seconds)
  }

  return {
    /** Drops every trace of the past, and points the camera at the player. */
    cut(view: ClimbView, thumbsPx: number): void {
      letTimePass(Infinity)
      tracking.frame(view, stage, thumbsPx)
      tracking.cut(view)
    },
    play(view: ClimbView, events: readonly ClimbEvent[]): void {
      for (const event of events) effects.play(event, view)
      shots.leaveTrails(match.world)
    },
    draw(view: ClimbView, seconds: number): void {
      const moment = { view, ambientTicks: host.reducedMotion ? 0 : loop.ticks }
      letTimePass(seconds)
      loop.place(hero.view, view.player.id)
      tracking.follow(view, hero.view, seconds)

      const zoom = world.scale.x
      const shown = new Rectangle(-world.x / zoom, -world.y / zoom, stage.width / zoom, stage.height / zoom)
      const towerWidthPx = view.map[0].length * tileSizePx
      sky.view.visible =
        shown.y < 0 || shown.x < -tileSizePx || shown.x + shown.width > towerWidthPx + tileSizePx
      if (sky.view.visible)
        sky.draw(stage, world.y + (view.map.length - 1) * tileSizePx * zoom, moment.ambientTicks)
      tower.draw(moment, shown)
      dwellers.draw(moment, shown)
      hero.draw(moment)
      orbit.draw(moment, hero.view)
      shots.draw(match.world)
    },
    toElement: (point: PointData): PointData => world.toGlobal(point),
  }
}
