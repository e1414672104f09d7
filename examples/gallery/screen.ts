import { Position, Projectile } from '@orrery/core'
import { bindEntities } from '@orrery/pixi'
import { Assets, Graphics, Sprite, Texture } from 'pixi.js'
import { arcadeScreen } from '../arcade/screen.ts'
import cannonArt from './art/cannon.svg'
import planetArt from './art/planet.svg'
import shotArt from './art/shot.svg'
import { createGunner } from './gunner.ts'
import { Cannon, Planet, ROOM, TILE_PX, type default as gallery } from './game.ts'

const ROOM_PX = { width: ROOM[0].length * TILE_PX, height: ROOM.length * TILE_PX }
const LANE_COLOURS = [0xff8fa3, 0xffc46b, 0x6fe3c1, 0x8fb8ff]
/** A shot heats up with each bounce. */
const SHOT_COLOURS = [0xcfe0ff, 0xfff09a, 0xffc04d, 0xff8a4d, 0xff5470]
const TRAILS = SHOT_COLOURS.map((colour) => ({ colours: [colour], sizePx: 7, lifeSeconds: 0.4, alpha: 0.6 }))
const SPARKS = { colours: [0xffffff], count: 6, sizePx: 5, lifeSeconds: 0.35, speed: 160, drag: 4 }
const POP = { count: 36, sizePx: 10, lifeSeconds: 1, speed: 300, drag: 3, gravity: 300 }

const ART = [cannonArt, planetArt, shotArt]

export default arcadeScreen<typeof gallery>({
  background: 'radial-gradient(circle at 50% 30%, #1b1f4e, #0b0d26 70%)',
  card: {
    keys: 'Aim with the mouse or the arrows. A click or Space fires.',
    touch: 'Tap where you want to shoot.',
  },
  prepare: () => Assets.load(ART.map((src) => ({ src, data: { resolution: 3 } }))),
  createScene({ match, room, particles, aim }) {
    const { world } = match
    const [cannon, planet, shot] = ART.map((src) => Texture.from(src))
    const walls = room.addChild(new Graphics())
    ROOM.forEach((tiles, row) => {
      for (const { index } of tiles.matchAll(/#/g)) {
        walls.roundRect(index * TILE_PX + 1, row * TILE_PX + 1, TILE_PX - 2, TILE_PX - 2, 6).fill(0x2a2f66)
      }
    })
    const gunner = createGunner(match, aim)
    const muzzle = world.get(world.only(Cannon), Position)
    const sights = room.addChild(new Graphics({ x: muzzle.x, y: muzzle.y }))
    for (let dot = 0; dot < 7; dot++)
      sights.circle(0, -50 - 18 * dot, 2.5).fill({ color: 0xcfe0ff, alpha: 0.6 - 0.07 * dot })
    const crosshair = room.addChild(
      new Graphics({ zIndex: 2 })
        .circle(0, 0, 14)
        .stroke({ color: 0xffd66b, width: 2.5 })
        .circle(0, 0, 2.5)
        .fill(0xffd66b),
    )
    const heatOf = (entity: number) =>
      Math.min(world.get(entity, Projectile).bounces, SHOT_COLOURS.length - 1)

    const sprites = bindEntities({
      query: Position,
      parent: room,
      create: () => new Sprite({ anchor: 0.5 }),
      update({ entity, object }) {
        if (world.has(entity, Cannon)) {
          object.texture = cannon
          object.rotation = sights.rotation = Math.atan(world.get(entity, Cannon).lean)
          object.zIndex = 1
        } else if (world.has(entity, Planet)) {
          object.texture = planet
          object.tint = LANE_COLOURS[world.get(entity, Planet).lane]
        } else {
          object.texture = shot
          object.tint = SHOT_COLOURS[heatOf(entity)]
        }
      },
    })

    return {
      size: ROOM_PX,
      action: gunner.action,
      draw(loop) {
        sprites.sync(world)
        crosshair.visible = gunner.mark !== undefined
        if (gunner.mark) crosshair.position.copyFrom(gunner.mark)
        for (const entity of world.query(Position)) loop.place(sprites.get(entity)!, entity)
        return [`${match.view().seconds} s`]
      },
      play(events) {
        for (const event of events) {
          if (event.type === 'projectile-bounced' || event.type === 'projectile-burst')
            particles.emit(SPARKS, event)
          if (event.type === 'popped') particles.emit({ ...POP, colours: [LANE_COLOURS[event.lane]] }, event)
        }
        for (const entity of world.query(Projectile))
          particles.emit(TRAILS[heatOf(entity)], world.get(entity, Position))
      },
    }
  },
})
