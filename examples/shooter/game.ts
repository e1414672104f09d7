import {
  addPoints,
  atan2,
  Body,
  bounce,
  combatEvents,
  contacts,
  cos,
  damage,
  defineComponent,
  defineGame,
  event,
} from '@orrery/core'
import {
  Health,
  Hit,
  hits,
  int,
  Layer,
  movement,
  oneOf,
  Position,
  Projectile,
  projectileEvents,
  range,
} from '@orrery/core'
import { Score, scoringEvents, sin, Solid, Target, Velocity, type Entity, type World } from '@orrery/core'
import { levelSchema, readTiled, tileMapOf, type LevelObject } from '@orrery/core/maps'
import * as z from 'zod'
import arena from './arena.json' with { type: 'json' }

const TICKS_PER_SECOND = 60
const DEGREE = Math.PI / 180
const [FRIEND, FOE] = [1, 2]

export const Player = defineComponent('Player', { aim: int(), reloadTicks: int(), safeTicks: int() })
export const Enemy = defineComponent('Enemy', { kind: oneOf(['rammer', 'gunner']), reloadTicks: int() })
export const Crate = defineComponent('Crate')

const upTo = (most: number, value: number) => z.int().min(1).max(most).default(value)
const heading = (angle: number, speed: number) =>
  Velocity.with({ x: speed * cos(angle), y: speed * sin(angle) })
const boxOf = ({ x, y, width, height }: LevelObject) => [
  Position.with({ x, y }),
  Body.with({ width, height }),
  Velocity,
]

function fighter(team: number, health: number, mass: number) {
  const life = [Health.with({ current: health, max: health }), Target.with({ hitsLeft: Infinity })]
  return [...life, Solid.with({ mass }), Layer.with({ is: team })]
}

/** A shot passes through the team that fired it. */
function shoot(world: World, from: Entity, angle: number, speed: number): void {
  const team = world.get(from, Layer).is
  const body = [Position.with({ ...world.get(from, Position) }), Body.with({ width: 6, height: 6 })]
  world.spawn(...body, heading(angle, speed), Projectile.with({ kind: team }), Layer.with({ ignores: team }))
}

