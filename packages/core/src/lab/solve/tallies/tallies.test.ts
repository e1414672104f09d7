import { describe, expect, test } from 'vitest'
import { createChance, createMatch, defineGame, int, secret, tally } from '../../../index.js'
import { createSolver, simulate, solve, solveValue } from '../../index.js'
import { replay } from '../../testing/replay.js'
import { randomTable, shareOf } from '../testing/tables.js'

const GAMES = Number(process.env.SOLVE_GAMES ?? 60)
const refusal = expect.objectContaining({ name: 'UnsolvableError', reason: 'tally' })

/** `points` and the steps go into two tallies, which `score`, `stage` and the view may use in any way. */
function gameOf(table, { score, stage = () => 0, ...more }) {
  const reading = (read) => (context) =>
    read(
      context.state.at,
      () => context.state.points.value,
      () => context.state.moves.value,
    )
  return defineGame({
    id: 'table',
    version: 1,
    state: { at: int(), points: tally(), moves: tally() },
    moves: {
      go: {
        args: { move: ({ state }) => [...table[state.at].moves.keys()] },
        play({ state, chance, end }, { move }) {
          const outcomes = table[state.at].moves[move]
          const { to, payoff, points } = outcomes[chance.weighted(outcomes.map(({ weight }) => weight))]
          state.points.add(points)
          state.moves.add(1)
          if (to === undefined) end(payoff === 1 ? 'won' : 'lost')
          else state.at = to
        },
      },
    },
    score: reading(score),
    stage: reading(stage),
    ...more,
  })
}

/** Walks every history with its true totals. Gives the expected score, and every moment on the way. */
function walk(table, score, choose, at = 0, points = 0, moves = 0) {
  const moments = [{ at, points, moves, won: false }]
  const allowed = choose ? [table[at].moves[choose(at, points)]] : table[at].moves
  const means = allowed.map((outcomes) =>
    outcomes.reduce((mean, outcome) => {
      const total = points + outcome.points
      const next =
        outcome.to === undefined
          ? {
              value: score(
                at,
                () => total,
                () => moves + 1,
              ),
              moments: [{ at, points: total, moves: moves + 1, won: outcome.payoff === 1 }],
            }
          : walk(table, score, choose, outcome.to, total, moves + 1)
      moments.push(...next.moments)
      return mean + shareOf(outcome, outcomes) * next.value
    }, 0),
  )
  return { value: Math.max(...means), moments }
}

function cases() {
  const chance = createChance('tallies')
  return Array.from({ length: GAMES }, () => {
    const shape = { states: 5, loops: false, points: [0, 0, 250, 1000, -375.5] }
    const table = randomTable(chance, { ...shape, payoffs: chance.pick([[0, 1], [0]]) })
    const special = chance.pick(walk(table, () => 0).moments).points
    const score = chance.pick([
      (at, points, moves) => at + 3 * points() - moves(),
      (_, points) => points() + (points() === special ? 5000 : 0),
      (_, points, moves) => (points() === special ? 900 * moves() : points()),
      (at, points) => (at % 2 === 0 ? points() : 7),
      (_, points, moves) => points() * moves(),
    ])
    const stage = chance.pick([(at) => at, (_, points) => Number(points() === special)])
    return { table, special, score, stage }
  })
}

