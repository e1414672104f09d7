import { describe, expect, test } from 'vitest'
import { createMatch, defineGame, int, perPlayer, tally } from '../../index.js'
import { createSolver, simulate, solve, UnsolvableError } from '../index.js'
import { counterGame, oneOf } from '../testing/counter-game.js'
import { replay } from '../testing/replay.js'

const refusal = (reason, advice = 'simulate') =>
  expect.objectContaining({ constructor: UnsolvableError, reason, message: expect.stringContaining(advice) })

/** A die is rolled up to three times, and the last face counts. */
const reroll = (more = {}) =>
  defineGame({
    id: 'reroll',
    version: 1,
    state: { face: int(), rolls: int(), points: tally() },
    moves: {
      roll: {
        refuse: ({ state }) => state.rolls === 3 && 'no-rolls',
        play({ state, chance }) {
          const face = 1 + chance.int(6)
          state.points.add(face - state.face)
          state.face = face
          state.rolls++
        },
      },
      stop: { refuse: ({ state }) => state.rolls === 0 && 'no-face', play: ({ end }) => end('won') },
    },
    ...more,
  })

describe('totals', () => {
  test('a die with two rerolls is worth 14/3 at most, and 7/3 at least', () => {
    expect(solve(reroll(), { maximize: 'points' })).toMatchObject({
      goal: { maximize: 'points' },
      value: expect.closeTo(14 / 3, 13),
      winChance: 1,
      exploitability: 0,
    })
    expect(solve(reroll(), { minimize: 'points' }).value).toBeCloseTo(7 / 3, 13)
  })

  test('odds count what is already gathered', () => {
    const game = reroll()
    const match = createMatch(game)
    match.step('roll', { draws: [3] })
    expect(createSolver(game, { maximize: 'points' }).odds(match)).toMatchObject({
      value: expect.closeTo(4.25, 13),
      actions: [
        { action: 'roll', share: 1 },
        { action: 'stop', value: 4, share: 0 },
      ],
      best: 'roll',
    })
  })

  test('collecting six coupons takes 14.7 steps', () => {
    const game = counterGame({
      moves: { buy: (at, chance) => (chance.int(6) < at ? at : at === 5 ? 'won' : at + 1) },
    })
    expect(solve(game, { minimize: 'steps' }).value).toBeCloseTo(14.7, 12)
  })

  test('pacing for ever dodges no cost, and a toll is not merged away', () => {
    const game = defineGame({
      id: 'toll',
      version: 1,
      state: { side: int(), paid: tally() },
      moves: {
        wait: { play() {} },
        cross: { play: ({ state }) => void (state.paid.add(2), (state.side = 1 - state.side)) },
        leave: { play: ({ state, end }) => (state.paid.add(state.side === 0 ? 10 : 1), end('ended')) },
      },
    })
    expect(solve(game, { minimize: 'paid' }).value).toBe(3)
    expect(() => solve(game, { maximize: 'paid' })).toThrow(refusal('unbounded'))
  })

  test('steps have no bound in a game that may get stuck', () => {
    const game = counterGame({
      moves: { go: (at, chance) => (at === 1 ? 1 : oneOf(chance, ['won', 9], [1, 1])) },
    })
    expect(() => solve(game, { minimize: 'steps' })).toThrow(refusal('endless'))
  })

  test('a lone player who is paid plays for the payoff', () => {
    const game = defineGame({
      id: 'wager',
      version: 1,
      moves: {
        fold: { play: ({ end }) => end({ payoffs: [-0.5] }) },
        bet: { play: ({ chance, end }) => end({ payoffs: [chance.int(3) === 0 ? 1.5 : -1] }) },
      },
    })
    expect(solve(game)).toMatchObject({ goal: 'payoff', value: expect.closeTo(-1 / 6, 14) })
  })

  test.each([
    [{ maximize: 'pionts' }, 'Did you mean "points"?'],
    [{ minimize: 'face' }, 'A goal can be: points, steps.'],
    [{ maximize: 'score' }, 'has no "score"'],
    [{ maximize: 'points', minimize: 'steps' }, 'only one goal'],
    [{ tolerance: 0 }, 'above 0'],
  ])('the options %j are refused', (options, message) => {
    expect(() => solve(reroll(), options)).toThrow(message)
  })
})

