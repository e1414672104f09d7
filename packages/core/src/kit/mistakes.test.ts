import { expect, test } from 'vitest'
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
