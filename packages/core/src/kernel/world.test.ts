import { describe, expect, test } from 'vitest'
import { simulate, solve } from '../lab/index.js'
import { createMatch, defineComponent, defineMessage, defineQuery, float, int, list } from '../engine.js'
import { gameOf, matchOf } from '../testing/games.js'

const Unit = defineComponent('Unit', { hp: 0, flags: 'u8' })
const Foe = defineComponent('Foe')
const Hit = defineMessage('Hit')

describe('a mistake is loud', () => {
  test.each([
    ['must not be async', async (world) => world.spawn(await Promise.resolve(Unit))],
    ['emit(event, { to: 0 })', (world) => world.emit({ type: 'told' }, 0)],
    ['gave a generator', function* () {}],
    ['The index is missing', (world) => (world.columns(Unit).hp += 1)],
    ['needs a component from defineComponent, not undefined', (world) => world.columns(undefined)],
    ['defineQuery({ all: [A, B] })', (world) => world.query(Unit, Foe)],
    ['has no "not"', (world) => world.query(defineQuery({ all: [Unit], not: [Foe] }))],
    ['Unit.flags cannot hold "on"', (world) => world.spawn(Unit.with({ flags: 'on' }))],
    ['Unit.flags cannot hold NaN', (world) => world.spawn(Unit.with({ flags: NaN }))],
    ['a kind of message from defineMessage, not "hit"', (world) => world.send('hit', { target: 1 })],
    ['A Hit message was sent, but no system', (world) => world.send(Hit, { target: world.spawn(Unit) })],
    [
      /code.*3/,
      () => {
        throw { code: 3 }
      },
    ],
  ])('%s', (message, system) => {
    expect(() => createMatch(gameOf([Unit, Foe], system)).step('go')).toThrow(message)
  })

  test('a message that setup sends is told that no system follows', () => {
    const setup = (world) => world.send(Hit, { target: world.spawn(Unit) })
    expect(() => createMatch({ ...gameOf([Unit]), setup })).toThrow('not after setup')
  })

  test.each([
    ['entity 5, which has no Unit', 5],
    ['undefined, which is no entity', undefined],
  ])('a late write for %s fails solve and simulate', (message, entity) => {
    const { game } = matchOf(
      { n: int() },
      (world) => {
        if (++world.state.n === 700) world.columns(Unit).hp[entity] = 1
        if (world.state.n === 700) world.end('won')
      },
      { components: [Unit] },
    )
    expect(() => solve(game)).toThrow(message)
    expect(() => simulate(game, { runs: 2 })).toThrow(message)
  })

  test('a setup that remembers fails simulate', () => {
    let matches = 0
    const { game } = matchOf({ n: int() }, ({ end }) => end('won'), {
      setup: ({ state }) => void (state.n = matches++),
    })
    expect(() => simulate(game, { runs: 5 })).toThrow('keeps state outside the world')
  })

  test('an async system is refused even if it never waits', () => {
    const system = async () => {}
    expect(() => createMatch(gameOf([], system)).step('go')).toThrow('must not be async')
    expect(() => matchOf({}, () => {}, { systems: [system] }).step('go')).toThrow('must not be async')
  })

  test('-0 and 0 are different states', () => {
    const { game } = matchOf({ zero: float(), n: int() }, ({ state, chance, end }) => {
      if (state.n++ === 0) state.zero = chance.pick([0, -0])
      else end(1 / state.zero > 0 ? 'won' : 'lost')
    })
    expect(solve(game).winChance).toBe(0.5)
  })

  test('a rule that retries a spawn comes to an end', () => {
    const match = createMatch(
      gameOf([Unit], (world) => {
        for (let spawned = 0; spawned < 100;) {
          try {
            world.spawn(Unit)
            spawned++
          } catch {}
        }
      }),
    )
    match.step('go')
    expect(match.world.query(Unit)).toHaveLength(100)
  })
})

test('messages wait by kind, in order, and those for a despawned entity are dropped', () => {
  const Plain = defineMessage('Plain')
  const received = []
  const send = (world) => {
    const [first, second] = [world.spawn(Unit), world.spawn(Unit)]
    for (const [kind, target, n] of [
      [Hit, first, 1],
      [Plain, first, 2],
      [Hit, second, 3],
      [Hit, first, 4],
    ])
      world.send(kind, { target, n })
    world.despawn(second)
  }
  const receive = (world) =>
    received.push(...[Hit, Plain, Hit].map((kind) => world.receive(kind).map(({ n }) => n)))
  createMatch(gameOf([Unit], send, receive)).step('go')
  expect(received).toEqual([[1, 4], [2], []])
})

describe('nothing leaks', () => {
  test("a change to a query's list reaches no other answer, and no step changes a list", () => {
    const game = gameOf([Unit], (world) => void world.spawn(Unit))
    const [match, other] = [createMatch(game), createMatch(game)]
    for (const each of [match, other, match, other]) each.step('go')
    const given = match.world.query(Unit)
    match.world.query(Unit).reverse().pop()
    match.step('go')
    expect([given, other.world.query(Unit), match.world.query(Unit)]).toEqual([
      [1, 2],
      [1, 2],
      [1, 2, 3],
    ])
  })

  test('a very long list that one step changed is whole again in the next', () => {
    const firsts = []
    const match = matchOf({}, ({ query }) => firsts.push(query(Unit).reverse().at(-1), query(Unit)[0]), {
      components: [Unit],
      setup: ({ spawn }) => Array.from({ length: 20_000 }, () => spawn(Unit)),
    })
    for (let step = 0; step < 2; step++) match.step('go')
    expect(firsts).toEqual([1, 1, 1, 1])
  })

  test('data cannot be changed, and what cannot be frozen is not shared', () => {
    const writing = (data, write) => matchOf({}, (world) => void write(world.data), { data })
    expect(() =>
      writing(
        () => ({ deck: [1] }),
        ({ deck }) => deck.pop(),
      ).step('go'),
    ).toThrow('Move "go"')
    expect(() =>
      writing(
        () => new Map([[1, 1]]),
        (map) => map.clear(),
      ).step('go'),
    ).toThrow('data never changes')
    const match = writing(
      () => new Int32Array(1),
      (cells) => cells[0]++,
    )
    match.step('go')
    expect(createMatch(match.game).world.data[0]).toBe(0)
  })

  test('an event or a view that holds state is a copy', () => {
    const flat = { type: 'counted', count: 0 }
    const shared = { type: 'grew', tags: ['a'] }
    const match = matchOf(
      { pile: list(int(), { max: 9 }) },
      ({ state, emit }) => {
        state.pile.push(1)
        emit({ type: 'shown', pile: state.pile })
        emit(shared)
        emit(flat)
        flat.count++
      },
      { view: ({ state }) => ({ pile: state.pile }) },
    )
    const [events, view] = [match.step('go'), match.view()]
    events[1].tags.push('b')
    match.step('go')
    expect([events[0].pile, view.pile, shared.tags, events[2].count]).toEqual([[1], [1], ['a'], 0])
  })
})
