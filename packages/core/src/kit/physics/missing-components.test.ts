import { expect, test } from 'vitest'
import * as z from 'zod'
import {
  Body,
  createMatch,
  createTileMap,
  defineGame,
  movement,
  Position,
  Projectile,
  Solid,
  Target,
  touching,
  Velocity,
} from '../../index.js'
import { block, box, open, range } from './testing/range.js'

const shot = box({ x: 20, y: 20 }, Projectile)

test('what has no Body flies through walls, in a game that lists only Position and Velocity', () => {
  const tiles = createTileMap(['.#.'], { tileSizePx: 64 })
  const match = createMatch(
    defineGame({
      id: 'spark',
      version: 1,
      config: z.object({}),
      components: [Position, Velocity],
      events: {},
      actions: ['tick'],
      setup: (world) => void world.spawn(Position.with({ x: 32, y: 32 }), Velocity.with({ x: 128, y: -8 })),
      systems: [(world) => movement(world, { tiles, ticksPerSecond: 1 })],
      view: ({ world }) => world.inspect(1).Position,
    }),
  )
  match.step('tick')
  expect(match.view()).toEqual({ x: 160, y: 24 })
})

test('without a map there are only solids to meet, but a map that is undefined or misspelt is an error', () => {
  const play = (options) => {
    const match = createMatch(
      defineGame({
        id: 'space',
        version: 1,
        components: [Position, Velocity, Body, Solid],
        actions: ['tick'],
        setup(world) {
          world.spawn(...box({ x: 0, y: 0, vx: -500, vy: -100 }))
          world.spawn(...block(-308, 0, 200, 900, Solid))
        },
        systems: [(world) => movement(world, { ticksPerSecond: 1, ...options })],
      }),
    )
    match.step('tick')
    return match.world.inspect(1).Position
  }
  expect(play({})).toEqual({ x: -200, y: -100 })
  for (const options of [{ tiles: undefined }, { tiles: ['#.'] }]) {
    expect(() => play(options)).toThrow('to be a tile map')
  }
  expect(() => play({ tile: 1 })).toThrow('Did you mean "tiles"?')
})

test('a body that has lost its Velocity is touched only where it stands', () => {
  const game = range(open(4, 1), [box({ x: 20, y: 32, vx: 6000 }), box({ x: 60, y: 32 })], {
    afterTick: (world) => world.remove(1, Velocity),
  })
  game.tick()
  expect(touching(game.world, 2, Body)).toEqual([1])
  game.tick()
  expect(touching(game.world, 2, Body)).toEqual([])
})

test.each([
  ['projectile', 'Body', [Position, Velocity, Projectile]],
  ['projectile', 'Position', [Body, Velocity, Projectile]],
  ['target', 'Body', [Position, Target]],
  ['target', 'Position', [Body, Target]],
])('a %s without a %s is an error', (_, missing, parts) => {
  expect(() => range(open(2, 2), [shot, parts]).tick()).toThrow(`Entity 2 has no ${missing}.`)
})

test('touching leaves out what has no hit box, and refuses to ask about it', () => {
  const { world } = range(open(2, 2), [box({ x: 0, y: 0 }), [Body, Target], [Position, Target]])
  expect(touching(world, 1, Target)).toEqual([])
  expect(() => touching(world, 3, Body)).toThrow('Entity 3 has no Body.')
})