/** Survive the waves. The walls, the crates and the gates by which enemies come are drawn in arena.json, a Tiled map. */
export default defineGame({
  id: 'shooter',
  version: 1,
  display: { about: 'Shoot all that comes through the gates, and live through every wave.' },
  ticksPerSecond: TICKS_PER_SECOND,
  config: z.strictObject({
    level: levelSchema
      .refine(
        ({ objects }) => objects.filter(({ type }) => type === 'player').length === 1,
        'needs one "player".',
      )
      .refine(({ objects }) => objects.some(({ type }) => type === 'gate'), 'needs a "gate".')
      .default(readTiled(JSON.stringify(arena)).levels[0]),
    waves: upTo(100, 5),
    enemiesPerWave: upTo(100, 4).describe('Wave n has n times as many.'),
    health: upTo(20, 5),
    playerSpeed: upTo(10_000, 170),
    enemySpeed: upTo(10_000, 70),
    shotSpeed: upTo(60_000, 620),
  }),
  state: { wave: int(), toCome: int(), gateTicks: int() },
  components: [
    Player,
    Enemy,
    Crate,
    Health,
    Score,
    Position,
    Velocity,
    Body,
    Solid,
    Layer,
    Projectile,
    Target,
  ],
  events: {
    destroyed: event<{ x: number; y: number }>(),
    ...projectileEvents,
    ...combatEvents,
    ...scoringEvents,
  },
  data: ({ config: { level } }) => ({
    tiles: tileMapOf(level, 'walls'),
    gates: level.objects.filter(({ type }) => type === 'gate'),
  }),
  setup({ spawn, config }) {
    for (const object of config.level.objects) {
      if (object.type === 'player')
        spawn(Player, Score, ...boxOf(object), ...fighter(FRIEND, config.health, 6))
      if (object.type === 'crate') spawn(Crate, Solid.with({ mass: 4 }), ...boxOf(object))
    }
  },
  moves: {
    act: {
      args: { aim: range(0, 359), x: [-1, 0, 1], y: [-1, 0, 1], fire: [false, true] },
      play({ world, config }, { aim, x, y, fire }) {
        const player = world.only(Player)
        const hero = world.get(player, Player)
        world.add(player, x || y ? heading(atan2(y, x), config.playerSpeed) : Velocity)
        hero.aim = aim
        if (hero.safeTicks > 0) hero.safeTicks--
        if (hero.reloadTicks > 0) hero.reloadTicks--
        if (!fire || hero.reloadTicks > 0) return
        hero.reloadTicks = 9
        shoot(world, player, aim * DEGREE, config.shotSpeed)
      },
    },
  },
  systems: [
    function sendWaves({ world, state, config, data, chance }) {
      if (state.toCome === 0 && world.query(Enemy).length === 0) {
        if (state.wave === config.waves) return world.end('won')
        state.toCome = ++state.wave * config.enemiesPerWave
        state.gateTicks = 90
      }
      if (state.toCome === 0 || --state.gateTicks > 0) return
      state.gateTicks = 35
      const enemy = Enemy.with({ kind: --state.toCome % 3 === 0 ? 'gunner' : 'rammer', reloadTicks: 90 })
      world.spawn(
        enemy,
        ...boxOf({ ...chance.pick(data.gates), width: 22, height: 22 }),
        ...fighter(FOE, 2, 1),
      )
    },
    function hunt({ world, config }) {
      const prey = world.get(world.only(Player), Position)
      for (const id of world.query(Enemy)) {
        const [enemy, { x, y }] = [world.get(id, Enemy), world.get(id, Position)]
        const angle = atan2(prey.y - y, prey.x - x)
        world.add(id, heading(angle, enemy.kind === 'gunner' ? config.enemySpeed / 2 : config.enemySpeed))
        if (enemy.kind !== 'gunner' || --enemy.reloadTicks > 0) continue
        enemy.reloadTicks = 110
        shoot(world, id, angle, config.shotSpeed / 3)
      }
    },
    function haltCrates(world) {
      for (const crate of world.query(Crate)) world.add(crate, Velocity)
    },
    (world) => movement(world, { tiles: world.data.tiles }),
    hits,
    bounce,
    function wound(world) {
      const player = world.only(Player)
      const hero = world.get(player, Player)
      const struck = world.receive(Hit).map(({ target }) => target)
      if (contacts(world, player).some(({ other }) => world.has(other, Enemy))) struck.push(player)
      for (const target of struck) {
        if (target === player && hero.safeTicks > 0) continue
        if (target === player) hero.safeTicks = 60
        damage(world, target, 1)
      }
    },
    function clearAway(world) {
      const player = world.only(Player)
      for (const enemy of world.query(Enemy)) {
        if (world.get(enemy, Health).current > 0) continue
        world.emit({ type: 'destroyed', ...world.get(enemy, Position) })
        addPoints(world, player, 10 * world.state.wave)
        world.despawn(enemy)
      }
      if (world.get(player, Health).current === 0) world.end('lost')
    },
  ],
  view: ({ world: { get, only, query }, state }) => ({
    wave: state.wave,
    health: get(only(Player), Health).current,
    player: { ...get(only(Player), Position) },
    enemies: query(Enemy).map((enemy) => ({ ...get(enemy, Position) })),
  }),
  score: ({ world }) => world.get(world.only(Player), Score).points,
  stage: ({ state }) => state.wave,
  invariants: {
    'the player loses one heart at a time': ({ before, after }) => after.health >= before.health - 1,
    'nothing is inside a wall': ({ world }) =>
      world.query(Body).every((body) => {
        const [{ x, y }, { tiles }] = [world.get(body, Position), world.data]
        return !tiles.isSolid(Math.floor(x / tiles.tileSizePx), Math.floor(y / tiles.tileSizePx))
      }),
  },
  policies: {
    /** Wanders, and fires at the nearest enemy. */
    gunslinger({ view: { player, enemies }, chance }) {
      const offsets = enemies.map(({ x, y }) => [x - player.x, y - player.y])
      const [x, y] = offsets.sort(([a, b], [c, d]) => a * a + b * b - (c * c + d * d)).at(0) ?? [1, 0]
      return `act:${(Math.round(atan2(y, x) / DEGREE) + 360) % 360}:${chance.int(3) - 1}:${chance.int(3) - 1}:true`
    },
  },
})