describe('in random games, against a walk of every history', { timeout: 600_000 }, () => {
  test('any score has its value, its best and its furthest stage, and the lines show them', () => {
    for (const { table, score, stage } of cases()) {
      const game = gameOf(table, { score, stage })
      const { value, moments } = walk(table, score)
      const of = (read) => (each) =>
        read(
          each.at,
          () => each.points,
          () => each.moves,
        )
      const furthest = Math.max(...moments.map(of(stage)))
      const wins = moments.filter(({ won }) => won)
      const best = Math.max(
        ...(wins.length > 0 ? wins : moments.filter((each) => of(stage)(each) === furthest)).map(of(score)),
      )
      expect(solveValue(game, { maximize: 'score' }).value).toBeCloseTo(value, 8)
      const solver = createSolver(game, { maximize: 'score' })
      for (
        const match = createMatch(game);
        match.status === 'playing';
        match.step(match.legalActions().at(-1))
      ) {
        const { at, points, moves } = match.view()
        expect(solver.odds(match).value).toBeCloseTo(
          walk(table, score, undefined, at, points, moves).value,
          8,
        )
      }
      for (const result of [solve(game), solve(game, { maximize: 'score' })]) {
        expect(result).toMatchObject(
          wins.length > 0 ? { bestScore: best + 0 } : { failsAt: { stage: furthest, score: best + 0 } },
        )
        expect(replay(game, result, result.lines.bestScore ?? result.lines.failsAt).score + 0).toBe(best + 0)
      }
    }
  })

  test('so has any policy, through the default view or one of its own', () => {
    for (const { table, special, score } of cases()) {
      const choose = (at, points) => (points === special ? table[at].moves.length - 1 : 0)
      const policy = ({ view }) => `go:${choose(view.at, view.points)}`
      const view = ({ state }) => ({ at: state.at, points: state.points.value })
      for (const game of [gameOf(table, { score }), gameOf(table, { score, view })]) {
        const solved = (maximize) => solve(game, { policy, maximize }).value
        expect(solved('score')).toBeCloseTo(walk(table, score, choose).value, 8)
        expect(solved('points')).toBeCloseTo(walk(table, (_, points) => points(), choose).value, 8)
      }
    }
  })
})

describe('a tally that a loop adds to', () => {
  /** Each dig gives a coin, and one in four ends the game. */
  const mine = (more = {}, moves = {}) =>
    defineGame({
      id: 'mine',
      version: 1,
      state: { coins: tally() },
      moves: {
        dig: { play: ({ state, chance, end }) => (state.coins.add(1), chance.int(4) === 0 && end('lost')) },
        leave: { play: ({ end }) => end('won') },
        ...moves,
      },
      ...more,
    })
  const view = ({ state }) => ({ shown: `${state.coins.value} coins` })

  test('is solved in a score that adds it, if play cannot be kept going', () => {
    const game = mine({ score: ({ state }) => 10 * state.coins.value })
    expect(solve(game, { maximize: 'score' })).toMatchObject({
      value: expect.closeTo(40, 10),
      bestScore: null,
    })
  })

  test('is refused in a score that does more, or where play can reach any total', () => {
    const bonus = ({ state: { coins } }) => coins.value + (coins.value === 60 ? 1e12 : 0)
    expect(() => solve(mine({ score: bonus }), { maximize: 'score', maxStates: 1000 })).toThrow(refusal)
    const far = ({ state: { coins } }) => (coins.value === 123_456 ? 1 : -coins.value)
    const beg = { play: ({ state }) => state.coins.add(1) }
    expect(() => solve(mine({ score: far }, { beg }), { maximize: 'score' })).toThrow(refusal)
  })

  test('makes no states for a policy that only sees it, and as many as one that acts on it needs', () => {
    const blind = ({ view: { shown } }) => (shown.endsWith('coins') ? 'dig' : 'leave')
    expect(solve(mine({ view }), { policy: blind, maximize: 'coins' })).toMatchObject({ value: 4, states: 1 })
    const toNine = ({ view: { shown } }) => (shown === '9 coins' ? 'leave' : 'dig')
    expect(solve(mine({ view }), { policy: toNine })).toMatchObject({
      value: expect.closeTo(0.75 ** 9, 14),
      states: 10,
    })
  })
})

test('a seat learns from a secret tally just what its view shows of the total', () => {
  const game = (shows) =>
    defineGame({
      id: 'scales',
      version: 1,
      state: { coin: secret(int()), weighed: int(), weight: secret(tally()) },
      setup({ state, chance }) {
        state.coin = chance.int(2)
        state.weight.add(10)
      },
      moves: {
        weigh: {
          refuse: ({ state }) => state.weighed === 1 && 'once',
          play: ({ state }) => (state.weighed++, state.weight.add(state.coin)),
        },
        call: {
          args: { coin: [0, 1] },
          play: ({ state, end }, { coin }) => end(coin === state.coin ? 'won' : 'lost'),
        },
      },
      view: ({ state }) => ({ weighed: state.weighed, tips: shows(state.weight.value) }),
    })
  const [heavy, any] = [game((weight) => weight > 10), game((weight) => weight > 0)]
  expect([solve(heavy).value, solve(any).value]).toEqual([1, 0.5])
  expect(simulate(heavy, { runs: 20, policy: 'optimal' }).wins).toBe(20)
})
