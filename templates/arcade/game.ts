import { Body, createTileMap, defineComponent, defineGame, int, movement } from '@orrery/core'
import { Position, touching, Velocity } from '@orrery/core'
import * as z from 'zod'

const TICKS_PER_SECOND = 60
const TILE_PX = 32
// # wall, - platform, @ you, o coin, x enemy
const LEVEL = [
  '##############',
  '#............#',
  '#.o........o.#',
  '#---..oo..---#',
  '#....----....#',
  '#o..........o#',
  '#--...o....--#',
  '#...------...#',
  '#............#',
  '#--........--#',
  '#.@..o..o..x.#',
  '##############',
]
const tiles = createTileMap(LEVEL, { tileSizePx: TILE_PX })

const Player = defineComponent('Player')
const Coin = defineComponent('Coin')
const Enemy = defineComponent('Enemy')

/** The centres of the tiles that hold a sign. */
const placesOf = (sign: string) =>
  LEVEL.flatMap((signs, row) =>
    signs
      .split('')
      .flatMap((each, column) =>
        each === sign ? { x: (column + 0.5) * TILE_PX, y: (row + 0.5) * TILE_PX } : [],
      ),
  )

/** Coin Dash: run and jump to every coin before the time is up, and keep clear of the enemy. */
export default defineGame({
  id: 'coin-dash',
  version: 1,
  display: { about: 'Reach every coin before the time is up, and keep clear of the enemy.' },
  // One step is one tick, and the move says which keys are held in it.
  ticksPerSecond: TICKS_PER_SECOND,
  // The numbers to tune, in px and seconds. The Lab edits them, and `orrery sweep` tries whole ranges.
  config: z.strictObject({
    seconds: z.int().min(1).max(600).default(30),
    runSpeed: z.number().min(1).max(2000).default(190),
    jumpSpeed: z.number().min(1).max(2000).default(490),
    gravity: z.number().min(1).max(10_000).default(1400),
    enemySpeed: z.number().min(0).max(2000).default(70),
  }),
  state: ({ config }) => ({ coins: int(), ticksLeft: int({ start: config.seconds * TICKS_PER_SECOND }) }),
  components: [Player, Coin, Enemy, Position, Velocity, Body],
  setup({ spawn, config: { gravity, enemySpeed } }) {
    const walker = Body.with({ width: 22, height: 26, gravity })
    for (const place of placesOf('@')) spawn(Player, Position.with(place), Velocity, walker)
    for (const place of placesOf('x'))
      spawn(Enemy, Position.with(place), Velocity.with({ x: -enemySpeed }), walker)
    for (const place of placesOf('o')) spawn(Coin, Position.with(place), Body.with({ width: 14, height: 14 }))
  },
  moves: {
    steer: {
      // -1, 0 and 1 become the arrow keys, and a boolean becomes a button.
      args: { dx: [-1, 0, 1], jump: [false, true] },
      play({ world, config }, { dx, jump }) {
        const player = world.only(Player)
        const velocity = world.get(player, Velocity)
        velocity.x = dx * config.runSpeed
        if (jump && world.get(player, Body).blockedY === 1) velocity.y = -config.jumpSpeed
      },
    },
  },
  // What then happens in every tick, in this order.
  systems: [
    (world) => movement(world, { tiles }),
    function patrol({ world, config }) {
      for (const enemy of world.query(Enemy)) {
        const { blockedX } = world.get(enemy, Body)
        if (blockedX !== 0) world.get(enemy, Velocity).x = -blockedX * config.enemySpeed
      }
    },
    function collect({ world, state }) {
      for (const coin of touching(world, world.only(Player), Coin)) {
        world.despawn(coin)
        state.coins++
      }
    },
    function judge({ world, state, end }) {
      state.ticksLeft--
      if (world.query(Coin).length === 0) end('won')
      else if (state.ticksLeft === 0 || touching(world, world.only(Player), Enemy).length > 0) end('lost')
    },
  ],
  view: ({ state }) => ({ coins: state.coins, seconds: Math.ceil(state.ticksLeft / TICKS_PER_SECOND) }),
  score: ({ state }) => state.coins,
  // What must hold after every step. The fuzzer looks for play that breaks it.
  invariants: {
    'no coin is lost or made': ({ after, world }) =>
      after.coins + world.query(Coin).length === placesOf('o').length,
  },
})
