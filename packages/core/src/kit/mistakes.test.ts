import { expect, test } from 'vitest'
import * as kit from '../index.js'
import { gameOf } from '../testing/games.js'
import {
  addPoints,
  canDraw,
  countHeld,
  createMatch,
  damage,
  draw,
  Draw,
  Health,
  Item,
  Pile,
  Points,
  Score,
  scoring,
} from '../index.js'

function played(rule, ...systems) {
  const first = (world) => rule(world, world.spawn(Health, Score))
  return createMatch(gameOf([Health, Item, Pile, Score], first, ...systems)).step('go')
}

test.each([
  ['{ holder, kind }, not 1', (world, me) => countHeld(world, me, 2)],
  ['{ holder, kind }', (world, me) => countHeld(world, { target: me, kind: 2 })],
  ['canDraw takes the world and an entity', (world, me) => canDraw(world, { holder: me })],
  ['{ flat: true }, not true', (world, me) => addPoints(world, me, 2, true)],
  ['draw is a system', (world, me) => draw(world, me)],
  ['Entity 1 holds no Pile with anything left', (world, me) => world.send(Draw, { target: me })],
  ['a number as their "base"', (world, me) => world.send(Points, { target: me, amount: 2 })],
])('a slip in calling the kit is told: %s', (text, rule) => {
  expect(() => played(rule, draw, scoring)).toThrow(text)
})

test.each([
  ['a copy of the world', (world, emit) => ({ ...world, emit })],
  ['the world itself', (world, emit) => Object.assign(world, { emit })],
])("the kit's events go through an emit that a game has put on %s, and are copied", (_, wrap) => {
  const events = played((world, me) => {
    const { emit } = world
    const echo = (event, options) => {
      emit(event, options)
      emit(Object.assign(event, { type: 'echo' }), options)
    }
    damage(wrap(world, echo), me, 1)
  })
  expect(events.map(({ type }) => type)).toEqual(['damaged', 'echo'])
})

test.each([
  ['gives no finite score', (world) => kit.addPoints(world, 1, Infinity)],
  ['"5" times 1', (world) => kit.addPoints(world, 1, '5')],
  ['must be 0 or more, not "5"', (world) => kit.damage(world, 1, '5')],
  ['A hit would heal', (world) => ((world.get(1, kit.Health).current = -1), kit.damage(world, 1, 1))],
  [
    'was given 60 ticksPerSecond, but the game has 30',
    (world) => kit.movement(world, { ticksPerSecond: 60 }),
  ],
  ['must be a number from 0', (world) => ((world.get(1, kit.Body).maxFallSpeed = -1), kit.movement(world))],
])('the kit refuses what would be quietly wrong: %s', (message, system) => {
  expect(() => runner(system).step('go')).toThrow(message)
})

test('heal never lowers health', () => {
  expect(runner((world) => kit.heal(world, 1, 2)).step('go')).toMatchObject([{ amount: 0, health: 15 }])
})

test.each([
  [undefined, 2],
  [{ timeScale: 0.5 }, 1],
])("movement with %j runs at the game's own tick rate", (options, x) => {
  const match = runner((world) => kit.movement(world, options))
  match.step('go')
  expect(match.world.get(1, kit.Position).x).toBe(x)
})

test.each(['🔑', '❤️', '👩🏽‍🚀', '🇳🇴', '#️⃣', 'é'])('%s is one empty tile', (emoji) => {
  const tiles = kit.createTileMap([`${emoji}.#`, '..#'], { tileSizePx: 1 })
  expect([0, 1, 2].map((column) => tiles.isSolid(column, 0))).toEqual([false, false, true])
})

function runner(system) {
  const { Body, Health, Position, Score, Velocity } = kit
  return kit.createMatch({
    ...gameOf([Health, Score, Position, Velocity, Body], system),
    ticksPerSecond: 30,
    setup: (world) =>
      world.spawn(Health.with({ current: 15 }), Score, Position, Velocity.with({ x: 60 }), Body),
  })
}
