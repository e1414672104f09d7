import { expect, test } from 'vitest'
import { createChance, defineComponent, defineGame, range } from '../index.js'
import { createSimulator } from '../lab/index.js'

const Mixed = defineComponent('Mixed', { byte: 'u8', whole: 'i32', single: 'f32', double: 0 })
// So many that `Last` has its bit in a second mask.
const tags = range(1, 32).map((number) => defineComponent(`Tag${number}`))
const Last = defineComponent('Last', { double: 0 })

const flip = (component, field, value) => (world, entity) => {
  if (!world.has(entity, component)) return world.add(entity, component)
  const row = world.get(entity, component)
  row[field] = row[field] === 0 ? value : 0
}
const CHANGES = [
  flip(Mixed, 'byte', 1),
  flip(Mixed, 'whole', 1),
  flip(Mixed, 'single', 0.5),
  flip(Mixed, 'double', 2 ** -1060),
  flip(Last, 'double', 1),
  (world, entity) => world.remove(entity, Mixed),
  (world, entity) => world.despawn(entity),
]

test('two worlds have the same key exactly if their entities hold the same', () => {
  const game = createSimulator(
    defineGame({
      id: 'flips',
      version: 1,
      components: [Mixed, ...tags, Last],
      moves: {
        change: {
          args: { kind: [...CHANGES.keys()], entity: [1, 2] },
          play: (world, { kind, entity }) =>
            world.exists(entity) ? CHANGES[kind](world, entity) : world.spawn(),
        },
        crowd: {
          play: (world) =>
            range(1, 20)
              .map(() => world.spawn())
              .forEach((entity) => world.despawn(entity)),
        },
      },
      view: ({ world }) => world.entities().map((entity) => [entity, world.inspect(entity)]),
    }),
  )
  const [chance, keys, worlds] = [createChance(1), new Map(), new Map()]
  for (let step = 0; step < 5000; step++) {
    game.apply(chance.pick(game.legalActions()))
    const [key, world] = [game.key(), JSON.stringify(game.view())]
    expect([keys.get(world) ?? key, worlds.get(key) ?? world]).toEqual([key, world])
    keys.set(world, key)
    worlds.set(key, world)
  }
  expect(keys.size).toBeGreaterThan(200)
})
