import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chooseAction } from '../lab/index.js'
import { createChance, createMatch, defineGame, event, int, loadMatch, range } from '../engine.js'

const gameWith = (moves, more) =>
  defineGame({ id: 'moves', version: 1, state: { n: int() }, events: { played: event() }, moves, ...more })
const report = ({ emit }, args) => emit({ type: 'played', ...args })

const pairs = gameWith({
  pass: { play: report },
  pair: {
    args: { low: range(1, 3), high: (_, { low }) => range(low + 1, 3) },
    refuse: (_, { low, high }) => high - low > 1 && 'too-far',
    play: report,
  },
  flag: { args: { up: [true, false] }, play: report },
})

test('legal actions go by move, then by argument, and an argument sees those before it', () => {
  expect(createMatch(pairs).legalActions()).toEqual([
    'pass',
    'pair:1:2',
    'pair:2:3',
    'flag:true',
    'flag:false',
  ])
})

test('play gets each argument in its own type', () => {
  const match = createMatch(pairs)
  expect([...match.step('pair:2:3'), ...match.step('flag:false')]).toEqual([
    { type: 'played', low: 2, high: 3 },
    { type: 'played', up: false },
  ])
  expect(match.history().map(({ action }) => action)).toEqual(['pair:2:3', 'flag:false'])
})

test.each(['pair:1:3', 'pair:2:2', 'pair:1', 'pair:1:2:3', 'pair:01:2', 'pass:1', 'pas', ''])(
  '%j is refused with a reason',
  (action) => {
    const match = createMatch(pairs)
    const reason = match.refusal(action)
    expect(reason).toMatch(action === 'pair:1:3' ? /^too-far$/ : /^[a-z-]+$/)
    expect(() => match.step(action)).toThrow(expect.objectContaining({ reason }))
    expect(match.steps).toBe(0)
  },
)

test('any text may be an argument: each choice has an action of its own, which plays it and survives a save', () => {
  const texts = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', ':', '"'), maxLength: 3 }), {
    minLength: 1,
    maxLength: 4,
  })
  fc.assert(
    fc.property(texts, texts, (firsts, seconds) => {
      const game = gameWith({ say: { args: { first: firsts, second: () => seconds }, play: report } })
      const match = createMatch(game)
      const said = match.legalActions().flatMap((action) => match.step(action))
      expect(said).toEqual(
        firsts.flatMap((first) => seconds.map((second) => ({ type: 'played', first, second }))),
      )
      expect(loadMatch(game, match.save()).history()).toEqual(match.history())
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a step and a random choice never list the product of the arguments', () => {
  let asked = 0
  const wide = range(0, 999)
  const match = createMatch(
    gameWith({
      aim: { args: { x: wide, y: wide, z: wide }, refuse: () => ++asked < 0 && 'never', play: report },
    }),
  )
  match.step('aim:999:0:5')
  match.step(chooseAction(match, { policy: 'random', chance: createChance(1) }))
  expect(asked).toBe(3)
})

test('each legal action of a wide move is sampled as often as the others', () => {
  const match = createMatch(pairs)
  const chance = createChance(1)
  const picks = Array.from({ length: 2500 }, () => chooseAction(match, { policy: 'random', chance }))
  for (const action of match.legalActions())
    expect(Math.abs(picks.filter((pick) => pick === action).length - 500)).toBeLessThan(80)
})

test('a step is the move, then the systems in order, and a game may have actions too', () => {
  const digit =
    (value) =>
    ({ state }) =>
      void (state.n = state.n * 10 + value)
  const match = createMatch(
    gameWith({ go: { play: digit(1) } }, { actions: ['wait'], systems: [digit(2), digit(3)] }),
  )
  match.step('go')
  match.step('wait')
  expect(match.view().n).toBe(12323)
})

test.each([
  ['has no "refuses"', { play() {}, refuses() {} }],
  ['needs a "play" function', {}],
  ['a refusal is a reason in text', { play() {}, refuse: () => true }],
  ['no finite number, string or boolean', { play() {}, args: { card: () => [{ rank: 1 }] } }],
  ['both as text and not', { play() {}, args: { card: [1, '1'] } }],
])('a mistake in a move says: %s', (message, go) => {
  expect(() => createMatch(gameWith({ go })).legalActions()).toThrow(message)
})

test('a range has both its ends, and is empty when they cross', () => {
  expect([range(-1, 1), range(2, 2), range(3, 2)]).toEqual([[-1, 0, 1], [2], []])
})
