import fc from 'fast-check'
import { createSimulator } from '../lab/index.js'
import { range } from '../schema/move.js'
import { expect, test } from 'vitest'
import { createMatch, defineComponent, defineGame, defineMessage, defineQuery } from '../engine.js'
import { gameOf } from '../testing/games.js'

const Dot = defineComponent('Dot', { x: 0, size: 7 })
const Link = defineComponent('Link', { to: 'entity' })

function after(components, ...systems) {
  const match = createMatch(gameOf(components, ...systems))
  match.step('go')
  return match
}
const spawnDots = (count) => (world) => {
  for (let x = 0; x < count; x++) world.spawn(Dot.with({ x }))
}

test('a spawn takes the lowest free id, and starts from the defaults', () => {
  const match = after(
    [Dot],
    spawnDots(4),
    (world) => {
      world.columns(Dot).size[2] = 99
      world.despawn(3)
      world.despawn(2)
    },
    (world) => world.spawn(Dot),
  )
  expect(match.world.entities()).toEqual([1, 2, 4])
  expect(match.world.inspect(2)).toEqual({ Dot: { x: 0, size: 7 } })
})

test('an entity that is given its own values keeps them', () => {
  const match = after([Dot], (world) => {
    const dot = world.spawn(Dot.with({ x: 5 }))
    world.add(dot, Dot.with(world.get(dot, Dot)))
  })
  expect(match.world.inspect(1)).toEqual({ Dot: { x: 5, size: 7 } })
})

test('a loop may despawn and spawn: it sees each old entity once, and no id comes back', () => {
  const match = after([Dot], spawnDots(3), (world) => {
    for (const dot of world.query(Dot)) {
      world.spawn(Dot.with({ x: 10 + world.columns(Dot).x[dot] + world.query(Dot).length }))
      world.despawn(dot)
    }
  })
  expect(match.world.query(Dot).map((dot) => [dot, match.world.columns(Dot).x[dot]])).toEqual([
    [4, 13],
    [5, 14],
    [6, 15],
  ])
})

test('columns taken before the world grows are never stale, even if the system catches errors', () => {
  const match = after([Dot], (world) => {
    const { x } = world.columns(Dot)
    for (let count = 1; count <= 5000; count++) {
      try {
        x[world.spawn(Dot)] = count
      } catch {
        return
      }
    }
  })
  const { x } = match.world.columns(Dot)
  expect(match.world.query(Dot).map((dot) => x[dot])).toEqual(Array.from({ length: 5000 }, (_, at) => at + 1))
})

test('a reference is cleared with its target, even one stored after the despawn', () => {
  let seenAtOnce
  const match = after([Dot, Link], (world) => {
    const [target, other] = [world.spawn(Dot), world.spawn(Dot)]
    const early = world.spawn(Link.with({ to: target }))
    world.spawn(Link.with({ to: other }))
    world.despawn(target)
    seenAtOnce = world.columns(Link).to[early]
    world.spawn(Link.with({ to: target }))
  })
  expect(seenAtOnce).toBe(0)
  expect(match.world.query(Link).map((link) => match.world.columns(Link).to[link])).toEqual([0, 2, 0])
})

test('messages arrive in order, and not for an entity that took a despawned id', () => {
  const Poke = defineMessage('Poke')
  let received
  after(
    [Dot],
    spawnDots(3),
    (world) => {
      for (const target of [3, 2, 1]) world.send(Poke, { target })
      world.despawn(2)
    },
    spawnDots(1),
    (world) => (received = [world.receive(Poke), world.receive(Poke)]),
  )
  expect(received).toEqual([[{ target: 3 }, { target: 1 }], []])
})

test.each([
  ['A Poke message was sent, but no system', (world) => world.send(defineMessage('Poke'), { target: 1 })],
  ["Link is not in the game's list", (world) => world.spawn(Link)],
  ['Dot has no field "sise". Did you mean "size"?', (world) => world.spawn(Dot.with({ sise: 1 }))],
  ['there is no entity 5', (world) => world.add(5, Dot)],
  ['exactly one entity with Dot, but there are 0', (world) => world.only(Dot)],
])('a mistake in a system is told: %s', (text, system) => {
  expect(() => after([Dot], system)).toThrow(text)
})

test('fields are 64-bit floats unless they ask for less, and may have any name', () => {
  const Mixed = defineComponent('Mixed', { byte: 'u8', component: 0, single: 'f32', whole: 'i32' })
  const values = { byte: 257, component: 2 ** 53 - 1, single: 0.1, whole: -3 }
  expect(after([Mixed], (world) => world.spawn(Mixed.with(values))).world.inspect(1)).toEqual({
    Mixed: { ...values, byte: 1, single: Math.fround(0.1) },
  })
})

test('the hash covers live values only, whatever the capacity, and tells -0 from 0', () => {
  const withDot = (x, ...more) => after([Dot], (world) => world.spawn(Dot.with({ x })), ...more).hash()
  const despawnAllButFirst = (world) =>
    world
      .query(Dot)
      .slice(1)
      .forEach((dot) => world.despawn(dot))
  expect(withDot(0, spawnDots(100), despawnAllButFirst)).toBe(withDot(0))
  expect(new Set([0, -0, 1, -1, 0.5, 2 ** 32, 5e-324, NaN, Infinity].map((x) => withDot(x))).size).toBe(9)
})

