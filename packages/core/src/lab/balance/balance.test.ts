import { expect, test } from 'vitest'
import * as z from 'zod'
import { defineGame, int, range } from '../../index.js'
import { balance, simulate } from '../index.js'
import { jointZ } from '../intervals.js'
import { counterGame, oneOf } from '../testing/counter-game.js'
import { draft, equalCards } from '../testing/draft-game.js'

const alarmsOf = ({ findings }) => findings.filter(({ alarm }) => alarm).map(({ headline }) => headline)
const moveOf = ({ moves }, action) => moves.find((move) => move.action === action)

/** One choice among doors that win so many times in ten. */
const doors = (odds, more = {}) =>
  counterGame({
    moves: Object.fromEntries(
      Object.entries(odds).map(([name, wins]) => [
        name,
        (_, chance) => oneOf(chance, ['won', wins], ['lost', 10 - wins]),
      ]),
    ),
    ...more,
  })

test('it finds a planted must-have and a trap, and no fault in a good card that the bot shuns', () => {
  const cards = equalCards(7)
    .with(0, { worth: 8, looks: 2 })
    .with(3, { worth: -4, looks: 1 })
    .with(5, { looks: -1 })
  const result = balance(draft, { config: { cards }, policy: 'keen', runs: 1000, ladder: [] })
  expect(alarmsOf(result)).toEqual(['pick:0 is a must-have', 'pick:3 is a trap for this bot'])
  expect(moveOf(result, 'pick:5').verdict).toBe('spare')
  expect(moveOf(result, 'pick:0').share).toBe(1)
  expect(moveOf(result, 'pick')).toMatchObject({ verdict: null, change: 0 })
})

test('a hundred equal cards raise no alarm', () => {
  const result = balance(draft, {
    config: { cards: equalCards(100), picks: 4 },
    policy: 'random',
    runs: 100,
    ladder: [],
  })
  expect([result.moves.length, result.comparisons, alarmsOf(result)]).toEqual([101, 201, []])
})

test.each([
  [1, 1.96],
  [5, 2.576],
  [50, 3.291],
  [500, 3.891],
])('%i comparisons take the published z of %f', (count, z) => {
  expect(Math.abs(jointZ(count) - z)).toBeLessThan(0.0021)
})

test('each change is the one that arithmetic gives', () => {
  const result = balance(doors({ good: 9, fair: 5, bad: 1 }), { policy: 'random', runs: 3000, ladder: [] })
  for (const [action, change] of Object.entries({ good: -0.2, fair: 0, bad: 0.2 })) {
    const { interval, share } = moveOf(result, action)
    expect(interval[0]).toBeLessThan(change)
    expect(interval[1]).toBeGreaterThan(change)
    expect(interval[1] - interval[0]).toBeLessThan(0.06)
    expect(share).toBeCloseTo(1 / 3, 1)
  }
  expect(result.moves.map(({ verdict }) => verdict)).toEqual(['must-have', 'spare', 'trap'])
})

test('too few runs call nothing broken', () => {
  expect(
    alarmsOf(balance(doors({ good: 9, fair: 5, bad: 1 }), { policy: 'random', runs: 5, ladder: [] })),
  ).toEqual([])
})

test('a move that is never legal is out of reach', () => {
  const game = doors({ a: 5, b: 5, locked: 9 }, { allows: (_, action) => action !== 'locked' })
  expect(alarmsOf(balance(game, { runs: 200, ladder: [], policy: 'random' }))).toEqual([
    'locked is out of reach',
  ])
})

test('a head start is an edge, and the counts are those of simulate', () => {
  const options = { config: { cards: equalCards(3), headStart: 3 }, policy: 'random', runs: 300, seed: 4 }
  const result = balance(draft, { ...options, moves: [], ladder: [] })
  expect(alarmsOf(result)).toEqual(['Seat 0, the first player, has the edge'])
  const { seats, length } = simulate(draft, options)
  expect(result).toMatchObject({ seats, length })
})

