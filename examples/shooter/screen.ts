import { Body, Health, Layer, Position, Projectile, Velocity, type Entity } from '@orrery/core'
import { bindEntities } from '@orrery/pixi'
import { Assets, Container, Graphics, Sprite, Texture } from 'pixi.js'
import { arcadeScreen } from '../arcade/screen.ts'
import { Crate, Enemy, Player, type default as shooter } from './game.ts'
import wallArt from './wall.svg'

const [MINT, CORAL, AMBER, INK] = [0x7dffd0, 0xff6b7d, 0xffc24d, 0x0b161c]
const SPARKS = { colours: [0xffffff, AMBER], count: 5, sizePx: 4, lifeSeconds: 0.3, speed: 140, drag: 4 }
const BLAST = { colours: [CORAL, AMBER], count: 26, sizePx: 7, lifeSeconds: 0.7, speed: 220, drag: 4 }

/** All face right, and are turned as they go. */
const SHAPES = {
  player: () =>
    new Graphics()
      .roundRect(0, -3.5, 19, 7, 2)
      .fill(0xffffff)
      .circle(0, 0, 11)
      .fill(MINT)
      .circle(0, 0, 4)
      .fill(INK),
  rammer: () => new Graphics().poly([13, 0, -11, 11, -5, 0, -11, -11]).fill(CORAL),
  gunner: () =>
    new Graphics()
      .rect(0, -3, 17, 6)
      .fill(0xffffff)
      .regularPoly(0, 0, 12, 6)
      .fill(AMBER)
      .circle(0, 0, 4)
      .fill(INK),
  crate: () =>
    new Graphics()
      .roundRect(-15, -15, 30, 30, 3)
      .fill(0x9a6b3f)
      .rect(-11, -11, 22, 22)
      .moveTo(-11, -11)
      .lineTo(11, 11)
      .stroke({ color: 0x6b4526, width: 3 }),
  shot: () => new Graphics().roundRect(-8, -2.5, 12, 5, 2.5).fill(0xffffff),
}

export default arcadeScreen<typeof shooter>({
  background: '#0b161c',
  card: {
    keys: 'Move with WASD or the arrows. Aim with the mouse, and hold its button to fire.',
    touch: 'Move with the pad. Hold another finger where you want to shoot.',
  },
  footer: '<div data-pad></div>',
  prepare: () => Assets.load({ src: wallArt, data: { resolution: 3 } }),
  createScene({ match, room, particles, aim }) {
    const { world } = match
    const { level, waves } = match.config
    const { tiles, gates } = world.data
    const tilePx = tiles.tileSizePx
    const floor = room.addChild(new Graphics())
    for (let row = 0; row < level.height; row++) {
      for (let column = 0; column < level.width; column++) {
        const tile = { x: column * tilePx, y: row * tilePx, width: tilePx, height: tilePx }
        if (tiles.isSolid(column, row)) room.addChild(new Sprite({ texture: Texture.from(wallArt), ...tile }))
        else floor.rect(tile.x, tile.y, tilePx, tilePx).fill((row + column) % 2 ? 0x12232c : 0x142731)
      }
    }
    for (const { x, y } of gates)
      floor
        .circle(x, y, 14)
        .fill({ color: CORAL, alpha: 0.15 })
        .stroke({ color: CORAL, width: 3, alpha: 0.7 })

    const kindOf = (entity: Entity) => {
      if (world.has(entity, Enemy)) return world.get(entity, Enemy).kind
      return world.has(entity, Player) ? 'player' : world.has(entity, Crate) ? 'crate' : 'shot'
    }
    const player = world.only(Player)
    const shapes = bindEntities({
      query: Body,
      parent: room,
      create: () => new Container(),
      update({ entity, object }) {
        // An id that is freed in one tick may be another sort of thing by the next frame.
        const kind = kindOf(entity)
        if (object.label !== kind) {
          object.removeChildren().forEach((old) => old.destroy())
          object.addChild(SHAPES[kind]())
          object.label = kind
        }
        const { x, y } = world.get(entity, kind === 'shot' ? Velocity : Position)
        const prey = world.get(player, Position)
        const angles = {
          player: (world.get(player, Player).aim * Math.PI) / 180,
          crate: 0,
          shot: Math.atan2(y, x),
        }
        object.rotation =
          kind === 'rammer' || kind === 'gunner' ? Math.atan2(prey.y - y, prey.x - x) : angles[kind]
        object.tint =
          kind !== 'shot'
            ? 0xffffff
            : world.get(entity, Projectile).kind === world.get(player, Layer).is
              ? MINT
              : CORAL
        object.alpha = kind === 'player' && world.get(player, Player).safeTicks % 20 >= 10 ? 0.4 : 1
      },
    })

    return {
      size: { width: level.width * tilePx, height: level.height * tilePx },
      isTopDown: true,
      action({ held }) {
        const [x, y] = [Number(held.right) - Number(held.left), Number(held.down) - Number(held.up)]
        return `act:${aim.angleFrom(world.get(player, Position))}:${x}:${y}:${held.fire}`
      },
      draw(loop) {
        shapes.sync(world)
        for (const entity of world.query(Body)) loop.place(shapes.get(entity)!, entity)
        return [
          '♥'.repeat(world.get(player, Health).current),
          `Wave ${Math.max(1, world.state.wave)}/${waves}`,
        ]
      },
      play(events) {
        for (const event of events) {
          if (event.type === 'projectile-burst') particles.emit(SPARKS, event)
          if (event.type === 'destroyed') particles.emit(BLAST, event)
        }
      },
    }
  },
})