test('200,000 states that differ in small numbers have as many keys', () => {
  const args = { at: range(0, 99), row: range(0, 99), layer: range(0, 19) }
  const play = ({ columns }, { at, row, layer }) => columns(Dot).x.set([at, row, layer], 1)
  const game = defineGame({
    id: 'dots',
    version: 1,
    components: [Dot],
    setup: spawnDots(3),
    moves: { put: { args, play } },
  })
  const simulator = createSimulator(game)
  const hashes = BigUint64Array.from(simulator.legalActions(), (action) => {
    simulator.apply(action)
    return BigInt(`0x${simulator.key()}`)
  })
  expect(hashes.sort().some((hash, at) => hash === hashes[at - 1])).toBe(false)
})

test('with 70 component types, queries agree with a plain model through any changes', () => {
  const tags = Array.from({ length: 70 }, (_, at) => defineComponent(`Tag${at}`))
  const tag = fc.constantFrom(...[0, 1, 29, 30, 32, 61, 62, 69].map((at) => tags[at]))
  const change = fc.record({
    verb: fc.constantFrom('spawn', 'spawn', 'despawn', 'add', 'add', 'remove', 'ask'),
    entity: fc.integer({ min: 1, max: 12 }),
    all: fc.array(tag, { minLength: 1, maxLength: 2 }),
    none: fc.array(tag, { maxLength: 2 }),
  })
  const applying = (changes) => (world) => {
    const model = new Map(
      world.entities().map((id) => [id, new Set(tags.filter((each) => world.has(id, each)))]),
    )
    for (const { verb, entity, all, none } of changes) {
      if (verb === 'spawn') model.set(world.spawn(...all), new Set(all))
      if (verb === 'despawn' && model.delete(entity)) world.despawn(entity)
      if (verb === 'add' && model.get(entity)?.add(all[0])) world.add(entity, all[0])
      if (verb === 'remove' && model.get(entity)?.delete(all[0])) world.remove(entity, all[0])
      const matches = ([, held]) =>
        all.every((each) => held.has(each)) && !none.some((each) => held.has(each))
      const expected = [...model].filter(matches).map(([id]) => id)
      expect(world.query(defineQuery({ all, none }))).toEqual(expected.sort((a, b) => a - b))
    }
  }
  fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 20, size: 'max' }), { maxLength: 6 }), (steps) => {
      // Two matches share one index, and must not disturb each other through it.
      const game = gameOf(tags, ...steps.map(applying))
      const [first, second] = [createMatch(game), createMatch(game)]
      for (const match of [first, first, second, first]) match.step('go')
    }),
    { seed: 1, numRuns: 80 },
  )
})

test('the hash follows every change of masks, whenever it was last taken', () => {
  const changes = [
    (world) => world.spawn(),
    (world) => world.add(1, Dot),
    (world) => world.spawn(),
    (world) => world.remove(1, Dot),
    (world) => world.despawn(1),
  ]
  for (let count = 1; count <= changes.length; count++) {
    const hashingEachTime = changes.slice(0, count).flatMap((change) => [() => match.hash(), change])
    const match = createMatch(gameOf([Dot], ...hashingEachTime))
    match.step('go')
    expect(match.hash()).toBe(after([Dot], ...changes.slice(0, count)).hash())
  }
})

test('get, only and a handle that was kept agree with has, whatever was changed, undone or restored', () => {
  const ids = [1, 2, 3, 9]
  const attempt = (read) => {
    try {
      return read()
    } catch (error) {
      return /has no Dot|exactly one/.test(error.message) ? 'refused' : error
    }
  }
  const edits = {
    spawn: (world, x) => world.spawn(Dot.with({ x })),
    grow: spawnDots(9),
    despawn: (world, id) => world.despawn(id),
    add: (world, id) => world.exists(id) && world.add(id, Dot.with({ x: -id })),
    remove: (world, id) => world.remove(id, Dot),
  }
  const line = fc.array(
    fc.tuple(fc.constantFrom(...Object.keys(edits), 'undo', 'restore'), fc.constantFrom(...ids)),
    { size: 'medium' },
  )
  const agrees = (steps) => {
    const kept = new Map()
    const check = (world) => {
      const holders = world.entities().filter((id) => world.has(id, Dot))
      expect(attempt(() => world.only(Dot))).toBe(holders.length === 1 ? holders[0] : 'refused')
      for (const id of ids) {
        const x = holders.includes(id) ? world.columns(Dot).x[id] : 'refused'
        if (kept.has(id)) expect([x, 'refused']).toContain(attempt(() => kept.get(id).x))
        expect(attempt(() => kept.set(id, world.get(id, Dot)).get(id).x)).toBe(x)
      }
    }
    const match = createMatch(
      defineGame({
        id: 'edits',
        version: 1,
        components: [Dot],
        setup: spawnDots(1),
        moves: {
          edit: {
            args: { name: Object.keys(edits), id: ids },
            play(world, { name, id }) {
              edits[name](world, id)
              check(world)
            },
          },
        },
      }),
    )
    const start = match.snapshot()
    for (const [name, id] of steps) {
      if (name === 'undo') match.undo()
      else if (name === 'restore') match.restore(start)
      else match.step(`edit:${name}:${id}`)
      kept.clear()
      check(match.world)
    }
  }
  fc.assert(fc.property(line, agrees), { seed: 1, numRuns: 60 })
})
