import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Body, contacts, createTileMap, Position, Projectile, Solid, Velocity } from '../../index.js'
import { block, box, open, range } from './testing/range.js'

test.each([30, 60, 144])('a fall follows the true parabola at %i ticks a second', (ticksPerSecond) => {
  const game = range(open(9, 20), [box({ x: 32, y: 100, vx: 90, vy: -50, gravity: 1000 })], {
    ticksPerSecond,
  })
  game.tick(ticksPerSecond)
  expect(game.at(1).Position.x).toBeCloseTo(32 + 90, 9)
  expect(game.at(1).Position.y).toBeCloseTo(100 - 50 + 1000 / 2, 9)
})

test('a projectile at 6,000 px/s stops at a wall of one tile, at every starting offset and from both sides', () => {
  const shots = Array.from({ length: 400 }, (_, at) => [
    box({ x: 8 + at / 4, y: 32, vx: 6000 }, Projectile),
    box({ x: 696 - at / 4, y: 32, vx: -6000 }, Projectile),
  ])
  const bursts = range(['.....#.....'], shots.flat()).tick(5)
  expect(bursts).toHaveLength(800)
  for (const burst of bursts) {
    expect(burst).toMatchObject({ cause: 'wall', x: 'id' in burst && burst.id % 2 === 1 ? 312 : 392 })
  }
})

test('a fast body does not cut a corner, or slip between two tiles that meet at one', () => {
  const corner = range(['...', '.#.', '...'], [box({ x: 32, y: 32, vx: 7680, vy: 7680 })])
  corner.tick()
  // It lands on the tile at x = 56, slides off it at x = 136, and has 24 px left to go both ways.
  expect(corner.at(1).Position).toEqual({ x: 160, y: 80 })
  const pinch = range(['.#', '#.'], [box({ x: 32, y: 32, vx: 3840, vy: 3840 })])
  pinch.tick()
  expect(pinch.at(1)).toMatchObject({
    Position: { x: 56, y: 56 },
    Body: { blockedX: 1, blockedY: 1, movedX: 24 },
  })
})

test.each([16, 10.1, 1 / 3, 100])('a body of %f px slides over every seam of a floor', (size) => {
  const game = range(
    [...open(12, 2), '#'.repeat(12)],
    [box({ x: 64, y: 128 - size / 2, vx: 97, size, gravity: 900 })],
  )
  game.tick(300)
  expect(game.at(1).Position.x).toBeCloseTo(64 + 5 * 97, 6)
  expect(game.at(1)).toMatchObject({ Body: { blockedX: 0, blockedY: 1 }, Velocity: { x: 97, y: 0 } })
})

test('a platform stops only a fall, and not that of a body which drops through', () => {
  const dropping = Body.with({ width: 16, height: 16, dropsThrough: 1 })
  const game = range(
    ['..', '.-', '..'],
    [
      box({ x: 96, y: 32, vy: 600 }),
      box({ x: 96, y: 32, vy: 600 }, dropping),
      box({ x: 96, y: 160, vy: -600 }),
      box({ x: 32, y: 96, vx: 600 }),
    ],
  )
  game.tick(60)
  expect([1, 2, 3].map((id) => game.at(id).Position.y)).toEqual([56, 184, 8])
  expect(game.at(4).Position.x).toBe(120)
})

test('at any speed and size a body stays in the room that it began in', () => {
  const speed = fc.noBias(fc.integer({ min: -60_000, max: 60_000 }))
  const rows = ['.......', '...#...', '..#.#..', '.#...#.', '..#.#..', '...#...', '.......']
  const staysIn = fc.property(speed, speed, fc.integer({ min: 1, max: 47 }), (vx, vy, size) => {
    const game = range(
      rows,
      [box({ x: 168, y: 168, vx, vy, size, gravity: 500 }, Projectile.with({ ricochets: 1 }))],
      {
        tileSizePx: 48,
      },
    )
    for (let tick = 0; tick < 20; tick++) {
      game.tick()
      const { x, y } = game.at(1).Position
      const tilesOf = (centre: number) => [
        Math.floor((centre - size / 2) / 48),
        Math.ceil((centre + size / 2) / 48) - 1,
      ]
      const fromMiddle = tilesOf(x).flatMap((column) =>
        tilesOf(y).map((row) => Math.abs(column - 3) + Math.abs(row - 3)),
      )
      expect(Math.max(...fromMiddle)).toBeLessThanOrEqual(1)
    }
  })
  fc.assert(staysIn, { seed: 1, numRuns: 100 })
})

