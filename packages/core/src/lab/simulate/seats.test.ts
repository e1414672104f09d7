import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { newMoon } from '../../games/index.js'
import {
  createChance,
  createMatch,
  defineComponent,
  defineGame,
  int,
  perPlayer,
  range,
  tally,
} from '../../index.js'
import { chooseAction, merge, readSimulation, simulate, splitShard } from '../index.js'

const game = (rules) => defineGame({ id: 'test', version: 1, ...rules })

/** Each seat rolls a die of its choice, and the highest wins. A tie goes to the earlier seat. */
const dice = (sides = [2, 6], pay = (winner) => ({ winner })) =>
  game({
    players: 3,
    state: { turn: int(), best: int(), leader: int(), seats: perPlayer({ pips: tally() }) },
    toAct: ({ state }) => state.turn,
    moves: {
      roll: {
        args: { die: ['small', 'large'] },
        play({ state, player, chance, end }, { die }) {
          const face = 1 + chance.int(sides[Number(die === 'large')])
          state.seats[player].pips.add(face)
          if (face > state.best) [state.best, state.leader] = [face, player]
          if (++state.turn === 3) end(pay(state.leader))
        },
      },
    },
    policies: { small: () => 'roll:small', large: () => 'roll:large' },
  })
const within = ({ interval: [low, high] }, value) => low < value && value < high && high - low < 0.04

test('each seat has its policy, its payoff and its tallies', () => {
  const { seats, tallies, policy } = simulate(dice(), { runs: 4000, policies: ['small', 'small', 'large'] })
  // Seat 2 wins with 3 to 6, or with a 2 over two 1s. Seat 1 needs 1, 2 and then at most 2.
  expect([within(seats[2], 17 / 24), within(seats[1], 2 / 24), within(seats[0], 5 / 24)]).toEqual([
    true,
    true,
    true,
  ])
  expect([tallies['seats.0.pips'].max, tallies['seats.2.pips'].max]).toEqual([2, 6])
  expect(policy).toBe('small,small,large')
})

test('with rotate each run is the match in which the policies have moved on one seat', () => {
  const policies = ['mcts:20', 'random', ({ player }) => (player === 1 ? 'roll:small' : 'roll:large')]
  const paid = [0, 0, 0]
  for (const run of range(0, 29)) {
    const [match, chance] = [createMatch(dice(), { seed: `7/${run}` }), createChance(`7/${run}`)]
    for (const seat of [0, 1, 2])
      match.step(chooseAction(match, { policy: policies[(seat + run) % 3], chance }))
    paid[(match.payoffs.indexOf(1) + run) % 3]++
  }
  const { byPolicy } = simulate(dice(), { runs: 30, seed: 7, policies, rotate: true })
  expect(byPolicy.map(({ payoff }) => payoff)).toEqual(paid.map((wins) => wins / 30))
})

test('shards join to the whole with fractional payoffs, timeouts or not', () => {
  const uneven = dice([2, 6], (winner) => ({ payoffs: [winner / 7, -0.1, 1e6 / (1 + winner)] }))
  for (const maxSteps of [2, 3]) {
    const options = { runs: 50, policies: ['mcts:5', 'random', 'large'], rotate: true, maxSteps }
    const files = splitShard('1/1', 7).map((shard) => JSON.stringify(simulate(uneven, { ...options, shard })))
    expect(merge(files.toReversed().map(readSimulation))).toStrictEqual(simulate(uneven, options))
  }
})

test("a lone player's payoff and its interval are the win rate's", () => {
  const { seats, winRate, interval } = simulate(newMoon, { runs: 200, policy: 'cautious', maxSteps: 25 })
  expect([seats[0].payoff, ...seats[0].interval]).toEqual(
    [winRate, ...interval].map((value) => expect.closeTo(value, 12)),
  )
})

test('among several players a timeout is a draw', () => {
  expect(simulate(dice(), { runs: 5, maxSteps: 1 }).seats.map(({ payoff }) => payoff)).toEqual([
    1 / 3,
    1 / 3,
    1 / 3,
  ])
})

test('random and a policy that does not read legalActions play a move of a billion actions', () => {
  const wide = range(1, 1000)
  const aim = { args: { x: wide, y: wide, z: wide }, play: ({ end }, { x }) => end(x > 500 ? 'won' : 'lost') }
  expect(simulate(game({ moves: { aim } }), { runs: 400 }).winRate).toBeCloseTo(0.5, 1)
  expect(simulate(game({ moves: { aim } }), { runs: 3, policy: () => 'aim:501:1:1' }).wins).toBe(3)
})

