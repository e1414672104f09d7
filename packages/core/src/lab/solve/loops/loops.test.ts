import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createChance, createMatch, type Chance } from '../../../index.js'
import { createSolver, simulate, solve } from '../../index.js'
import { counterGame, oneOf } from '../../testing/counter-game.js'
import { exactOdds, oddsOfPlan, type MoveTable } from '../../testing/exact-odds.js'
import type { Chain } from './chain.js'
import { eliminate } from './eliminate.js'
import { iterate } from './iterate.js'

test('craps, whose die may repeat a state, is won 244 times in 495', () => {
  const game = counterGame({
    moves: {
      roll(point, chance) {
        const sum = 2 + chance.int(6) + chance.int(6)
        if (point > 0) return sum === point ? 'won' : sum === 7 ? 'lost' : point
        return sum === 7 || sum === 11 ? 'won' : sum <= 3 || sum === 12 ? 'lost' : sum
      },
    },
  })
  expect(solve(game).winChance).toBeCloseTo(244 / 495, 14)
})

function ruin(stake: number, goal: number, up: number, down: number) {
  const settle = (purse: number) => (purse <= 0 ? 'lost' : purse >= goal ? 'won' : purse)
  return counterGame({
    start: () => stake,
    moves: {
      timid: (purse, chance) => settle(purse + [1, -1][chance.weighted([up, down])]),
      bold: (purse, chance) =>
        settle(purse + [1, -1][chance.weighted([up, down])] * Math.min(purse, goal - purse)),
      wait: (purse) => purse,
    },
    policies: { timid: () => 'timid' },
  })
}

test("the gambler's ruin follows its formula", () => {
  const odds = 10 / 9
  expect(solve(ruin(30, 40, 9, 10), { policy: 'timid' }).winChance).toBeCloseTo(
    (odds ** 30 - 1) / (odds ** 40 - 1),
    13,
  )
})

test('a fair walk of 20,000 places, which lasts some 70 million steps, is won in proportion to the stake', () => {
  expect(solve(ruin(5000, 20_000, 1, 1), { policy: 'timid' }).winChance).toBeCloseTo(0.25, 12)
  expect(solve(ruin(500, 2000, 1, 1)).winChance).toBeCloseTo(0.25, 12)
}, 60_000)

test('bold play is best against the odds, and timid play with them', () => {
  // From a third of the goal: double up, then win or fall back to a third.
  const p = 0.4
  expect(solve(ruin(100, 300, 2, 3)).winChance).toBeCloseTo((p * p) / (1 - p * (1 - p)), 13)
  const odds = 49 / 51
  expect(solve(ruin(100, 300, 51, 49)).winChance).toBeCloseTo((1 - odds ** 100) / (1 - odds ** 300), 12)
})

test('walking to and fro for ever is no win', () => {
  const game = counterGame({
    moves: { pace: (at) => 1 - at, leap: (at, chance) => oneOf(chance, ['won', 1 + at], ['lost', 3 - at]) },
    policies: { restless: () => 'pace' },
  })
  expect(solve(game).winChance).toBeCloseTo(0.5, 14)
  expect(solve(game, { policy: 'restless' })).toMatchObject({ winChance: 0, deadEnds: 2 })
})

test.each([1e6, 1e12, 1e18])(
  'the better of two exits is found when each is taken once in %d rounds',
  (rounds) => {
    const game = counterGame({
      moves: {
        worse: (at, chance) => oneOf(chance, [(at + 1) % 3, rounds], ['won', 0.6], ['lost', 0.4]),
        better: (at, chance) =>
          oneOf(chance, [(at + 1) % 3, rounds], ['won', 0.3000001], ['lost', 0.1999999]),
      },
    })
    const solver = createSolver(game)
    expect(solver.result.winChance).toBeCloseTo(0.6000002, 13)
    expect(solver.odds(createMatch(game)).best).toBe('better')
  },
)

/** An icy field, crossed from corner to corner. One step in five slides to a side, and a hole loses. */
function icyField(side: number, isHole: (x: number, y: number) => boolean) {
  const ways = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]
  const walk = (way: number) => (at: number, chance: Chance) => {
    const [across, down] = ways[(way + 3 + chance.weighted([1, 8, 1])) % 4]
    const [x, y] = [(at % side) + across, Math.floor(at / side) + down].map((place) =>
      Math.max(0, Math.min(side - 1, place)),
    )
    return x + y === 2 * (side - 1) ? 'won' : isHole(x, y) ? 'lost' : y * side + x
  }
  return counterGame({ moves: { east: walk(0), south: walk(1), west: walk(2), north: walk(3) } })
}

