import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bag, bool, defineComponent, defineQuery, float, grid, int, list, oneOf, tally } from '../engine.js'
import { matchOf } from '../testing/games.js'

const CARDS = ['ace', 'king', 'queen']
const fields = {
  hp: int({ min: 1, max: 9 }),
  speed: float({ start: 0.5 }),
  lit: bool(),
  phase: oneOf(['draw', 'play']),
  pile: list(int(), { max: 3 }),
  board: grid(oneOf(['', 'x']), { width: 3, height: 2 }),
  hand: bag(CARDS),
  spent: bag(CARDS),
  points: tally(),
}

function played(play, more) {
  const match = matchOf(fields, play, more)
  match.step('go')
  return match
}

test('each field starts as the rules say, and the default view shows it as plain JSON', () => {
  expect(matchOf(fields, () => {}).view()).toEqual({
    hp: 1,
    speed: 0.5,
    lit: false,
    phase: 'draw',
    pile: [],
    board: [
      ['', '', ''],
      ['', '', ''],
    ],
    hand: [],
    spent: [],
    points: 0,
  })
})

test('a grid is read by column and row, and gives undefined outside', () => {
  const match = played(({ state }) => state.board.set(2, 0, 'x'))
  const { board } = match.world.state
  expect([board.get(2, 0), board.get(0, 1), board.get(3, 0), board.get(-1, 1), board.get(0, 2)]).toEqual([
    'x',
    '',
    undefined,
    undefined,
    undefined,
  ])
  expect(board.where('x')).toEqual([{ x: 2, y: 0 }])
})

test('a bag keeps counts, and lists its things in the order of its names', () => {
  const { hand, spent } = played(({ state }) => {
    state.hand.add('queen', 3)
    state.hand.add('ace')
    state.hand.remove('queen')
    state.hand.moveTo(state.spent)
    state.hand.add('king')
  }).world.state
  expect([[...hand], [...spent], spent.kinds(), spent.size, spent.count('queen')]).toEqual([
    ['king'],
    ['ace', 'queen', 'queen'],
    ['ace', 'queen'],
    3,
    2,
  ])
})

test('a list does what an array does, and equal contents are equal states', () => {
  const edits = fc.array(
    fc.tuple(fc.constantFrom('push', 'pop', 'insert', 'removeAt', 'set', 'clear'), fc.nat(), fc.integer()),
    { maxLength: 20 },
  )
  const state = { pile: list(int(), { max: 20 }) }
  fc.assert(
    fc.property(edits, (all) => {
      const model = []
      const match = matchOf(state, ({ state: { pile } }) => {
        for (const [edit, place, value] of all) {
          const at = place % model.length
          if (edit === 'push') pile.push(value)
          if (edit === 'push') model.push(value)
          if (model.length === 0 || edit === 'push') continue
          if (edit === 'pop') expect(pile.pop()).toBe(model.pop())
          if (edit === 'removeAt') expect(pile.removeAt(at)).toBe(model.splice(at, 1)[0])
          if (edit === 'insert' || edit === 'set') {
            pile[edit](at, value)
            model.splice(at, edit === 'set' ? 1 : 0, value)
          }
          if (edit === 'clear') {
            pile.clear()
            model.length = 0
          }
          expect([pile.at(-1), pile.indexOf(value)]).toEqual([model.at(-1), model.indexOf(value)])
        }
      })
      match.step('go')
      const direct = matchOf(state, ({ state: { pile } }) => pile.push(...model))
      direct.step('go')
      expect(match.view().pile).toEqual(model)
      expect(match.hash()).toBe(direct.hash())
    }),
    { seed: 1, numRuns: 40 },
  )
})

