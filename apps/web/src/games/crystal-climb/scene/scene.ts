import type { Loop } from '@orrery/pixi'
import { Container, Rectangle, Sprite, type PointData } from 'pixi.js'
import { HALO } from '../art/crystal.ts'
import { FOOT_SHADOW } from '../art/rooms.ts'
import type { ClimbEvent, ClimbHost, ClimbView } from '../climb.ts'
import { createAir } from './air.ts'
import { createDwellers } from './dwellers.ts'
import { createEffects } from './effects.ts'
import { createHero } from './hero.ts'
import { createOrbit } from './orbit.ts'
import { createSetPieces } from './set-pieces.ts'
import { createShots } from './shots.ts'
import { createSky } from './sky.ts'
import { createTower } from './tower.ts'
import { createTracking, type Insets } from './tracking.ts'
import { createWater } from './water.ts'

/** How fast the player's squash and throwing arm come back to rest. */
const IMPULSE_FADE_PER_SECOND = 11

/** All that the canvas shows, from back to front. */
export function createScene(host: ClimbHost, loop: Loop) {
  const { match, stage } = host
  const { tileSizePx } = match.config
  const sky = createSky(host.scene)
  const world = host.scene.addChild(new Container())
  const layer = () => world.addChild(new Container())
  const tower = createTower(world, match.config)
  const lantern = tower.behindMasonry.addChild(
    new Sprite({ texture: HALO(), scale: tileSizePx / 9, alpha: 0.3, blendMode: 'add' }),
  )
  const setPieces = createSetPieces({ behind: tower.behindMasonry, inFront: layer() }, loop, match)
  const air = createAir(world)
  const dwellers = createDwellers(world, loop, match.config)
  const behindHero = layer()
  const shadow = behindHero.addChild(new Sprite(FOOT_SHADOW()))
  const hero = createHero(world, match.config.player.heightPx)
  hero.view.label = 'player'
  const heroScale = hero.view.scale.x
  const orbit = createOrbit(behindHero, layer())
  const shots = createShots(world, loop)
  const water = createWater(world, tileSizePx)
  const tracking = createTracking(world, tileSizePx)
  const effects = createEffects(world, host, {
    impulse: hero.impulse,
    shake: tracking.shake,
    wobbles: setPieces.wobbles,
  })

  function letTimePass(seconds: number): void {
    const kept = Math.exp(-IMPULSE_FADE_PER_SECOND * seconds)
    hero.impulse.squash *= kept
    hero.impulse.cast *= kept
    shots.trails.update(seconds)
    effects.pixels.update(seconds)
  }

  /** On a belt, at no more than its own speed. */
  function isCarried({ player, setPieces: pieces }: ClimbView): boolean {
    const { setPieces: rules, player: body } = match.config
    const kind = pieces.find(({ id }) => id === player.footing)?.kind
    const side = kind === 'leftBelt' ? -1 : kind === 'rightBelt' ? 1 : 0
    return player.vx === side * rules.belt.pace * body.runSpeed
  }

  return {
    /** Drops every trace of the past, and points the camera at the player. */
    cut(view: ClimbView, thumbs: Insets): void {
      letTimePass(Infinity)
      tracking.frame(view, stage, thumbs)
      tracking.cut(view)
    },
    play(view: ClimbView, events: readonly ClimbEvent[], before: ClimbView): void {
      for (const event of events) effects.play(event, view, before)
      shots.leaveTrails(match.world)
    },
    draw(view: ClimbView, seconds: number): void {
      const moment = { view, ambientTicks: host.reducedMotion ? 0 : loop.ticks }
      letTimePass(seconds)
      loop.place(hero.view, view.player.id)
      tracking.follow(view, hero.view, seconds)

      const zoom = world.scale.x
      const shown = new Rectangle(-world.x / zoom, -world.y / zoom, stage.width / zoom, stage.height / zoom)
      const { look, outline } = tower.draw(moment, shown)
      const groundY = world.y + (view.map.length - 1) * tileSizePx * zoom
      sky.draw(stage, look.sky, groundY, moment.ambientTicks, world.x)
      setPieces.draw(moment, shown)
      air.draw(moment, shown)
      dwellers.draw(moment, shown)
      hero.view.scale.set(heroScale)
      hero.draw(moment, isCarried(view))
      shadow.visible = view.player.onGround
      shadow.position.set(hero.view.x, hero.view.y + match.config.player.heightPx / 2)
      lantern.position.copyFrom(hero.view)
      lantern.tint = look.light
      orbit.draw(moment, hero.view)
      shots.draw(match.world)
      water.draw(moment, outline, shown)
    },
    /** Returns a function that moves the picture as it was last drawn: the door opens, and from 0 to 1 the hero goes in. */
    leaveBy({ doors, player }: ClimbView): (share: number) => void {
      const distance = ({ x, y }: PointData) => Math.hypot(x - player.x, y - player.y)
      const [door] = doors.toSorted((one, other) => distance(one) - distance(other))
      const { x, y } = hero.view
      return (share) => {
        const way = Math.min(1, 1.6 * share)
        const gone = Math.max(0, 2 * share - 1)
        dwellers.openDoors(Math.min(1, 3 * share))
        hero.view.position.set(x + (door.x - x) * way, y + (door.y + 6 - y) * way)
        hero.view.scale.set(heroScale * (1 - 0.3 * gone))
        hero.view.alpha = 1 - gone
        shadow.visible = false
      }
    },
    toElement: (point: PointData): PointData => world.toGlobal(point),
  }
}