test('the ladder rises where choices matter, and is flat in a game of luck', () => {
  const skillOf = (odds) =>
    balance(doors(odds), { runs: 100 }).findings.find(({ topic }) => topic === 'skill').headline
  expect(skillOf({ good: 9, bad: 1 })).toBe('Skill counts')
  expect(skillOf({ left: 5, right: 5 })).toMatch('luck')
})

test('a game that is only scored is measured by its score, and a cost by its goal', () => {
  const game = counterGame({
    moves: { one: (at) => (at > 0 ? 'ended' : 1), nine: (at) => (at > 0 ? 'ended' : 9) },
  })
  const options = { policy: 'random', runs: 200, ladder: [] }
  const byScore = balance(game, options)
  expect([byScore.measure, byScore.moves.map(({ action }) => action)]).toEqual([
    'mean score',
    ['nine', 'one'],
  ])
  expect(moveOf(byScore, 'nine').change).toBeCloseTo(-4, -0.5)
  expect(moveOf(balance(game, { ...options, minimize: 'score' }), 'nine').verdict).toBe('trap')
})

test('a move with too many actions to list at each step is judged by its first argument, unless that has too many values', () => {
  const game = defineGame({
    id: 'wide',
    version: 1,
    config: z.strictObject({}),
    state: { unused: int() },
    moves: ({ move }) => ({
      shoot: move({
        args: { gun: ['true', 'bent'], x: range(1, 25), y: range(1, 25) },
        play: ({ end }, { gun }) => end(gun === 'true' ? 'won' : 'lost'),
      }),
      bet: move({ args: { chips: range(1, 1100) }, play: ({ end }) => end('lost') }),
    }),
  })
  const result = balance(game, { policy: 'random', runs: 100, ladder: [] })
  expect(result.moves.map(({ action }) => action).sort()).toEqual([
    'bet',
    'shoot',
    'shoot:bent',
    'shoot:true',
  ])
  expect(moveOf(result, 'shoot:true').verdict).toBe('must-have')
  expect(result.findings.map(({ text }) => text).join()).toMatch('bet: the limit is 500')
})

test.each([
  [{ runs: 0 }, 'options.runs'],
  [{ policies: ['random', 'random'] }, 'two different strategies'],
  [{ runs: 9, moves: ['god'] }, 'Did you mean "good"?'],
  [{ runs: 9, ladder: 'mcts' }, 'must be a list'],
  [{ runs: 9, ladder: ['mtcs'] }, 'options.ladder'],
])('%j is refused', (options, message) => {
  expect(() => balance(doors({ good: 9, bad: 1 }), options)).toThrow(message)
})

test('a move that the bot never tried is untried, and forcing it shows what it is worth', () => {
  const game = doors({ usual: 5, witch: 10, curse: 0, twin: 5 })
  const result = balance(game, { policy: () => 'usual', runs: 400, ladder: [] })
  const [witch, curse, twin] = ['witch', 'curse', 'twin'].map((action) => moveOf(result, action))
  expect([witch.verdict, curse.verdict, twin.verdict]).toEqual(['untried', 'untried', 'untried'])
  expect([witch.forced.change - curse.forced.change, twin.forced.change]).toEqual([expect.closeTo(1), 0])
  expect(result.findings[0].headline).toMatch('The win rate is')
  expect(alarmsOf(result)).toEqual([
    'witch is stronger than this bot knows',
    'curse is never picked, and does harm when forced',
  ])
})

test('a bad card that the bot seldom picks is dead weight', () => {
  const cards = equalCards(7).with(5, { worth: -3, looks: -1 })
  const result = balance(draft, { config: { cards }, policy: 'keen', runs: 1000, ladder: [] })
  expect(alarmsOf(result)).toEqual(['pick:5 is dead weight'])
})