test('a field whose holes can all be avoided is won for sure and soon, though most plans for it last for ages', () => {
  const field = icyField(40, (x, y) => x % 5 === 3 && y % 5 === 2)
  expect(solve(field).winChance).toBeCloseTo(1, 12)
  expect(simulate(field, { runs: 20, policy: 'optimal', maxSteps: 400 }).wins).toBe(20)
}, 60_000)

test('a walk against the wind arrives in the end, however long that takes', () => {
  const game = counterGame({
    moves: {
      walk: (at, chance) => (at === 2000 ? 'won' : oneOf(chance, [at + 1, 1], [Math.max(0, at - 1), 9])),
    },
  })
  expect(solve(game).winChance).toBe(1)
})

test('a tangled loop with a rare exit is solved', () => {
  // A shuffle keeps an even spread over the states even, so the exit is taken from an even state half of the time.
  const size = 4096
  const game = counterGame({
    start: (chance) => chance.int(size),
    moves: {
      shuffle: (at, chance) =>
        chance.weighted([1e9, 1]) === 0 ? (at * 4 + chance.int(4)) % size : at % 2 === 0 ? 'won' : 'lost',
    },
  })
  expect(solve(game).winChance).toBeCloseTo(0.5, 12)
}, 60_000)

const weight = fc.oneof({ weight: 3, arbitrary: fc.constant(0) }, fc.constantFrom(1, 2, 3, 1e6, 1e12))
const moveTables = fc.integer({ min: 2, max: 5 }).chain((states) => {
  const drawn = fc.array(weight, { minLength: states + 2, maxLength: states + 2 })
  const sure = fc
    .nat(states - 1)
    .map((to) => Array.from({ length: states + 2 }, (_, at) => Number(at === to)))
  const move = fc.oneof(sure, { weight: 3, arbitrary: drawn.filter((weights) => weights.some(Boolean)) })
  return fc.array(fc.array(move, { minLength: 1, maxLength: 3 }), { minLength: states, maxLength: states })
})

function tableGame(table: MoveTable) {
  const outcomes = [...table.keys(), 'won', 'lost'] as const
  return counterGame({
    start: (chance) => chance.int(table.length),
    moves: Object.fromEntries(
      [0, 1, 2].map((move) => [move, (at, chance) => outcomes[chance.weighted(table[at][move])]]),
    ),
    allows: (at, action) => Number(action) < table[at].length,
  })
}

test('in random games the odds are those of exact arithmetic, and optimal achieves them', () => {
  fc.assert(
    fc.property(moveTables, (table) => {
      const game = tableGame(table)
      const solver = createSolver(game)
      const found = table.map((_, state) => solver.odds(createMatch(game, { draws: [state] })))
      const achieved = oddsOfPlan(found.map(({ best }, state) => table[state][Number(best)]))
      exactOdds(table).forEach((expected, state) => {
        expect(found[state].winChance).toBeCloseTo(expected, 12)
        expect(achieved[state]).toBeCloseTo(expected, 12)
      })
    }),
    { seed: 5, numRuns: 400 },
  )
}, 60_000)

test.each([0.1, 1e-10])(
  'iteration and elimination agree on a random chain that is left with chance %d',
  (leave) => {
    const random = createChance(leave.toString())
    const nodes = 60
    const chain: Chain = {
      nodes,
      firstEdge: new Int32Array(nodes + 1).map((_, node) => node * 2),
      target: new Int32Array(nodes * 2).map(
        (_, edge) => ((edge >> 1) + 1 + (edge % 2) * random.int(nodes - 1)) % nodes,
      ),
      chance: new Float64Array(nodes * 2).fill((1 - leave) / 2),
      exit: new Float64Array(nodes).fill(leave),
      gain: new Float64Array(nodes).map(() => (leave * random.int(10)) / 10),
    }
    const iterated = iterate(chain, 1000, 1)!
    eliminate(chain, Infinity)!.forEach((value, node) => expect(iterated[node]).toBeCloseTo(value, 13))
  },
)
