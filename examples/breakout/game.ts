import {
  Body,
  bool,
  contacts,
  cos,
  createTileMap,
  defineComponent,
  defineGame,
  event,
  int,
  movement,
} from '@orrery/core'
import { Position, range, Rebound, sin, Solid, Velocity } from '@orrery/core'
import * as z from 'zod'

export const FIELD = { width: 480, height: 640 }
const TICKS_PER_SECOND = 60
const [PADDLE_Y, BALL_PX, COLUMNS] = [580, 12, 10]
const BRICK = { width: FIELD.width / COLUMNS, height: 22 }
/** From straight up, off the paddle's very end. */
const WIDEST_ANGLE = 1.1

// The outside of a map is solid, so an empty one is four walls.
const tiles = createTileMap(Array<string>(4).fill('...'), { tileSizePx: 160 })

export const Paddle = defineComponent('Paddle')
export const Ball = defineComponent('Ball')
export const Brick = defineComponent('Brick', { row: int(), hitsLeft: int() })

const heading = (angle: number, speed: number) =>
  Velocity.with({ x: speed * sin(angle), y: -speed * cos(angle) })

/** Break every brick. Where the ball meets the paddle decides where it goes, and each brick makes it faster. */
export default defineGame({
  id: 'breakout',
  version: 1,
  display: { about: 'Break every brick, and don’t let the ball get past you.' },
  ticksPerSecond: TICKS_PER_SECOND,
  config: z.strictObject({
    lives: z.int().min(1).max(99).default(3),
    rows: z.int().min(1).max(12).default(6),
    toughRows: z.int().min(0).default(2).describe('So many rows from the top take two hits.'),
    paddleWidthPx: z.int().min(BALL_PX).max(FIELD.width).default(84),
    paddleSpeed: z.number().min(1).max(60_000).default(1500),
    ballSpeed: z.number().min(1).max(60_000).default(360),
    speedPerBrick: z.number().min(0).max(1000).default(4),
  }),
  state: ({ config }) => ({
    lives: int({ start: config.lives }),
    broken: int(),
    score: int(),
    served: bool(),
  }),
  components: [Paddle, Ball, Brick, Position, Velocity, Body, Solid, Rebound],
  events: {
    broke: event<{ x: number; y: number; row: number }>(),
    missed: event<{ x: number; y: number }>(),
  },
  setup({ spawn, config }) {
    const paddle = Body.with({ width: config.paddleWidthPx, height: 14 })
    spawn(Paddle, Solid, Position.with({ x: FIELD.width / 2, y: PADDLE_Y }), Velocity, paddle)
    spawn(
      Ball,
      Rebound,
      Position.with({ x: FIELD.width / 2, y: PADDLE_Y - 20 }),
      Velocity,
      Body.with({ width: BALL_PX, height: BALL_PX }),
    )
    for (const row of range(0, config.rows - 1)) {
      for (const column of range(0, COLUMNS - 1)) {
        const place = Position.with({ x: (column + 0.5) * BRICK.width, y: (row + 4) * BRICK.height })
        spawn(Brick.with({ row, hitsLeft: row < config.toughRows ? 2 : 1 }), Solid, place, Body.with(BRICK))
      }
    }
  },
  moves: {
    steer: {
      args: { x: range(0, FIELD.width), serve: [false, true] },
      play({ world, state, config, chance }, { x, serve }) {
        const paddle = world.only(Paddle)
        const toArriveNow = (x - world.get(paddle, Position).x) * TICKS_PER_SECOND
        world.get(paddle, Velocity).x = Math.max(
          -config.paddleSpeed,
          Math.min(config.paddleSpeed, toArriveNow),
        )
        if (state.served || !serve) return
        state.served = true
        world.add(world.only(Ball), heading(chance.pick([-0.5, -0.3, 0.3, 0.5]), config.ballSpeed))
      },
    },
  },
  systems: [
    (world) => movement(world, { tiles }),
    function meet({ world, state, config }) {
      const [ball, paddle] = [world.only(Ball), world.only(Paddle)]
      for (const { other, side, x, y } of contacts(world, ball)) {
        if (other === paddle) {
          const offset = (2 * (x - world.get(paddle, Position).x)) / (config.paddleWidthPx + BALL_PX)
          const speed = config.ballSpeed + config.speedPerBrick * state.broken
          world.add(ball, heading(WIDEST_ANGLE * Math.max(-1, Math.min(1, offset)), speed))
        } else if (world.has(other, Brick) && --world.get(other, Brick).hitsLeft === 0) {
          const { row } = world.get(other, Brick)
          state.broken++
          state.score += 10 * (config.rows - row)
          world.emit({ type: 'broke', row, ...world.get(other, Position) })
          world.despawn(other)
        } else if (other === 0 && side === 'bottom') {
          state.lives--
          state.served = false
          return world.emit({ type: 'missed', x, y })
        }
      }
    },
    function holdBall({ world, state }) {
      if (state.served) return
      world.add(
        world.only(Ball),
        Position.with({ x: world.get(world.only(Paddle), Position).x, y: PADDLE_Y - 20 }),
      )
      world.add(world.only(Ball), Velocity)
    },
    function judge({ world, state, end }) {
      if (world.query(Brick).length === 0) end('won')
      else if (state.lives === 0) end('lost')
    },
  ],
  view: ({ world, state }) => ({
    ...state,
    ball: { ...world.get(world.only(Ball), Position) },
    paddleX: world.get(world.only(Paddle), Position).x,
  }),
  score: ({ state }) => state.score,
  invariants: {
    'the ball stays in the field': ({ after: { ball } }) =>
      ball.x > 0 && ball.x < FIELD.width && ball.y > 0 && ball.y < FIELD.height,
    'each brick is broken once': ({ after, config, world }) =>
      after.broken + world.query(Brick).length === config.rows * COLUMNS,
  },
  policies: {
    // A little off centre, or the ball would go straight up and down for ever.
    follower: ({ view, chance }) =>
      `steer:${Math.max(0, Math.min(FIELD.width, Math.round(view.ball.x) + chance.int(41) - 20))}:true`,
  },
})
