import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { newMoon } from '../../games/index.js'
import { ConfigError, createChance, createMatch, defineComponent, defineGame } from '../../index.js'
import { chooseAction, simulate, solve } from '../index.js'
import { counterGame, oneOf } from '../testing/counter-game.js'

test('run i is the match with the seed `${seed}/${i}`', () => {
  const matches = Array.from({ length: 50 }, (_, run) => {
    const match = createMatch(newMoon, { seed: `7/${run}` })
    const chance = createChance(`7/${run}`)
    while (match.status === 'playing') match.step(chooseAction(match, { policy: 'random', chance }))
    return match
  })
  const result = simulate(newMoon, { runs: 50, seed: 7 })
  expect(result.wins).toBe(matches.filter(({ status }) => status === 'won').length)
  expect(result.score.bins.flatMap(([score, count]) => Array(count).fill(score))).toEqual(
    matches.map(({ score }) => score).toSorted((a, b) => a - b),
  )
  expect(result.length.mean).toBe(matches.reduce((sum, { steps }) => sum + steps, 0) / 50)
  for (const { stage, runs } of result.stages) {
    expect(runs).toBe(matches.filter((match) => match.stage === stage).length)
  }
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result)
})

test('on random configs the exact win chance lies within the interval about 19 times in 20', () => {
  const count = fc.integer({ min: 1, max: 3 })
  const level = fc.record({
    milestone: fc.integer({ min: 5, max: 20 }),
    bag: fc.record({ bomb1: count, bomb2: count, point5: count, point9: count, multiplier2: fc.nat(1) }),
  })
  const configs = fc.record({
    maxHealth: fc.integer({ min: 2, max: 4 }),
    levels: fc.array(level, { minLength: 1, maxLength: 2 }),
  })
  const misses = fc.sample(configs, { seed: 5, numRuns: 30 }).flatMap((config, seed) =>
    ['random', ...Object.keys(newMoon.policies), 'optimal'].filter((policy) => {
      const { winChance } = solve(newMoon, { config, policy })
      const { interval, winRate } = simulate(newMoon, { config, policy, seed, runs: 1000 })
      expect(Math.abs(winRate - winChance)).toBeLessThan(interval[1] - interval[0])
      return winChance < interval[0] || winChance > interval[1]
    }),
  )
  // 4.5 of the 90 are expected to miss.
  expect(misses.length).toBeLessThan(11)
}, 60_000)

test("each end of the interval is 1.96 of its own standard errors from the win rate, which is Wilson's rule", () => {
  const game = counterGame({ moves: { go: (_, chance) => oneOf(chance, ['won', 1], ['lost', 4]) } })
  const { winRate, interval } = simulate(game, { runs: 40 })
  const errors = interval.map((end) => (end - winRate) / Math.sqrt((end * (1 - end)) / 40))
  expect(errors).toEqual([expect.closeTo(-1.959964, 6), expect.closeTo(1.959964, 6)])
  expect(simulate(counterGame({ moves: { go: () => 'won' } }), { runs: 10 }).interval).toEqual([
    expect.closeTo(10 / (10 + 1.959964 ** 2), 6),
    1,
  ])
})

test('a run that is still going after maxSteps is a timeout, and one that ends on that step is not', () => {
  const game = counterGame({ moves: { go: (at) => (at === 4 ? 'ended' : at + 1) } })
  expect(simulate(game, { runs: 3, maxSteps: 4 })).toMatchObject({
    timeouts: 3,
    ended: 0,
    length: { max: 4 },
  })
  expect(simulate(game, { runs: 3, maxSteps: 5 })).toMatchObject({
    timeouts: 0,
    ended: 3,
    losses: 0,
    stages: [],
  })
})

test('stage names stay text, after the numbered stages', () => {
  const names = ['__proto__', 10, 'constructor', '<b>x</b>', 9, '9']
  const game = counterGame({
    start: (chance) => chance.int(6),
    moves: { go: () => 'won' },
    stage: (at) => names[at],
  })
  const { stages } = simulate(game, { runs: 100 })
  expect(stages.map(({ stage }) => stage)).toEqual([9, 10, '9', '<b>x</b>', '__proto__', 'constructor'])
})

test('a run in which the world grows is counted once', () => {
  const Ant = defineComponent('Ant', { legs: 6 })
  const game = defineGame({
    id: 'ants',
    version: 1,
    config: z.strictObject({}),
    components: [Ant],
    events: {},
    actions: ['hatch'],
    setup: () => {},
    systems: [(world) => void world.spawn(Ant)],
    view: () => null,
    score: ({ world }) => world.query(Ant).length,
  })
  expect(simulate(game, { runs: 2, maxSteps: 40 }).score.bins).toEqual([[40, 2]])
})

test('a policy sees the view of the moment, and may use up its list of actions', () => {
  const game = counterGame({
    moves: { up: (at) => at + 1, stop: () => 'won' },
    policies: {
      tidy: ({ view, legalActions }) => (legalActions as string[]).sort()[view.at === 3 ? 'shift' : 'pop']()!,
    },
  })
  expect(simulate(game, { runs: 2, policy: 'tidy' }).score.bins).toEqual([[3, 2]])
})

test("a system that throws is reported with its run's seed", () => {
  const game = counterGame({ moves: { go: (_, chance) => chance.int(0) } })
  expect(() => simulate(game, { runs: 4, seed: 'x', shard: '2/2' })).toThrow(/System "move".*seed "x\/2"/)
})

test.each(['toAct', 'score', 'stage'])('so is a %s that throws', (name) => {
  const game = { ...newMoon, [name]: () => JSON.parse('{') }
  expect(() => simulate(game, { runs: 1, seed: 'x' })).toThrow(new RegExp(`System "${name}".*seed "x/0"`))
})

test('progress comes during a long run, and ends with all runs done', () => {
  const seen: unknown[] = []
  const game = counterGame({ moves: { go: () => 0 } })
  simulate(game, { runs: 2, shard: '1/2', maxSteps: 50_000, onProgress: (progress) => seen.push(progress) })
  expect([seen[0], seen.at(-1)]).toEqual([
    { done: 0, total: 1 },
    { done: 1, total: 1 },
  ])
})

test.each([
  [{}, 'options.runs'],
  [{ runs: 1.5 }, 'options.runs'],
  [{ runs: 1, maxSteps: 0 }, 'options.maxSteps'],
  [{ runs: 1, shard: '0/2' }, 'options.shard'],
  [{ runs: 1, shard: { index: 3, count: 2 } }, 'options.shard'],
  [{ runs: 1, policy: 'Random' }, 'options.policy'],
  [{ runs: 1, workers: 2 }, 'options.workers'],
  [{ runs: 1, seed: 'x'.repeat(1000) }, 'seed'],
])('bad options are refused with their path (%#)', (options, path) => {
  expect(() => simulate(newMoon, options as never)).toThrow(
    expect.objectContaining({ constructor: ConfigError, path }),
  )
})
