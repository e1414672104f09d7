import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import {
  bag,
  createChance,
  createMatch,
  deck,
  defineGame,
  int,
  oneOf,
  perPlayer,
  range,
  secret,
  tally,
} from '../../index.js'
import { chooseAction, simulate, solve, train } from '../index.js'
import { runJob } from '../simulate/runner.js'
import { Learner, WEIGHT_OF_THE_VALUE } from './learner.js'
import { SelfPlay } from './self-play.js'

const game = (rules) => defineGame({ id: 'test', version: 1, ...rules })
const json = (value) => JSON.parse(JSON.stringify(value))

/** Take one to three, and the last wins. The first player wins by leaving multiples of four. */
const nim = game({
  config: z.strictObject({
    heap: z.int().default(10),
    most: z.int().default(3),
    players: z.int().default(2),
  }),
  players: ({ config }) => config.players,
  state: ({ config }) => ({ left: int({ start: config.heap }), turn: int() }),
  toAct: ({ state, config }) => state.turn % config.players,
  moves: ({ config, move }) => ({
    take: move({
      args: { count: range(1, config.most) },
      refuse: ({ state }, { count }) => count > state.left && 'too-many',
      play({ state, player, end }, { count }) {
        state.turn++
        if ((state.left -= count) === 0) end({ winner: player })
      },
    }),
  }),
})
const { bot, curve, best } = train(nim, { games: 3000 })

test('it learns best play at Nim, and its curve rises', () => {
  const { seats } = simulate(nim, { policies: [json(bot), 'optimal'], runs: 100 })
  expect(seats[0].payoff).toBeGreaterThan(0.95)
  expect(curve[best].results[0]).toMatchObject({ rival: 'random' })
  expect(curve[best].results[0].interval[0]).toBeGreaterThan(curve[0].results[0].value)
  expect(curve.at(-1).games).toBe(3000)
})

test('the same seed gives the same bot, and another seed another', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => train(nim, { games: 200, seed }).bot)
  expect(again).toEqual(one)
  expect(other.checksum).not.toBe(one.checksum)
})

test('it goes on from an earlier bot, and never gives a worse one back', () => {
  const next = train(nim, { games: 40, from: bot })
  expect(next.curve[0].games).toBe(0)
  expect(simulate(nim, { policies: [next.bot, 'optimal'], runs: 100 }).seats[0].payoff).toBeGreaterThan(0.9)
})

test('a short training of a long game is tried only at its end', () => {
  const long = game({
    state: { turn: int() },
    moves: {
      go: {
        args: { way: [0, 1] },
        play: ({ state, end }, { way }) => ++state.turn === 500 && end(way ? 'won' : 'lost'),
      },
    },
  })
  expect(train(long, { games: 12 }).curve.map(({ games }) => games)).toEqual([12])
})

test('a bot stands wherever a policy does, under other numbers too', () => {
  const chance = createChance(0)
  const withBot = defineGame({ ...nim, bot })
  for (const policy of [bot, 'bot', 'hard', 'mcts:20+bot'])
    expect(chooseAction(createMatch(withBot, { config: { heap: 7 } }), { policy, chance })).toBe('take:3')
  expect(solve(nim, { policy: bot }).value).toBeGreaterThan(0.95)
})

test('easy loses more often than fair, and fair than hard, and a config that the bot does not fit is searched', () => {
  const withBot = defineGame({ ...nim, bot })
  const [easy, fair, hard] = ['easy', 'fair', 'hard'].map(
    (level) => simulate(withBot, { policies: [level, 'optimal'], runs: 100 }).seats[0].payoff,
  )
  expect([easy < fair - 0.1, fair < hard - 0.1, hard]).toEqual([true, true, 1])
  const match = createMatch(withBot, { config: { heap: 4, most: 4 } })
  expect(chooseAction(match, { policy: 'easy', chance: createChance(0) })).toBe('take:4')
})

