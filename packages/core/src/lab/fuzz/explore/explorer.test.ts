import { describe, expect, test } from 'vitest'
import { createMatch, defineGame, event, int, oneOf } from '../../../index.js'
import { fuzz } from '../../index.js'
import { codeOf, lock, maze } from '../testing/puzzles.js'

const pressing = (code) => code.map((digit) => `press:${digit}`)
const small = (parts) => defineGame({ id: 'small', version: 1, ...parts })

describe('with no policy', () => {
  test('a lock of 12 digits is opened, and the line is its code', async () => {
    const code = codeOf(2, 12)
    const { failure } = await fuzz(lock(code), { maxShrinkSteps: 30_000 })
    expect(failure.actions).toEqual(pressing(code))
  })

  test('a maze whose walls send you home is crossed, and the line takes the shorter of its two ways', async () => {
    // prettier-ignore
    const game = maze([
      '...#.....',
      '##.#.###.',
      '...#.#...',
      '.###.#.##',
      '.....#...',
      '.#######.',
      '.#...#...',
      '.#.#.#.##',
      '...#....*',
    ])
    const { failure } = await fuzz(game, { maxShrinkSteps: 30_000 })
    // By the foot: 8 to the fork, 4 down, and 12 along the bottom. By the top it is 36.
    expect(failure.actions).toHaveLength(24)
  })

  test('a draw of one in 100,000 behind a lock is had, in a line with no forced draw', async () => {
    const code = codeOf(3, 4)
    const { press } = lock([...code, -1]).moves
    const dig = {
      refuse: ({ state }) => state.right < code.length && 'locked',
      play: ({ chance, end }) => end(chance.weighted([99_999, 1]) === 1 ? 'won' : 'lost'),
    }
    const game = lock(code, { moves: { press, dig } })
    const { failure } = await fuzz(game, { maxShrinkSteps: 0 })
    const match = createMatch(game, { seed: failure.seed })
    for (const action of failure.actions) match.step(action)
    expect(match.status).toBe('won')
  })

  test('a move with a billion actions is sampled, and the ends of its ranges are tried', async () => {
    const thousand = Array.from({ length: 1000 }, (_, at) => at)
    let asked = 0
    const put = {
      args: { x: thousand, y: thousand, z: thousand },
      refuse: () => ++asked < 0 && 'never',
      play() {},
    }
    const invariants = { inside: ({ action }) => !action.startsWith('put:999:0:') }
    const { failure } = await fuzz(small({ moves: { put } }), { invariants, maxShrinkSteps: 2000 })
    expect(failure.actions).toHaveLength(1)
    expect(asked).toBeLessThan(1e5)
  })
})

test('a later search goes on from a corpus, which is plain JSON', async () => {
  const game = lock(codeOf(4, 40))
  const options = { maxSteps: 12, maxShrinkSteps: 0 }
  const deepest = async (runs, corpus) => {
    let right = 0
    const invariants = { depth: ({ state }) => void (right = Math.max(right, state.right)) }
    const result = await fuzz(game, { ...options, runs, corpus, invariants })
    return { right, corpus: JSON.parse(JSON.stringify(result.corpus)) }
  }
  const first = await deepest(200, [])
  expect((await deepest(1, [])).right).toBeLessThan(first.right)
  expect((await deepest(1, first.corpus)).right).toBeGreaterThanOrEqual(first.right)
})

test('a search with no time for its corpus keeps all of it', async () => {
  const game = lock(codeOf(4, 40))
  const { corpus } = await fuzz(game, { runs: 50, maxSteps: 12, corpus: [] })
  const slow = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
  expect(corpus.length).toBeGreaterThan(1)
  expect((await fuzz(game, { seconds: 0.001, corpus, invariants: { slow } })).corpus).toEqual(corpus)
})

test('a card that can never be paid for is unreached', async () => {
  const cast = {
    args: { card: () => ['imp', 'titan'] },
    refuse: (_, { card }) => card === 'titan' && 'too-dear',
    play() {},
  }
  const { unreached } = await fuzz(small({ moves: { cast } }), { runs: 2, maxSteps: 20 })
  expect(unreached.arguments).toEqual(['cast:titan'])
})

test('seconds end a search, even within a run', async () => {
  const game = small({ ticksPerSecond: 60, moves: { wait: { play() {} } } })
  const { ok, runs, cutOff } = await fuzz(game, { seconds: 0.01, runs: 5, maxSteps: 2_000_000 })
  expect({ ok, runs, cutOff }).toEqual({ ok: true, runs: 1, cutOff: 0 })
})

describe('an ok', () => {
  const errand = small({
    state: { place: oneOf(['home', 'shop', 'moon']), coins: int() },
    events: { walked: event(), flew: event() },
    moves: {
      walk: {
        refuse({ state }) {
          return state.place === 'shop' && 'there-already'
        },
        play({ state, emit }) {
          state.place = 'shop'
          emit({ type: 'walked' })
        },
      },
      fly: { refuse: ({ state }) => state.coins < 1 && 'too-poor', play() {} },
      stay: {
        refuse: ({ state }) => state.coins < 0 && 'in-debt',
        play: ({ state, end }) => state.place === 'shop' && end('lost'),
      },
    },
    stage: ({ state }) => state.place,
  })

  test('says what was never reached', async () => {
    const { unreached, refusals } = await fuzz(errand, { runs: 20 })
    expect(unreached).toEqual({
      moves: ['fly'],
      arguments: [],
      events: ['flew'],
      refusals: ['stay: any'],
      stages: ['moon'],
      endings: ['won'],
    })
    expect(Object.keys(refusals).sort()).toEqual(['there-already', 'too-poor'])
  })

  test('says how many runs were cut off, and whether new states still came', async () => {
    expect(await fuzz(errand, { runs: 100 })).toMatchObject({ cutOff: 0, stillFinding: false })
    const endless = await fuzz(lock(codeOf(5, 99)), { runs: 5, maxSteps: 300 })
    expect(endless).toMatchObject({ cutOff: 5 })
    const drift = { play: ({ state, chance }) => void (state.at = chance.int(1e9)) }
    const drifting = await fuzz(small({ state: { at: int() }, moves: { drift } }), { runs: 5, maxSteps: 50 })
    expect(drifting.stillFinding).toBe(true)
  })

  test('warns of inexact Math in a rule or in data, but not in a view or an invariant, and leaves Math as it was', async () => {
    const { sin } = Math
    const game = small({
      data: () => Math.pow(2, 0.5),
      moves: { swing: { play: () => void Math.sin(1) } },
      view: () => Math.cos(1),
      invariants: { fine: () => Math.log(2) > 0 },
    })
    const { ok, warnings } = await fuzz(game, { runs: 2, maxSteps: 3 })
    expect([ok, Math.sin]).toEqual([true, sin])
    expect(warnings).toEqual([
      expect.stringMatching(/Math\.pow.*multiplication/),
      expect.stringMatching(/Math\.sin.*Use sin from @orrery\/core/),
    ])
  })
})

test('an invariant gets two views even from a game that fills one object again and again', async () => {
  const shown = { count: 0 }
  const game = small({
    state: { count: int() },
    moves: { add: { play: ({ state }) => state.count++ } },
    view: ({ state }) => Object.assign(shown, { count: state.count }),
    invariants: { grows: ({ before, after }) => after.count === before.count + 1 },
  })
  expect((await fuzz(game, { runs: 2, maxSteps: 20 })).failure).toBeUndefined()
})
