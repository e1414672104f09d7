import { Body, Position } from '@orrery/core'
import { bindEntities } from '@orrery/pixi'
import { Graphics } from 'pixi.js'
import { arcadeScreen } from '../arcade/screen.ts'
import { Ball, Brick, FIELD, type default as breakout } from './game.ts'

const ROW_COLOURS = [0xff5c7a, 0xff9450, 0xffd45e, 0x6fe39a, 0x5cc8ff, 0xa98bff]
const SHARDS = { count: 18, sizePx: 8, lifeSeconds: 0.8, speed: 200, drag: 2, gravity: 600 }
const TRAIL = { colours: [0xffffff], sizePx: 7, lifeSeconds: 0.25, alpha: 0.35 }
const KEY_STEP_PX = 9

const colourOf = (row: number) => ROW_COLOURS[row % ROW_COLOURS.length]

export default arcadeScreen<typeof breakout>({
  background: 'radial-gradient(circle at 50% 20%, #2a1b4e, #0f0b26 70%)',
  card: {
    keys: 'Steer with the mouse or the arrows. A click or Space serves.',
    touch: 'Slide a finger to steer, and tap to serve.',
  },
  createScene({ match, room, particles, aim }) {
    const { world } = match
    room.addChild(
      new Graphics()
        .roundRect(-3, -3, FIELD.width + 6, FIELD.height + 6, 8)
        .fill(0x0a0820)
        .stroke({ color: 0x4b3d8f, width: 3 }),
    )
    const shapes = bindEntities({
      query: Body,
      parent: room,
      create({ entity }) {
        const { width, height } = world.get(entity, Body)
        const inset = world.has(entity, Brick) ? 1.5 : 0
        const [w, h] = [width - 2 * inset, height - 2 * inset]
        return new Graphics().roundRect(-w / 2, -h / 2, w, h, inset ? 4 : h / 2).fill(0xffffff)
      },
      update({ entity, object }) {
        if (!world.has(entity, Brick)) return
        const { row, hitsLeft } = world.get(entity, Brick)
        object.tint = colourOf(row)
        object.alpha = row < match.config.toughRows && hitsLeft === 1 ? 0.45 : 1
      },
    })

    let pointerX: number | undefined
    let goalX = match.view().paddleX
    return {
      size: FIELD,
      action({ held, pressed }) {
        // A mouse at rest must not pull the paddle back from where the keys took it.
        const x = aim.point()?.x
        if (x !== undefined && x !== pointerX) goalX = pointerX = x
        if (held.left !== held.right) goalX = match.view().paddleX + (held.left ? -KEY_STEP_PX : KEY_STEP_PX)
        return `steer:${Math.round(Math.max(0, Math.min(FIELD.width, goalX)))}:${pressed.fire}`
      },
      draw(loop) {
        shapes.sync(world)
        for (const entity of world.query(Body)) loop.place(shapes.get(entity)!, entity)
        return ['●'.repeat(world.state.lives), `${world.query(Brick).length} left`]
      },
      play(events) {
        if (world.state.served) particles.emit(TRAIL, world.get(world.only(Ball), Position))
        for (const event of events) {
          particles.emit(
            { ...SHARDS, colours: [event.type === 'broke' ? colourOf(event.row) : 0xffffff] },
            event,
          )
        }
      },
    }
  },
})
