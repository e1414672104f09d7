import {
  addPoints,
  Body,
  bounce,
  createTileMap,
  defineComponent,
  defineGame,
  event,
  Hit,
  hits,
  movement,
  Position,
  PowerUpTimer,
  Projectile,
  projectileEvents,
  Score,
  scoringEvents,
  Target,
  timerEvents,
  timers,
  Velocity,
  type World,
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

/** `lean` is the barrel's sideways reach for each unit of height. */
export const Cannon = defineComponent('Cannon', { lean: 0 })
export const Planet = defineComponent('Planet', { lane: 0, speed: 0 })

const LANES = 4
export const MAX_LEAN = 2.5
export const LEAN_PER_TICK = 0.03

function lean(world: World, by: number): void {
  const cannon = world.get(world.only(Cannon), Cannon)
  cannon.lean = Math.max(-MAX_LEAN, Math.min(MAX_LEAN, cannon.lean + by))
}

/** Planets drift to and fro. Shoot them before the time is up: each bounce on the way adds to a shot's worth. */
export default defineGame({
  id: 'gallery',
  version: 1,
  display: { about: 'Shoot the planets before the time is up. Every bounce adds to a shot’s worth.' },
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
  data: () => createTileMap(ROOM, { tileSizePx: TILE_PX }),
  setup(world) {
    const ticks = world.config.seconds * TICKS_PER_SECOND
    const clock = PowerUpTimer.with({ ticksLeft: ticks, fullTicks: ticks })
    world.spawn(Cannon, Position.with({ x: 6 * TILE_PX, y: 13.3 * TILE_PX }), Score, clock)
  },
  moves: {
    wait: { play() {} },
    left: { play: (world) => lean(world, -LEAN_PER_TICK) },
    right: { play: (world) => lean(world, LEAN_PER_TICK) },
    fire: {
      play({ world, config }) {
        if (world.query(Projectile).length >= config.shots) return
        const cannon = world.only(Cannon)
        const { lean } = world.get(cannon, Cannon)
        const rise = config.shotSpeed / Math.sqrt(1 + lean * lean)
        world.spawn(
          Position.with({ ...world.get(cannon, Position) }),
          Velocity.with({ x: lean * rise, y: -rise }),
          Body.with({ width: 12, height: 12 }),
          Projectile.with({ ricochets: 1, maxBounces: config.bounces }),
        )
      },
    },
  },
  systems: [
    function fillLanes(world) {
      if (world.query(Planet).length > 0) return
      for (let lane = 0; lane < LANES; lane++) {
        const place = { x: (2 + world.chance.int(9)) * TILE_PX, y: (2 + 1.5 * lane) * TILE_PX }
        const drift = Planet.with({ lane, speed: 50 + world.chance.int(90) })
        world.spawn(drift, Target, Position.with(place), Velocity, Body.with({ width: 36, height: 36 }))
      }
    },
    function drift({ query, get }) {
      for (const planet of query(Planet)) {
        if (get(planet, Body).blockedX !== 0) get(planet, Planet).speed *= -1
        get(planet, Velocity).x = get(planet, Planet).speed
      }
    },
    (world) => movement(world, { tiles: world.data }),
    hits,
    bounce,
    function pop(world) {
      for (const { target, bounces } of world.receive(Hit)) {
        world.emit({ type: 'popped', ...world.get(target, Position), lane: world.get(target, Planet).lane })
        addPoints(world, world.only(Cannon), world.config.points * (1 + bounces))
        world.despawn(target)
      }
    },
    function countDown(world) {
      timers(world, { kinds: ['round'] })
      if (world.get(world.only(Cannon), PowerUpTimer).ticksLeft === 0) world.end('ended')
    },
  ],
  view: ({ world: { get, only, query } }) => ({
    score: get(only(Cannon), Score).points,
    seconds: Math.ceil(get(only(Cannon), PowerUpTimer).ticksLeft / TICKS_PER_SECOND),
    shots: query(Projectile).length,
  }),
  score: ({ world }) => world.get(world.only(Cannon), Score).points,
  invariants: {
    'only so many shots fly at once': ({ after, config }) => after.shots <= config.shots,
    'only a popped planet scores': ({ before, events, after }) =>
      after.score === before.score || events.some(({ type }) => type === 'popped'),
  },
})
