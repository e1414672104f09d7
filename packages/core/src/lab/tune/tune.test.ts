import { expect, test } from 'vitest'
import * as z from 'zod'
import { defineGame, int, tally } from '../../index.js'
import { simulate, tune } from '../index.js'
import { draft, equalCards } from '../testing/draft-game.js'

/** Each gate is passed `skill + boots` times in 100, so the win rate is that to the power of `gates`. */
const gates = defineGame({
  id: 'gates',
  version: 1,
  config: z
    .strictObject({
      skill: z.int().default(50),
      gates: z.int().min(1).default(2),
      boots: z.enum(['none', 'wet', 'winged']).default('none'),
      paint: z.int().default(5),
      spare: z.array(z.int()).default([]),
    })
    .refine(({ skill, gates }) => skill > gates, 'needs more skill than gates'),
  state: { passed: int(), tolls: tally() },
  moves: {
    run: {
      play({ state, config, chance, end }) {
        const odds = Math.min(100, config.skill + { none: 0, wet: -10, winged: 30 }[config.boots])
        state.tolls.add(3)
        if (chance.weighted([Math.max(0, odds), 100 - Math.max(0, odds)]) === 1) end('lost')
        else if (++state.passed === config.gates) end('won')
      },
    },
  },
  stage: ({ state }) => state.passed,
})
const vary = ['paint=0..9', 'skill=1..100', 'gates=1..9']

test('a small game is solved, and only what matters is changed', () => {
  const result = tune(gates, { vary: vary.slice(0, 2), targets: { winRate: 0.64 } })
  expect(result).toMatchObject({
    reached: true,
    method: 'solve',
    policy: 'optimal',
    before: { winRate: 0.25 },
  })
  expect(result.changes).toEqual([{ path: 'skill', from: 50, to: 80 }])
  expect(result.measured.winRate).toBeCloseTo(0.64, 9)
})

test('a config that meets its target is left alone', () => {
  expect(tune(gates, { vary, targets: { winRate: 0.26 } })).toMatchObject({ reached: true, changes: [] })
})

test('it takes the least change that there is', () => {
  // One more gate is 12.5%. So is a skill of 35 or 36, which is further along its range.
  expect(tune(gates, { vary, targets: { winRate: 0.125 } }).changes).toEqual([
    { path: 'gates', from: 2, to: 3 },
  ])
})

test('two targets are met at once', () => {
  // 0.9 ** 6, and 3 × (1 + 0.9 + … + 0.9 ** 5).
  const result = tune(gates, { vary, targets: { winRate: 0.531, tolls: 14.06 }, policy: 'random' })
  expect(result).toMatchObject({ reached: true, method: 'solve', config: { skill: 90, gates: 6, paint: 5 } })
})

test('simulated figures are those of simulate, whose seeds the search never played', () => {
  const result = tune(gates, { vary, targets: { winRate: 0.7 }, runs: 3000, seed: 3 })
  const { config, measured } = result
  expect(result).toMatchObject({ reached: true, method: 'simulate', policy: 'random' })
  expect(Math.abs((config.skill / 100) ** config.gates - 0.7)).toBeLessThan(0.025)
  expect(measured.winRate).toBeCloseTo(simulate(gates, { config, runs: result.runs, seed: 3 }).winRate, 12)
  const same = tune(gates, { vary, targets: { winRate: 0.25 }, within: { winRate: 0.2 }, runs: 3000 })
  expect(same.changes).toEqual([])
  expect(same.measured.winRate).not.toBeCloseTo(same.before.winRate, 6)
})

test('a target is reached only if the fresh runs show it, however few were asked for', () => {
  for (let seed = 0; seed < 10; seed++) {
    const options = { config: { gates: 1 }, vary: 'skill=2..100', targets: { winRate: 0.7 }, runs: 100, seed }
    const { reached, intervals, config } = tune(gates, options)
    expect([reached, intervals.winRate[0] >= 0.68, intervals.winRate[1] <= 0.72]).toEqual([true, true, true])
    expect(Math.abs(config.skill - 70)).toBeLessThanOrEqual(2)
  }
})

test('a target between two configs is not reached, though few runs cannot tell it from either', () => {
  for (let seed = 0; seed < 10; seed++) {
    const options = { config: { gates: 1 }, vary: 'skill=46,54', targets: { winRate: 0.5 }, runs: 30, seed }
    expect(tune(gates, options).reached).toBe(false)
  }
})