describe('a wrong write is an error that names the field, and the match stays as it was', () => {
  test.each([
    ['state.hp cannot hold 10', (state) => (state.hp = 10)],
    ['state.hp cannot hold 1.5', (state) => (state.hp = 1.5)],
    ['state.hp cannot hold "2"', (state) => (state.hp = '2')],
    ['state.speed cannot hold NaN', (state) => (state.speed = NaN)],
    ['state.lit cannot hold 1', (state) => (state.lit = 1)],
    [/state.phase cannot hold "drew".*Did you mean "draw"/, (state) => (state.phase = 'drew')],
    [/state has no "hpp".*Did you mean "hp"/, (state) => (state.hpp = 1)],
    ['state has no "mana"', (state) => state.mana > 0],
    ['state.pile is full', (state) => state.pile.push(1, 2, 3, 4)],
    ['Cannot pop from state.pile', (state) => state.pile.pop()],
    ['state.pile is no array', (state) => (state.pile[0] = 1)],
    ['state.pile cannot be replaced', (state) => (state.pile = [])],
    ['state.board has no cell (3, 0)', (state) => state.board.set(3, 0, 'x')],
    ['A coordinate of state.board must be a whole number', (state) => state.board.get(0.5, 0)],
    ['Cannot remove 1 of "ace" from state.hand', (state) => state.hand.remove('ace')],
    [/state.hand cannot hold "kign".*"king"/, (state) => state.hand.add('kign')],
    ['state.points is a tally', (state) => state.points.value],
    ['state.points is no number', (state) => state.points > 3],
  ])('%s', (message, write) => {
    const match = matchOf(fields, ({ state }) => {
      state.speed = 9
      write(state)
    })
    const before = match.hash()
    expect(() => match.step('go')).toThrow(message)
    expect(match.hash()).toBe(before)
  })
})

test('only a running rule may write', () => {
  const match = matchOf(fields, () => {}, { score: ({ state }) => state.hp++ })
  expect(() => match.world.state.hand.add('ace')).toThrow('state.hand can only be changed')
  expect(() => match.score).toThrow('state.hp can only be changed')
})

test('a tally may fall, is read by the score, and is in the hash', () => {
  const gaining = (points) =>
    played(({ state }) => state.points.add(points), { score: ({ state }) => state.points.value })
  expect(gaining(-2).score).toBe(-2)
  expect(gaining(1).hash()).not.toBe(gaining(2).hash())
})

describe('components', () => {
  const Unit = defineComponent('Unit', { hp: int({ start: 3, max: 5 }), side: oneOf(['us', 'them']) })
  const [Flying, Hidden] = [defineComponent('Flying'), defineComponent('Hidden')]
  const components = [Unit, Flying, Hidden]

  test('are read and written by name, with the same checks', () => {
    const { world } = played((rules) => rules.get(rules.spawn(Unit.with({ side: 'them' })), Unit).hp--, {
      components,
    })
    expect({ ...world.get(1, Unit) }).toEqual({ hp: 2, side: 'them' })
    expect(() => world.get(1, Flying)).toThrow('Entity 1 has no Flying')
    expect(() => played((rules) => (rules.get(rules.spawn(Unit), Unit).hp = 6), { components })).toThrow(
      'Unit.hp cannot hold 6',
    )
  })

  test('cannot be reached through a handle once the entity is gone', () => {
    const late = (world) => {
      const unit = world.get(world.spawn(Unit), Unit)
      world.despawn(1)
      unit.hp = 1
    }
    expect(() => played(late, { components })).toThrow('Entity 1 has no Unit')
  })

  test('are found by "any", together with "all" and "none"', () => {
    const kinds = [[Unit], [Unit, Flying], [Hidden], [Unit, Hidden], [Unit, Flying, Hidden]]
    const { world } = played((rules) => kinds.forEach((parts) => rules.spawn(...parts)), { components })
    expect(world.query(defineQuery({ any: [Flying, Hidden] }))).toEqual([2, 3, 4, 5])
    expect(world.query(defineQuery({ all: [Unit], any: [Flying, Hidden], none: [Flying] }))).toEqual([4])
  })
})