describe('what reads a tally', () => {
  test('a score that adds one is solved, and its best is that of the luckiest line', () => {
    const game = reroll({ score: ({ state }) => 10 * state.points.value + state.rolls })
    const result = solve(game, { maximize: 'score' })
    // The third roll is worth 38. So one stops on a 4 at the second (42), which makes that worth 45, and on a 5 at the first.
    expect(result.value).toBeCloseTo((51 + 61 + 4 * 45) / 6, 12)
    expect(result.bestScore).toBe(63)
    expect(replay(game, result, result.lines.bestScore).score).toBe(63)
  })

  test('also if it does so only at the end', () => {
    const game = reroll({ score: ({ state, world }) => (world.status === 'won' ? state.points.value : 0) })
    expect(solve(game, { maximize: 'score' })).toMatchObject({
      value: expect.closeTo(14 / 3, 13),
      bestScore: 6,
    })
  })

  test('a score that does more with it is solved as it stands, though it is no number at the start', () => {
    const game = reroll({ score: ({ state }) => -60 / state.points.value })
    // The last roll is worth -24.5, so one stops on a 3 at the second, which makes that worth -106/6, and on a 4 at the first.
    expect(solve(game, { maximize: 'score' })).toMatchObject({
      value: expect.closeTo((-37 + 3 * (-106 / 6)) / 6, 12),
      bestScore: -10,
    })
  })

  test('a policy may see one, and act on it', () => {
    const by =
      (read) =>
      ({ view, legalActions }) =>
        read(view) >= 4 ? 'stop' : legalActions[0]
    const view = ({ state }) => ({ face: state.face, points: state.points.value })
    const game = reroll({
      view,
      policies: { face: by(({ face }) => face), points: by(({ points }) => points) },
    })
    for (const policy of ['face', 'points'])
      expect(solve(game, { policy, maximize: 'points' }).value).toBeCloseTo(5 / 2 + 5 / 4 + 3.5 / 4, 13)
  })
})

/** Each takes one or two from a pile, and whoever takes the last wins. */
const nim = (pile, more = {}) =>
  defineGame({
    id: 'nim',
    version: 1,
    players: 2,
    state: { pile: int({ start: pile }), turn: int(), seats: perPlayer({ taken: tally() }) },
    toAct: ({ state }) => state.turn,
    moves: {
      take: {
        args: { count: [1, 2] },
        refuse: ({ state }, { count }) => count > state.pile && 'too-many',
        play({ state, player, end }, { count }) {
          state.seats[player].taken.add(count)
          state.turn = 1 - player
          if ((state.pile -= count) === 0) end({ winner: player })
        },
      },
    },
    ...more,
  })

describe('two players', () => {
  test('the first wins at Nim unless the pile is a multiple of 3', () => {
    expect([6, 7, 8].map((pile) => solve(nim(pile)).value)).toEqual([0, 1, 1])
    const result = solve(nim(7))
    expect(result).toMatchObject({ goal: 'payoff', players: 2, secrets: false, winChance: 1, shortestWin: 5 })
    expect(result.lines.shortestWin.steps.map(({ player }) => player)).toEqual([0, 1, 0, 1, 0])
    expect(simulate(nim(7), { runs: 3, policy: 'optimal' }).length).toMatchObject({ min: 5, max: 5 })
  })

  test('a policy plays both seats, and then there may be a goal', () => {
    expect(solve(nim(3), { policy: 'random' })).toMatchObject({ value: 1 / 4, exploitability: null })
    expect(solve(nim(2), { policy: 'random', maximize: 'seats.0.taken' }).value).toBe(1.5)
    expect(() => solve(nim(2), { maximize: 'seats.0.taken' })).toThrow(refusal('players'))
  })

  test('what has no value is refused', () => {
    const ending = (end) => ({
      moves: { go: { args: { way: [0, 1] }, play: (world, { way }) => world.end(end(way)) } },
    })
    expect(() => solve(nim(3, { players: 3 }))).toThrow(refusal('players', 'mcts'))
    expect(() =>
      solve(
        nim(
          3,
          ending((way) => ({ payoffs: [way, 0] })),
        ),
      ),
    ).toThrow(refusal('payoffs', '[0, 0] and another [1, 0]'))
    expect(() =>
      solve(
        nim(
          3,
          ending(() => 'won'),
        ),
      ),
    ).toThrow(refusal('payoffs'))
  })
})

describe('canonical', () => {
  /** A walk on a line that is won at either end, three places out. */
  const walk = (canonical) =>
    defineGame({
      id: 'walk',
      version: 1,
      state: { at: int() },
      setup: ({ state, chance }) => void (state.at = -chance.int(2)),
      moves: {
        go: {
          args: { by: [1, -1] },
          play({ state, chance, end }, { by }) {
            if (chance.int(4) === 0) end('lost')
            else if (Math.abs((state.at += by)) === 3) end('won')
          },
        },
      },
      canonical,
    })
  const mirror = ({ state }) => void (state.at = Math.abs(state.at))

  test('twins are solved once, and lines, odds and optimal still speak of the real match', () => {
    const game = walk(mirror)
    const solver = createSolver(game)
    const { result } = solver
    expect([result.states, solve(walk()).states]).toEqual([3, 5])
    expect(result.value).toBeCloseTo((0.75 ** 3 + 0.75 ** 2) / 2, 14)
    expect(replay(game, result, result.lines.shortestWin)).toMatchObject({ status: 'won', steps: 2 })
    expect(solver.odds(createMatch(game, { draws: [1] })).best).toBe('go:-1')
    expect(simulate(game, { runs: 50, policy: 'optimal' }).length.max).toBe(3)
  })

  test('one that joins unlike states is caught', () => {
    expect(() => solve(walk(({ state }) => void (state.at = 2)))).toThrow('"canonical"')
  })
})