test('answers count as moves, and a move without which the game cannot go on gets no verdict', () => {
  const game = defineGame({
    id: 'wish',
    version: 1,
    state: { turn: int() },
    moves: {
      idle: { refuse: ({ state }) => state.turn > 0 && 'once', play: ({ state }) => void (state.turn = 1) },
      rub: {
        play: ({ ask, end }) => end(ask(0, 'wish', ['gold', 'frog', 'toad']) === 'gold' ? 'won' : 'lost'),
      },
    },
  })
  const result = balance(game, { policy: 'random', runs: 300, ladder: [] })
  expect(['wish:gold', 'wish:frog', 'rub'].map((action) => moveOf(result, action).verdict)).toEqual([
    'must-have',
    'trap',
    null,
  ])
})

test('with no policy it trains a bot, and says how good that is', () => {
  const cards = equalCards(4).with(0, { worth: 8, looks: -1 })
  const { trained, findings, moves } = balance(draft, { config: { cards }, runs: 200, ladder: [] })
  expect(trained.matchups.map(({ rival, gain }) => [rival, gain.interval[0] > 0])).toEqual([
    ['random', true],
    ['keen', true],
  ])
  expect(findings.map(({ headline }) => headline)).toContain('The trained bot beats random, keen')
  expect(moves[0]).toMatchObject({ action: 'pick:0', verdict: 'must-have' })
})

test('strategies meet from every seat, and one that beats all others is a finding', () => {
  const config = { cards: equalCards(4).with(0, { worth: 8, looks: 1 }), headStart: 2 }
  const last = ({ legalActions }) => legalActions.at(-1)
  const options = { config, runs: 300, policy: 'random', moves: [], ladder: [] }
  const result = balance(draft, { ...options, policies: ['keen', 'random', last] })
  expect(result.matchups).toHaveLength(6)
  expect(alarmsOf(result)).toContain('keen beats every other strategy')
  const { byPolicy } = simulate(draft, { config, runs: 300, policies: ['keen', 'random'], rotate: true })
  expect(result.matchups[0]).toMatchObject({
    policy: 'keen',
    rival: 'random',
    payoff: expect.closeTo(byPolicy[0].payoff, 9),
  })
})

test('best play is played under the ban, so one of two equal keys is not missed, and the only key is', () => {
  const lock = (keys) =>
    defineGame({
      id: 'lock',
      version: 1,
      state: { step: int(), wrong: int() },
      moves: {
        turn: {
          args: { way: range(0, 4) },
          play({ state, end }, { way }) {
            if (state.step === 0 ? way >= keys : way !== 4) state.wrong = 1
            if (++state.step === 9) end(state.wrong ? 'lost' : 'won')
          },
        },
      },
    })
  const changeOf = (keys) =>
    balance(lock(keys), { policy: 'optimal', runs: 20, moves: ['turn:0'], ladder: [] }).moves[0].change
  expect([changeOf(2), changeOf(1)]).toEqual([0, -1])
})

test('beside a card that outshines all, a useless one is found, and a twin raises no alarm', () => {
  const worths = { great: 5, good: 2, twin: 2, useless: -2 }
  const shop = defineGame({
    id: 'shop',
    version: 1,
    players: 2,
    state: { turn: int(), lead: int() },
    toAct: ({ state }) => state.turn % 2,
    moves: {
      buy: { args: { card: Object.keys(worths) }, play: (world, { card }) => gain(world, worths[card]) },
      'end-turn': { play: (world) => gain(world, 0) },
    },
  })
  function gain({ state, player, chance, end }, worth) {
    state.lead += (player === 0 ? 1 : -1) * (worth + chance.int(8))
    if (++state.turn === 8) end({ winner: state.lead + chance.int(2) > 0 ? 0 : 1 })
  }
  const policy = ({ legalActions }) => legalActions[0]
  const result = balance(shop, { policy, runs: 400, ladder: [] })
  expect(alarmsOf(result)).toEqual([
    'buy:great is a must-have',
    'buy:useless is never picked, and does harm when forced',
  ])
  expect(moveOf(result, 'buy:twin')).toEqual({ ...moveOf(result, 'buy:good'), action: 'buy:twin' })
  expect(moveOf(result, 'buy:twin').overPassing.interval[0]).toBeGreaterThan(0)
})
