import * as z from 'zod'
import {
  Body,
  bounce,
  createTileMap,
  defineGame,
  event,
  Hit,
  hits,
  movement,
  Position,
  Projectile,
  projectileEvents,
  Target,
  touching,
  Velocity,
} from '../../../../../index.js'

const ROWS = [
  '..........',
  '...#......',
  '.--...##..',
  '..........',
  '#...--....',
  '......#...',
  '..#.......',
]
const tiles = createTileMap(ROWS, { tileSizePx: 32 })

/** Throws in a body, a target or a shot of any sort, on whole numbers or between them. */
function throwIn(world) {
  const { chance } = world
  const upTo = (most) => (chance.int(3) ? chance.int(most) : chance.int(most * 7) / 7)
  const [sort, speed] = [chance.int(4), chance.pick([1, 300, 6000])]
  const gravity = chance.pick([0, 0, 900, -500])
  const parts = [
    Position.with({ x: upTo(320), y: upTo(224) }),
    Body.with({
      width: upTo(30),
      height: upTo(30),
      gravity,
      maxFallSpeed: chance.pick([Infinity, 300]),
      dropsThrough: chance.int(2),
    }),
  ]
  if (sort > 0) parts.push(Velocity.with({ x: upTo(speed) - speed / 2, y: upTo(speed) - speed / 2 }))
  if (sort > 1) {
    const [rangePx, bounceHeightPx] = [chance.pick([Infinity, 200.5]), chance.pick([0, 30])]
    parts.push(
      Projectile.with({
        ricochets: chance.int(2),
        piercing: chance.int(2),
        maxBounces: chance.int(9),
        rangePx,
        bounceHeightPx,
      }),
    )
  }
  if (sort < 2 || chance.int(5) === 0) parts.push(Target.with({ hitsLeft: 1 + chance.int(3) }))
  world.spawn(...parts)
  world.add(1, Velocity.with({ x: upTo(600) - 300, y: upTo(600) - 400 }))
}

/** A user's game of the first release. The golden saves were recorded with that release, and are never edited. */
export const junkyard = defineGame({
  id: 'junkyard',
  version: 1,
  ticksPerSecond: 60,
  config: z.object({}),
  components: [Position, Velocity, Body, Projectile, Target],
  events: { ...projectileEvents, hit: event(), touched: event() },
  actions: ['wait', 'throw'],
  setup: (world) =>
    void world.spawn(
      Position.with({ x: 16, y: 16 }),
      Velocity,
      Body.with({ width: 20, height: 20, gravity: 900 }),
    ),
  systems: [
    (world) => world.action === 'throw' && throwIn(world),
    (world) => movement(world, { tiles, ticksPerSecond: 60 }),
    hits,
    bounce,
    function clearUp(world) {
      for (const { target, kind, bounces } of world.receive(Hit)) {
        world.emit({ type: 'hit', target, kind, bounces })
        if (world.columns(Target).hitsLeft[target] === 0) world.despawn(target)
      }
      world.emit({ type: 'touched', ids: touching(world, 1, Body) })
    },
  ],
  view({ world }) {
    const [place, velocity] = [world.columns(Position), world.columns(Velocity)]
    return world
      .query(Velocity)
      .map((id) => [id, place.x[id], place.y[id], velocity.x[id] + 0, velocity.y[id] + 0])
  },
})
