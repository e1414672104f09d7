import { expect, test } from 'vitest'
import { defineComponent } from '../engine.js'
import { gameOf } from '../testing/games.js'
import { solve } from './index.js'

test('solve refuses a game that counts in a component which it never added, and gives no wrong answer', () => {
  const Count = defineComponent('Count', { value: 0 })
  const game = gameOf([Count], (world) => ++world.columns(Count).value[1] === 3 && world.end('won'))
  expect(() => solve(game)).toThrow('Count.value was written for entity 1, which has no Count.')
})
