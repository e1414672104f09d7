import { createMatch, defineComponent, defineGame } from '@orrery/core'
import { expect, test, vi } from 'vitest'
import * as z from 'zod'
import { bindEntities } from './bind-entities.js'

// Pixi reads `navigator` on import, and Node 20 has none.
vi.stubGlobal('navigator', { userAgent: '' })
const { Container } = await import('pixi.js')

const Animal = defineComponent('Animal', { kind: 0, x: 0 })

function tend(world) {
  const [first] = world.query(Animal)
  if (world.action === 'walk') world.columns(Animal).x[first] += 5
  else if (world.action === 'leave') world.despawn(first)
  else world.spawn(Animal.with({ kind: world.action === 'cat' ? 1 : 2 }))
}

const zoo = defineGame({
  id: 'zoo',
  version: 1,
  config: z.strictObject({}),
  components: [Animal],
  events: {},
  actions: ['cat', 'dog', 'walk', 'leave'],
  setup() {},
  systems: [tend],
  view: () => ({}),
})

function setUp() {
  const match = createMatch(zoo)
  const parent = new Container()
  const kind = ({ world, entity }) => world.columns(Animal).kind[entity]
  const binding = bindEntities({
    query: Animal,
    parent,
    key: kind,
    create: (context) => new Container({ label: kind(context) === 1 ? 'cat' : 'dog' }),
    update: ({ world, entity, object }) => (object.x = world.columns(Animal).x[entity]),
  })
  function play(...actions) {
    for (const action of actions) match.step(action)
    binding.sync(match.world)
    return parent.children.map(({ label, x }) => `${label} at ${x}`)
  }
  return { match, binding, play }
}

test('an entity keeps its one object, which follows it', () => {
  const { binding, play } = setUp()
  expect(play('cat', 'walk', 'dog')).toEqual(['cat at 5', 'dog at 0'])
  const cat = binding.get(1)
  expect(play('walk')).toEqual(['cat at 10', 'dog at 0'])
  expect(binding.get(1)).toBe(cat)
})

test('the object of a removed entity is destroyed, even as another entity appears', () => {
  const { binding, play } = setUp()
  play('cat')
  const cat = binding.get(1)
  expect(play('dog', 'leave')).toEqual(['dog at 0'])
  expect([cat.destroyed, binding.get(1)]).toEqual([true, undefined])
})

test('an id that is reused between two syncs gets a new object when its key differs', () => {
  const { match, play } = setUp()
  play('cat')
  expect(play('leave', 'dog')).toEqual(['dog at 0'])
  expect(match.world.entities()).toEqual([1])
})

test('a restored snapshot brings the older objects back and takes the newer away', () => {
  const { match, play } = setUp()
  play('cat')
  const snapshot = match.snapshot()
  play('dog', 'leave')
  match.restore(snapshot)
  expect(play()).toEqual(['cat at 0'])
})

test('clearing destroys every object, and the next sync builds them again', () => {
  const { binding, play } = setUp()
  play('cat')
  const cat = binding.get(1)
  binding.clear()
  expect(cat.destroyed).toBe(true)
  expect(play()).toEqual(['cat at 0'])
})
