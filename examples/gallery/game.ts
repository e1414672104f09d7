import {
  Body,
  bounce,
  createTileMap,
  defineComponent,
  defineGame,
  event,
  Hit,
  hits,
  movement,
  Points,
  Position,
  PowerUpTimer,
  Projectile,
  projectileEvents,
  Score,
  scoring,
  scoringEvents,
  Target,
  timerEvents,
  timers,
  Velocity,
} from '@orrery/core'
import * as z from 'zod'

export const TILE_PX = 40
export const ROOM = [
  '############',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..##..##..#',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..........#',
  '#..........#',
  '############',
]
export const TICKS_PER_SECOND = 60

/** `lean` is the barrel's sideways reach for each unit of height. Rules use no angles: `sin` differs between engines. */
export const Cannon = defineComponent('Cannon', { lean: 0 })
export const Planet = defineComponent('Planet', { lane: 0, speed: 0 })

const LANES = 4
const MAX_LEAN = 2.5
const LEAN_PER_TICK = 0.03

/** Planets drift to and fro. Shoot them before the time is up: each bounce on the way adds to a shot's worth. */
export default defineGame({
  id: 'gallery',
  version: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  config: z.strictObject({
    seconds: z.int().min(1).default(45),
    points: z.int().min(0).default(100),
    shots: z.int().min(1).default(3),
    shotSpeed: z.number().min(1).max(10_000).default(520),
    bounces: z.int().min(0).default(4),
  }),
  components: [Cannon, Planet, Position, Velocity, Body, Projectile, Target, PowerUpTimer, Score],
  events: {
    popped: event<{ x: number; y: number; lane: number }>(),
    ...projectileEvents,
    ...timerEvents,
    ...scoringEvents,
  },
  actions: ['wait', 'left', 'right', 'fire'],
  data: () => createTileMap(ROOM, { tileSizePx: TILE_PX }),
  setup(world) {
    const ticks = world.config.seconds * TICKS_PER_SECOND
    const clock = PowerUpTimer.with({ ticksLeft: ticks, fullTicks: ticks })
    world.spawn(Cannon, Position.with({ x: 6 * TILE_PX, y: 13.3 * TILE_PX }), Score, clock)
  },
  systems: [
    function aim(world) {
      const cannon = world.only(Cannon)
      const { lean } = world.columns(Cannon)
      if (world.action === 'left') lean[cannon] = Math.max(-MAX_LEAN, lean[cannon] - LEAN_PER_TICK)
      if (world.action === 'right') lean[cannon] = Math.min(MAX_LEAN, lean[cannon] + LEAN_PER_TICK)
    },
    function fire(world) {
      const { shots, shotSpeed, bounces } = world.config
      if (world.action !== 'fire' || world.query(Projectile).length >= shots) return
      const cannon = world.only(Cannon)
      const { x, y } = world.columns(Position)
      const lean = world.columns(Cannon).lean[cannon]
      const rise = shotSpeed / Math.sqrt(1 + lean * lean)
      world.spawn(
        Position.with({ x: x[cannon], y: y[cannon] }),
        Velocity.with({ x: lean * rise, y: -rise }),
        Body.with({ width: 12, height: 12 }),
        Projectile.with({ ricochets: 1, maxBounces: bounces }),
      )
    },
    function fillLanes(world) {
      if (world.query(Planet).length > 0) return
      for (let lane = 0; lane < LANES; lane++) {
        const place = { x: (2 + world.chance.int(9)) * TILE_PX, y: (2 + 1.5 * lane) * TILE_PX }
        const drift = Planet.with({ lane, speed: 50 + world.chance.int(90) })
        world.spawn(drift, Target, Position.with(place), Velocity, Body.with({ width: 36, height: 36 }))
      }
    },
    function drift(world) {
      const { speed } = world.columns(Planet)
      for (const planet of world.query(Planet)) {
        if (world.columns(Body).blockedX[planet] !== 0) speed[planet] = -speed[planet]
        world.columns(Velocity).x[planet] = speed[planet]
      }
    },
    (world) => movement(world, { tiles: world.data, ticksPerSecond: TICKS_PER_SECOND }),
    hits,
    bounce,
    function pop(world) {
      const { x, y } = world.columns(Position)
      for (const { target, bounces } of world.receive(Hit)) {
        world.emit({ type: 'popped', x: x[target], y: y[target], lane: world.columns(Planet).lane[target] })
        world.send(Points, { target: world.only(Cannon), base: world.config.points * (1 + bounces) })
        world.despawn(target)
      }
    },
    scoring,
    function countDown(world) {
      timers(world, { kinds: ['round'] })
      if (world.columns(PowerUpTimer).ticksLeft[world.only(Cannon)] === 0) world.end('ended')
    },
  ],
  view({ world }) {
    const cannon = world.only(Cannon)
    return {
      score: world.columns(Score).points[cannon],
      seconds: Math.ceil(world.columns(PowerUpTimer).ticksLeft[cannon] / TICKS_PER_SECOND),
      shots: world.query(Projectile).length,
    }
  },
  score: ({ world }) => world.columns(Score).points[world.only(Cannon)],
  invariants: {
    'only so many shots fly at once': ({ after, config }) => after.shots <= config.shots,
    'only a popped planet scores': ({ before, events, after }) =>
      after.score === before.score || events.some(({ type }) => type === 'popped'),
  },
})
