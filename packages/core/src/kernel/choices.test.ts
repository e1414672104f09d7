import { expect, test } from 'vitest'
import { createMatch, defineGame, range } from '../engine.js'

const play = () => {}
const game = defineGame({
  id: 'menu',
  version: 1,
  players: 2,
  toAct: () => 0,
  moves: {
    leap: {
      args: { from: [1, 2, 3], to: (_, { from }) => [...range(from + 1, 3), ...range(from + 1, 3)] },
      refuse: (_, { from, to }) => to - from === 1 && 'too-near',
      play,
    },
    say: { args: { first: ['a', 'a:b'], second: ['b:c', 'c'] }, play },
  },
  actions: ['wait'],
})

function walk(match, chosen = []) {
  const open = match.choices(chosen).filter(({ refusal }) => refusal === undefined)
  return open.flatMap(({ value, action, needs }) => (needs.length ? walk(match, [...chosen, value]) : action))
}

test('the open choices lead to exactly the legal actions', () => {
  const match = createMatch(game)
  expect(walk(match)).toEqual(match.legalActions())
})

test('a choice that leads nowhere says why', () => {
  expect(createMatch(game).choices(['leap'])).toEqual([
    { value: 1, action: 'leap:1', needs: ['to'], refusal: undefined },
    { value: 2, action: 'leap:2', needs: ['to'], refusal: 'too-near' },
    { value: 3, action: 'leap:3', needs: ['to'], refusal: 'no-to-to-choose' },
  ])
})

test('a seat out of turn has no choices, and a value that is none is an error', () => {
  expect(createMatch(game).choices([], { player: 1 })).toEqual([])
  expect(() => createMatch(game).choices(['leap', 9])).toThrow('9 is not one of the choices')
})

test('a huge move is not tried whole', () => {
  let tries = 0
  const wide = range(1, 1000)
  const aim = { args: { x: wide, y: wide, z: wide }, refuse: () => (tries++, 'no'), play }
  expect(createMatch({ id: 'aim', version: 1, moves: { aim } }).choices()).toHaveLength(1)
  expect(tries).toBeLessThan(100_000)
})