test('it tunes one strategy against another, from both seats', () => {
  // The first seat wins 10 times in 100 more, and a lone witch `curse` times more.
  const duel = defineGame({
    id: 'duel',
    version: 1,
    players: 2,
    config: z.strictObject({ curse: z.int().default(30) }),
    state: { turn: int(), edge: int({ start: 10 }) },
    toAct: ({ state }) => state.turn,
    moves: {
      buy: {
        args: { card: ['witch', 'gold'] },
        play({ state, config, chance, player, end }, { card }) {
          if (card === 'witch') state.edge += player === 0 ? config.curse : -config.curse
          if (player === 1) end({ winner: Number(chance.int(100) >= 50 + state.edge) })
          state.turn = 1
        },
      },
    },
    policies: { witch: () => 'buy:witch', money: () => 'buy:gold' },
  })
  const options = { vary: 'curse=-10..40:5', policies: ['money', 'witch'], targets: { 'policy.witch': 0.55 } }
  expect(tune(duel, { ...options, rotate: true })).toMatchObject({ reached: true, config: { curse: 5 } })
  expect(tune(duel, options)).toMatchObject({ reached: true, policy: 'money,witch', config: { curse: 15 } })
  expect(() => tune(duel, { ...options, targets: { 'policy.wich': 0.5 } })).toThrow('"policy.witch"?')
  expect(() => tune(duel, { ...options, policies: undefined })).toThrow('needs "policies"')
})

test('a game that outgrows the solver on the way is simulated instead', () => {
  const result = tune(gates, {
    config: { skill: 90 },
    vary: 'gates=1..9',
    targets: { winRate: 0.59 },
    maxStates: 3,
  })
  expect(result).toMatchObject({ method: 'simulate', runs: 5000, config: { gates: 5 } })
})

test('a stage is reached by every run that passes it', () => {
  const { config } = tune(gates, {
    config: { gates: 5 },
    vary: 'skill=10..100:10',
    targets: { 'stages.2': 0.49 },
    runs: 2000,
  })
  expect(config.skill).toBe(70)
})

test('it makes two seats fair', () => {
  const config = { cards: equalCards(3), headStart: 4, picks: 2 }
  const result = tune(draft, { config, vary: 'headStart=-5..5', targets: { 'seats.0': 0.5 } })
  expect(result).toMatchObject({ reached: true, config: { headStart: 0 } })
})

test('a timeout among seats is a draw, as it is for simulate', () => {
  const options = { config: { cards: equalCards(3) }, maxSteps: 1, runs: 50 }
  const { measured } = tune(draft, { ...options, vary: 'headStart=0..3', targets: { 'seats.0': 0.5 } })
  expect(measured['seats.0']).toBe(simulate(draft, options).seats[0].payoff)
})

test('it finds its way from a config that never wins', () => {
  const { reached, config } = tune(gates, {
    config: { skill: 10, gates: 9 },
    vary,
    targets: { winRate: 0.5 },
    runs: 2000,
  })
  expect(reached).toBe(true)
  expect(Math.abs((config.skill / 100) ** config.gates - 0.5)).toBeLessThan(0.03)
})

test('it chooses among words', () => {
  const { changes } = tune(gates, {
    vary: ['boots=none,wet,winged', 'paint=0..9'],
    targets: { winRate: 0.64 },
  })
  expect(changes).toEqual([{ path: 'boots', from: 'none', to: 'winged' }])
})

test('among fifty axes it moves the one that counts', () => {
  const spare = Array.from({ length: 49 }, () => 3)
  const axes = [...spare.map((_, at) => `spare.${at}=0..9`), 'skill=3..100']
  const { changes } = tune(gates, { config: { spare }, vary: axes, targets: { winRate: 0.64 } })
  expect(changes.map(({ path }) => path)).toEqual(['skill'])
  expect(() => tune(gates, { vary: [...axes, 'paint=1,2'], targets: { winRate: 0.5 } })).toThrow('1 to 50')
})

test.each([undefined, 1000])('a target out of reach gives the nearest config, with runs %s', (runs) => {
  const result = tune(gates, {
    vary: ['paint=0..9', 'skill=40..60', 'gates=2..4'],
    targets: { winRate: 0.9 },
    runs,
  })
  expect(result).toMatchObject({ reached: false, changes: [{ path: 'skill', from: 50, to: 60 }] })
})

test.each([
  [{ targets: {} }, 'must name a figure'],
  [{ targets: { winrate: 0.5 } }, 'Did you mean "winRate"?'],
  [{ targets: { winRate: 40 } }, 'a share from 0 to 1'],
  [{ targets: { score: 4 } }, 'no figure "score"'],
  [{ within: { steps: 1 } }, '"steps" is not a target'],
  [{ vary: 'skil=1..9' }, 'Did you mean "skill"?'],
  [{ vary: ['skill=3..9', 'skill=5,6'] }, 'the same place'],
])('%j is refused', (options, message) => {
  expect(() => tune(gates, { vary, targets: { winRate: 0.5 }, ...options })).toThrow(message)
})

test('a win rate is refused where seats win', () => {
  const options = {
    config: { cards: equalCards(3) },
    vary: 'headStart=0..3',
    targets: { winRate: 0.5 },
    runs: 50,
  }
  expect(() => tune(draft, options)).toThrow('seats.0')
})