test('a speed that is not a number is an error that names the entity', () => {
  expect(() => range(open(2, 2), [box({ x: 32, y: 32, vx: NaN })]).tick()).toThrow(
    'of entity 1 must be finite',
  )
})

test.each([{ width: -5 }, { maxFallSpeed: -1 }, { maxFallSpeed: NaN }])(
  'a body with %o is an error',
  (fault) => {
    const game = range(['..'], [box({ x: 32, y: 32, vx: 600 }, Body.with(fault))])
    expect(() => game.tick(10)).toThrow(/of entity 1 must be (a number|numbers) from 0/)
  },
)

test('a tile map refuses ragged rows, no tiles and a bad tile size', () => {
  expect(() => createTileMap(['..', '.'], { tileSizePx: 8 })).toThrow('Row 2 of a tile map has 1 tiles')
  expect(() => createTileMap([], { tileSizePx: 8 })).toThrow('at least one tile')
  expect(() => createTileMap(['.'], { tileSizePx: 0.5 })).toThrow('tileSizePx')
})

test.each([1e-14, 1e-9, 1e-5, 0.05])('a body %f px inside a floor stands on it and walks on', (depth) => {
  const walker = (x) => box({ x, y: 56 + depth, vx: 120, gravity: 900 })
  const planks = [500, 520, 540, 560].map((x) => block(x, 74, 20, 20, Solid))
  const game = range(
    [...open(10, 1), '##.--.....', ...open(10, 1)],
    [walker(40), walker(230), walker(500), ...planks],
  )
  game.tick(30)
  expect([1, 2, 3].map((id) => game.at(id).Position)).toEqual(
    [100, 290, 560].map((x) => ({ x: expect.closeTo(x, 9), y: 56 })),
  )
})

test('a body a hair inside the very corner of a tile does not go through it', () => {
  const game = range(['..', '.#'], [box({ x: 56.01, y: 56.01, vx: 60, vy: 60 })])
  game.tick(20)
  expect(game.at(1).Position.y).toBe(56)
})

test.each([32, 30])(
  'a body of %i px that presses along a wall gets into an opening of 32, at any speed',
  (size) => {
    const planks = [block(80, 64, 160, 64, Solid), block(256, 64, 128, 64, Solid)]
    for (const speed of [60, 200, 193, 300, 960, 20_000]) {
      for (const { wall, solids } of [
        { wall: '#####.####', solids: [] },
        { wall: '..........', solids: planks },
      ]) {
        const game = range(['..........', wall, wall], [box({ x: 16, y: 16, size }), ...solids], {
          tileSizePx: 32,
          beforeTick: (world) => world.add(1, Velocity.with({ x: speed, y: speed })),
        })
        game.tick(Math.ceil(14_000 / speed))
        expect(game.at(1).Position).toEqual({ x: 192 - size / 2, y: 96 - size / 2 })
      }
    }
  },
)

test.each([1000, -1000])('at a gravity of %i a fall is limited, and a jump is not', (gravity) => {
  const down = Math.sign(gravity)
  const body = [Position.with({ x: 32, y: 3200 }), Body.with({ gravity, maxFallSpeed: 300 })]
  const game = range(open(1, 100), [[...body, Velocity.with({ y: -down * 700 })]])
  game.tick(6)
  expect(game.at(1).Velocity.y).toBeCloseTo(-down * 600, 9)
  game.tick(120)
  expect(game.at(1).Velocity.y).toBe(down * 300)
})

test('a body that rests has a contact in every tick, and contacts are refused outside their step', () => {
  const game = range(open(2, 1), [box({ x: 100, y: 56, vx: 90, gravity: 900 })])
  game.tick()
  expect(game.met(1)).toEqual([{ entity: 1, other: 0, side: 'bottom', time: 0, x: 100, y: 56 }])
  game.tick(13)
  expect(game.met(1)).toMatchObject([
    { side: 'bottom', time: 0 },
    { side: 'right', time: expect.closeTo(1 / 3, 9), x: 120 },
  ])
  expect(() => contacts(game.world, 1)).toThrow('after `movement`')
})
