import { expect, test } from 'vitest'
import { createSimulator } from '../lab/index.js'
import { bag, int, list, range } from '../engine.js'
import { matchOf } from '../testing/games.js'

/** The chance of each content that the field `got` can have after `play`. */
function oddsOf(got, play) {
  const simulator = createSimulator(matchOf({ got, deck: bag(['a', 'b', 'c']) }, play).game)
  return new Map(
    simulator.outcomes('go').map(({ chance, state }) => {
      simulator.load(state)
      return [simulator.view().got.join(''), chance]
    }),
  )
}

function filled({ deck }) {
  deck.add('a', 3)
  deck.add('b', 2)
  deck.add('c')
  return deck
}

test('five dice fall in 252 ways, each as likely as its orders make it', () => {
  const odds = oddsOf(bag(range(1, 6)), ({ state, chance }) => chance.roll(state.got, 5))
  expect(odds.size).toBe(252)
  for (const [dice, orders] of [
    ['66666', 1],
    ['11122', 10],
    ['11234', 60],
    ['23456', 120],
  ])
    expect(odds.get(dice)).toBeCloseTo(orders / 7776, 14)
})

test('a deal has the odds of drawing one by one', () => {
  const hand = bag(['a', 'b', 'c'])
  const dealt = oddsOf(hand, ({ state, chance }) => chance.deal(filled(state), state.got, 3))
  const drawn = oddsOf(hand, ({ state, chance }) => {
    const deck = filled(state)
    for (let card = 0; card < 3; card++) state.got.add(chance.draw(deck))
  })
  const inTwenty = { aaa: 1, aab: 6, aac: 3, abb: 3, abc: 6, bbc: 1 }
  for (const odds of [dealt, drawn])
    expect(
      Object.fromEntries([...odds].map(([cards, chance]) => [cards, Number((chance * 20).toFixed(12))])),
    ).toEqual(inTwenty)
})

test('a shuffle gives each order equally', () => {
  const odds = oddsOf(list(int(), { max: 4 }), ({ state, chance }) => {
    state.got.push(1, 2, 3, 4)
    chance.shuffle(state.got)
  })
  expect(odds.size).toBe(24)
  for (const chance of odds.values()) expect(chance).toBeCloseTo(1 / 24, 14)
})

test('a draw in play takes each thing equally often', () => {
  const match = matchOf({ got: bag(['a', 'b', 'c']), deck: bag(['a', 'b', 'c']) }, ({ state, chance }) => {
    for (let round = 0; round < 6000; round++) {
      state.got.add(chance.draw(filled(state)))
      state.deck.clear()
    }
  })
  match.step('go')
  for (const [name, expected] of Object.entries({ a: 3000, b: 2000, c: 1000 }))
    expect(Math.abs(match.world.state.got.count(name) - expected)).toBeLessThan(150)
})

test.each([
  ['Cannot draw from state.deck: it is empty', ({ state, chance }) => chance.draw(state.deck)],
  [
    'Cannot deal 7 from state.deck: it holds 6',
    ({ state, chance }) => chance.deal(filled(state), state.got, 7),
  ],
  ['A bag has no order', ({ state, chance }) => chance.shuffle(state.deck)],
  ['needs a bag of the state', ({ chance }) => chance.draw(['a'])],
  ['write 1 + chance.int(6)', ({ chance }) => chance.int(1, 6)],
])('a mistake says: %s', (message, play) => {
  expect(() => matchOf({ got: bag(['a']), deck: bag(['a', 'b', 'c']) }, play).step('go')).toThrow(message)
})