test.each([
  [{ policies: ['small', 'large'] }, 'test has 3, not 2'],
  [{ policies: 'small' }, 'one policy for each seat'],
  [{ policies: ['small', 'lage', 'large'] }, 'options.policies.1'],
  [{ policy: 'small', policies: ['small', 'small', 'small'] }, 'only one of them'],
  [{ rotate: 'yes' }, 'true or false'],
  [{ maximize: 'pip' }, 'has no tally'],
])('%j is refused', (options, message) => {
  expect(() => simulate(dice(), { runs: 1, ...options })).toThrow(message)
})

describe('merging', () => {
  const halves = (one, other, options = {}) => [
    simulate(one, { runs: 10, shard: '1/2' }),
    simulate(other, { runs: 10, shard: '2/2', ...options }),
  ]

  test('rules that changed without a new version are refused, and the same rules defined twice are not', () => {
    expect(() => merge(halves(dice(), dice([2, 7])))).toThrow('comes from other rules')
    expect(() =>
      merge(
        halves(
          dice(),
          dice([2, 6], () => 'ended'),
        ),
      ),
    ).toThrow('comes from other rules')
    expect(merge(halves(dice(), dice())).runs).toBe(10)
  })

  test('the fingerprint sees a rule that random play would not live to meet', () => {
    const climb = (prize) =>
      game({
        state: { height: int() },
        moves: {
          climb: {
            play({ state, chance, end }) {
              state.height += state.height === 30 ? prize : 1
              if (chance.int(5) === 0) end('lost')
            },
          },
        },
      })
    expect(() => merge(halves(climb(1), climb(2)))).toThrow('comes from other rules')
  })

  test('it sees a rule that acts only late in a real-time run', () => {
    const waves = (bite) =>
      game({
        ticksPerSecond: 60,
        state: { tick: int(), health: int({ start: 3 }) },
        moves: {
          wait: {
            play({ state, end }) {
              if (++state.tick === 5000) end((state.health -= bite) > 0 ? 'won' : 'lost')
            },
          },
        },
      })
    expect(() => merge(halves(waves(1), waves(5)))).toThrow('comes from other rules')
  })

  test('it sees a policy that changed under its name, and asks it nothing more in a whole simulation', () => {
    const doors = game({
      moves: { left: { play: ({ end }) => end('won') }, right: { play: ({ end }) => end('lost') } },
    })
    let asked = 0
    const play = (door, shard) => simulate(doors, { runs: 100, shard, policy: () => (asked++, door) })
    const whole = play('left')
    expect(asked).toBe(100)
    expect(merge([play('left', '1/2'), play('left', '2/2')])).toEqual(whole)
    expect(() => merge([play('left', '1/2'), play('right', '2/2')])).toThrow('comes from other rules')
  })

  test.each([
    [{ rotate: true }, 'setting of rotate'],
    [{ minimize: 'steps' }, 'it has "minimize steps", not "payoff"'],
  ])('a shard with %j is of another simulation', (options, message) => {
    expect(() => merge(halves(dice(), dice(), options))).toThrow(message)
  })

  test("a shard of the first release joins one of today's to exactly the whole", () => {
    const released = readSimulation(
      readFileSync(new URL('../testing/first-release-shard.json', import.meta.url)),
    )
    const options = { runs: 200, seed: 9, policy: 'cautious' }
    expect(merge([released, simulate(newMoon, { ...options, shard: '2/2' })])).toEqual(
      simulate(newMoon, options),
    )
  })
})

describe('a mistake in the rules is refused', () => {
  const Cell = defineComponent('Cell', { value: 0 })
  const walk = (rules, play = () => {}) =>
    game({
      components: [Cell],
      state: { at: int() },
      setup: (world) => void world.spawn(Cell),
      moves: {
        go: {
          play(context) {
            play(context)
            if (++context.state.at >= 5) context.end('won')
          },
          ...rules.go,
        },
      },
      ...rules.game,
    })
  const scribble = ({ world }) => {
    world.columns(Cell).value[1]++
  }
  let calls = 0

  test.each([
    ['went two ways', walk({}, ({ world }) => (world.get(1, Cell).value = Math.random()))],
    ['went two ways', walk({}, ({ state }) => (state.at += Number(++calls > 4000)))],
    [
      'which has no Cell',
      walk({}, ({ world, state }) => (world.columns(Cell).value[5] = Number(state.at === 2))),
    ],
    ['"refuse" failed at step', walk({ go: { refuse: scribble } })],
    ['"score" failed at step', walk({ game: { score: (context) => scribble(context) ?? 0 } })],
  ])('with "%s" (%#)', (message, faulty) => {
    expect(() => simulate(faulty, { runs: 1000 })).toThrow(message)
  })

  test('but a policy may keep state of its own', () => {
    let asked = 0
    simulate(walk({}), { runs: 10, policy: () => (asked++, 'go') })
    expect(asked).toBe(50)
  })
})
