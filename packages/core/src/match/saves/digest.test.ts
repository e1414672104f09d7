import { expect, test } from 'vitest'
import { bag, createMatch, defineComponent, defineGame, float, int, loadMatch } from '../../engine.js'
import { thrownBy } from '../../testing/games.js'

const Coin = defineComponent('Coin', { worth: 0, finder: 'entity' })
const RicherCoin = defineComponent('Coin', { shine: 5, worth: 0, finder: 'entity' })
const Cloud = defineComponent('Cloud')

function mine({ sides = 6, worth = 1, winner = 0, coin = Coin, ...more } = {}) {
  return defineGame({
    id: 'mine',
    version: 1,
    players: 2,
    components: [coin, Cloud],
    state: { gold: int(), gems: bag(['ruby', 'jade']) },
    toAct: () => 0,
    moves: {
      dig: {
        play({ state, world, chance }) {
          state.gold += 1 + chance.int(sides)
          state.gems.add(chance.pick(['ruby', 'jade']))
          world.spawn(coin.with({ worth, finder: world.query(coin)[0] }))
        },
      },
      stop: { play: ({ end }) => end({ winner }) },
    },
    ...more,
  })
}

const match = createMatch(mine())
for (const action of [...Array(20).fill('dig'), 'stop']) match.step(action)
const save = match.save()

test.each([
  [{ sides: 4 }, 'other values of state.gold'],
  [{ worth: 2 }, 'other values of Coin.worth'],
  [{ winner: 1 }, 'it paid 1, 0, and now pays 0, 1'],
  [{ sides: 4, version: 2, migrations: { 1: () => ({}) } }, 'other values of state.gold'],
])('a save under the changed rules %j is refused', (change, message) => {
  expect(thrownBy(() => loadMatch(mine(change), save))).toMatchObject({
    reason: 'rules-changed',
    message: expect.stringContaining(message),
  })
})

test.each([
  [
    'a new field, name and type',
    { state: { luck: int(), gems: bag(['opal', 'jade', 'ruby']), gold: float() } },
  ],
  ['a new field of a component', { coin: RicherCoin }],
  ['a new kind of entity that takes the first id', { setup: (world) => void world.spawn(Cloud) }],
  [
    'a change that a migration declares',
    { sides: 4, version: 2, migrations: { 1: () => ({ changed: ['state.gold'] }) } },
  ],
])('%s locks nobody out', (_, change) => {
  const old = createMatch(mine({ components: [Coin] }))
  for (let step = 0; step < 20; step++) old.step('dig')
  expect(loadMatch(mine(change), old.save()).steps).toBe(20)
})