test.each([
  ['another game', defineGame({ ...nim, id: 'other' }), {}, 'trained for "test", not for "other"'],
  ['another action', nim, { most: 4 }, 'without the action take:4'],
  ['more seats', nim, { players: 3 }, 'with 2 seats, but here test has 3 seats'],
  [
    'another field',
    defineGame({ ...nim, state: { left: int({ start: 9 }), turn: int(), mood: int() } }),
    {},
    'state.mood',
  ],
])('a bot is refused by name for %s', (_, other, config, message) => {
  expect(() => simulate(other, { config, policy: bot, runs: 1 })).toThrow(message)
  expect(() => train(other, { config, from: bot, games: 1 })).toThrow(message)
})

test.each([
  [{ bot, curve }, 'The bot is the "bot" of what train gives'],
  [{ ...bot, version: 2 }, 'of format 2'],
  [{ ...bot, units: bot.units.slice(1) }, 'damaged, at "units"'],
  [{ ...bot, words: ['nonsense'] }, 'damaged, at "words.0"'],
  [{ ...bot, words: bot.words.toReversed() }, 'checksum'],
])('a damaged bot is refused: %#', (policy, message) => {
  expect(() => simulate(nim, { policy, runs: 1 })).toThrow(message)
})

describe('a card on the table', () => {
  const NAMES = ['sun', 'moon', 'star', 'comet']
  const cards = deck(NAMES)
  const guessing = (table, more) =>
    game({
      state: { stock: secret(bag(cards, { full: true })), table },
      setup: ({ state, chance }) => void chance.deal(state.stock, state.table),
      moves: {
        guess: {
          args: { card: NAMES },
          play: ({ state, end }, { card }) => end(state.table.count(card) ? 'won' : 'lost'),
        },
      },
      ...more,
    })
  const winRateOf = (rules) =>
    simulate(rules, { policy: train(rules, { games: 3000 }).bot, runs: 2000 }).winRate

  test('is learnt when it is face up', () => expect(winRateOf(guessing(bag(cards)))).toBeGreaterThan(0.98))

  test('is not learnt at all when it is face down', () => {
    expect(winRateOf(guessing(secret(bag(cards))))).toBeCloseTo(1 / 4, 1)
  })

  test('is refused when only the view hides it', () => {
    const hidden = game({
      state: { card: oneOf(NAMES) },
      setup: ({ state, chance }) => void (state.card = chance.pick(NAMES)),
      view: () => ({}),
      moves: {
        guess: {
          args: { card: NAMES },
          play: ({ state, end }, { card }) => end(state.card === card ? 'won' : 'lost'),
        },
      },
    })
    expect(() => train(hidden, { games: 10 })).toThrow('would see a secret')
  })
})

test('it learns answers to questions, at several seats at once', () => {
  const echo = game({
    players: 3,
    asks: true,
    state: { seats: perPlayer({ sign: secret(int({ min: 0, max: 2 })) }) },
    setup({ state, chance, askAll, end }) {
      for (const seat of state.seats) seat.sign = chance.int(3)
      const answers = askAll([0, 1, 2], 'echo', () => [0, 1, 2])
      end({ payoffs: state.seats.map(({ sign }, seat) => Number(answers[seat] === sign)) })
    },
  })
  const { seats } = simulate(echo, { policy: train(echo, { games: 3000 }).bot, runs: 200 })
  expect(Math.min(...seats.map(({ payoff }) => payoff))).toBeGreaterThan(0.95)
})

test('it plays for a total, or for the score of a game that nobody wins', () => {
  const walk = game({
    state: { steps: int(), coins: tally() },
    moves: {
      pick: {
        args: { coins: [1, 50, 1000] },
        play({ state, end }, { coins }) {
          state.coins.add(coins)
          if (++state.steps === 3) end('ended')
        },
      },
    },
    score: ({ state }) => state.coins.value,
  })
  const scoreOf = (goal) =>
    simulate(walk, { policy: train(walk, { games: 2000, ...goal }).bot, runs: 50 }).score.mean
  expect(scoreOf({})).toBe(3000)
  expect(scoreOf({ minimize: 'coins' })).toBeLessThan(100)
})

