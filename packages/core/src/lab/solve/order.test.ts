import { describe, expect, test } from 'vitest'
import { bool, createMatch, defineGame, int, perPlayer, secret } from '../../index.js'
import { createSolver, simulate, solve, solveValue } from '../index.js'
import { replay } from '../testing/replay.js'

/** Seat 0 needs `needs` grabs to win, and seat 1 one. */
const race = (needs, isSecret = false) =>
  defineGame({
    id: 'race',
    version: 1,
    players: 2,
    state: { grabs: int() },
    toAct: () => [0, 1],
    moves: {
      grab: {
        secret: isSecret,
        play: ({ state, player, end }) =>
          (player === 1 || ++state.grabs === needs) && end({ winner: player }),
      },
    },
  })

/** Seat 0 wins if both show the same side. */
const pennies = (hide) =>
  defineGame({
    id: 'pennies',
    version: 1,
    players: 2,
    state: { seats: perPlayer({ side: hide(int()), done: bool() }) },
    toAct: ({ state }) => [0, 1].filter((seat) => !state.seats[seat].done),
    moves: {
      show: {
        secret: true,
        args: { side: [0, 1, 2] },
        play({ state: { seats }, player, emit, end }, { side }) {
          Object.assign(seats[player], { side, done: true })
          if (hide !== secret) emit({ type: 'shown', side })
          if (seats[1 - player].done) end({ winner: Number(seats[0].side !== seats[1].side) })
        },
      },
    },
  })

describe('where both seats may act', () => {
  test.each([false, true])('each is as likely to be first in a race, with secret moves: %s', (isSecret) => {
    const game = race(2, isSecret)
    const result = solve(game)
    expect(result).toMatchObject({ value: expect.closeTo(0.25, 9), simultaneous: true })
    expect(replay(game, result, result.lines.shortestWin).payoffs).toEqual([1, 0])
    expect(solve(game, { policy: 'random' }).value).toBe(0.25)
    const [low, high] = simulate(game, { runs: 2000, policy: 'optimal' }).seats[0].interval
    expect(low < 0.25 && 0.25 < high).toBe(true)
  })

  test('the odds are those of whichever moves now, unless the choice is sealed', () => {
    const [game, sealed] = [race(2), pennies(secret)]
    const odds = (player) => createSolver(game).odds(createMatch(game), { player }).value
    expect([odds(0), odds(1)]).toEqual([0.5, 0])
    expect(createSolver(sealed).movers(createMatch(sealed))).toEqual([0])
    expect(() => createSolver(sealed).odds(createMatch(sealed), { player: 1 })).toThrow(
      'seat 0 to move first',
    )
  })

  test('solveValue agrees', () => {
    expect(solveValue(race(3))).toMatchObject({ value: 0.125, simultaneous: true })
  })

  test('the later seat makes use of what it has learnt, whichever that is', () => {
    const game = pennies((field) => secret(field))
    expect(solve(game).value).toBeCloseTo(0.5, 3)
    const { seats } = simulate(game, { runs: 1000, policies: ['optimal', 'random'] })
    // It wins whenever it is later, and a third of the rest.
    expect(seats[0].payoff).toBeCloseTo(2 / 3, 1)
  })

  test('a sealed choice is solved in one order', () => {
    expect(solve(pennies(secret))).toMatchObject({ value: expect.closeTo(1 / 3, 2), states: 4 })
  })
})

test('a seat that is lost takes the slowest loss', () => {
  const nim = defineGame({
    id: 'nim',
    version: 1,
    players: 2,
    state: { left: int({ start: 9 }), turn: int() },
    toAct: ({ state }) => state.turn,
    moves: {
      resign: { play: ({ player, end }) => end({ winner: 1 - player }) },
      take: {
        args: { count: [2, 1] },
        play({ state, player, end }, { count }) {
          state.turn = 1 - player
          if ((state.left -= count) <= 0) end({ winner: player })
        },
      },
    },
  })
  expect(createSolver(nim).odds(createMatch(nim))).toMatchObject({ value: 0, best: 'take:2' })
  expect(simulate(nim, { runs: 2, policy: 'optimal' }).length).toMatchObject({ min: 6, max: 6 })
})
