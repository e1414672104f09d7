import { expect, test } from 'vitest'
import { gameOf } from '../../testing/games.js'
import { Armour, combat, createMatch, Damage, Heal, Health } from '../../index.js'

function outcome(kind, amounts, ...parts) {
  const send = (world) => {
    const target = world.spawn(Health.with({ current: 4, max: 5 }), ...parts)
    for (const amount of amounts) world.send(kind, { target, amount })
  }
  return createMatch(gameOf([Health, Armour], send, combat))
    .step('go')
    .map(({ amount, health }) => [amount, health])
}

test('health stays between 0 and the maximum, and events tell the real change', () => {
  expect(outcome(Damage, [3, 3])).toEqual([
    [3, 1],
    [1, 0],
  ])
  expect(outcome(Heal, [3, 3])).toEqual([
    [1, 5],
    [0, 5],
  ])
})

test('armour lowers each hit to its floor, raises none, and does not stop an infinite one', () => {
  const shield = Armour.with({ blocks: 1, floor: 1 })
  expect(outcome(Damage, [2, 1, 0.5, Infinity], shield)).toEqual([
    [1, 3],
    [1, 2],
    [0.5, 1.5],
    [1.5, 0],
  ])
})

test.each([-1, NaN])('damage of %d is a mistake', (amount) => {
  expect(() => outcome(Damage, [amount])).toThrow('must be 0 or more')
})