test('a move of a million ways is learnt from samples', () => {
  const dial = game({
    moves: {
      dial: {
        args: { a: range(1, 4), b: range(1, 500), c: range(1, 500) },
        play: ({ end }, { a }) => end(a === 3 ? 'won' : 'lost'),
      },
    },
  })
  expect(simulate(dial, { policy: train(dial, { games: 600 }).bot, runs: 100 }).winRate).toBeGreaterThan(0.9)
})

test.each([
  [{ seconds: 0 }, 'options.seconds'],
  [{ games: 1.5 }, 'options.games'],
  [{ runs: 5 }, 'options.runs'],
  [{ maximize: 'gold' }, 'no tally "gold"'],
])('%j is refused', (options, message) => expect(() => train(nim, options)).toThrow(message))

test('the gradient is that of the loss, by finite differences', () => {
  const selfPlay = new SelfPlay(runJob(nim, {}))
  const learner = new Learner(selfPlay.brain.observer, 0)
  const play = (first) => [
    selfPlay.play({ learnt: learner.learnt, first, end: first + 50, worthOfAPoint: 0, length: 5 }, () => {}),
  ]
  for (let round = 0; round < 6; round++) learner.learn(play(round * 50), 1, true)
  const [lesson] = learner.prepare(play(1000), 1)
  const { network, gradient, curiosity, payoffSize } = learner
  const { inputs, amounts, inputStarts, options, optionStarts, taken, likelihoods } = lesson.experience
  const lossOf = (choice) => {
    network.see({ rows: inputs, factors: amounts }, inputStarts[choice], inputStarts[choice + 1])
    const odds = Array.from(options.subarray(optionStarts[choice], optionStarts[choice + 1]), (action) =>
      Math.exp(lesson.rows[action].reduce((sum, row) => sum + network.output(row), 0)),
    )
    const chances = odds.map((each) => each / odds.reduce((sum, other) => sum + other))
    const entropy = -chances.reduce((sum, chance) => sum + chance * Math.log(chance), 0)
    const error = (network.output(network.valueAt) - lesson.targets[choice]) / payoffSize
    const gain = (lesson.advantages[choice] * chances[taken[choice]]) / likelihoods[choice]
    return -gain - curiosity * entropy + (WEIGHT_OF_THE_VALUE * error * error) / 2
  }
  const choices = [0, 7, 30]
  for (const choice of choices) learner.addGradient(lesson, choice)
  let [worst, moved] = [0, 0]
  for (const [at, weight] of network.weights.entries()) {
    if (at % 3 > 0 || (gradient[at] === 0 && at % 51 > 0)) continue
    const [above, below] = [1e-6, -1e-6].map((nudge) => {
      network.weights[at] = weight + nudge
      return choices.reduce((sum, choice) => sum + lossOf(choice), 0)
    })
    network.weights[at] = weight
    worst = Math.max(worst, Math.abs((above - below) / 2e-6 - gradient[at]))
    moved += Number(gradient[at] !== 0)
  }
  expect([moved > 300, worst < 1e-6]).toEqual([true, true])
})

test('it finds the way in a game that random play never wins, and that has no score', () => {
  const siege = game({
    state: { wall: int({ start: 18 }), days: int() },
    moves: {
      act: {
        args: { deed: ['rest', 'sing', 'ram', 'feast'] },
        play({ state, end }, { deed }) {
          if (deed === 'ram' && --state.wall === 0) end('won')
          else if (++state.days === 20) end('lost')
        },
      },
    },
  })
  expect(simulate(siege, { policy: train(siege, { games: 2000 }).bot, runs: 50 }).winRate).toBeGreaterThan(
    0.9,
  )
})
