import { expect, test } from 'vitest'
import { createMatch, defineComponent } from '../engine.js'
import { Bee, hive } from '../testing/games.js'

test.each([
  [{ invariant: {} }, 'Did you mean "invariants"?'],
  [{ systems: [undefined] }, '"systems" must be a list of functions'],
  [{ config: { brood: 1 } }, '"config" must be a zod 4 schema'],
  [{ version: 0 }, '"version" must be a whole number from 1'],
  [{ components: [Bee, defineComponent('Bee')] }, 'components are named "Bee"'],
  [{ actions: () => undefined }, 'must give a list'],
  [{ setup: (world) => world.spawn({ age: 1 }) }, 'A part must be a component'],
  [{ actions: ['wait', 'wait'] }, 'a name of its own'],
])('malformed game %# is refused with the cause', (change, text) => {
  expect(() => createMatch({ ...hive, ...change })).toThrow(text)
})
