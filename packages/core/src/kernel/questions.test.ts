import { describe, expect, test } from 'vitest'
import {
  bag,
  createChance,
  createMatch,
  createSession,
  deck,
  defineComponent,
  defineGame,
  int,
  loadMatch,
  oneOf,
  perPlayer,
  range,
  secret,
} from '../engine.js'
import { chooseAction, createSimulator, findWin, fuzz, simulate, solve, solveValue } from '../lab/index.js'

const cards = deck({ copper: 6, moat: 2 })

/** A game of one move, for three seats that each hold two coppers. Seat 1 also holds a moat. */
function gameOf(play, more = {}) {
  return defineGame({
    id: 'asking',
    version: 1,
    players: 3,
    state: {
      total: int(),
      stock: bag(cards, { full: true }),
      seats: perPlayer({ hand: secret(bag(cards)) }),
    },
    setup({ state }) {
      for (const { hand } of state.seats) state.stock.give(['copper', 'copper'], hand)
      state.stock.give('moat', state.seats[1].hand)
    },
    toAct: () => 0,
    moves: { go: { play } },
    ...more,
  })
}

function after(game, ...actions) {
  const match = createMatch(game)
  for (const action of actions) match.step(action)
  return match
}

describe('a question', () => {
  const game = gameOf(
    ({ state, ask, emit, chance }) => {
      emit({ type: 'before' })
      state.total = 1 + chance.int(5)
      if (ask(2, 'double', undefined, { prompt: 'Twice?' })) state.total *= 2
      emit({ type: 'between' })
      state.total += ask(1, 'add', [100, 200])
    },
    { systems: [({ emit, action, player }) => emit({ type: 'system', action, player })] },
  )

  test('ends a step, and its answers are the only legal actions of the seat that is asked', () => {
    const match = after(game, 'go')
    expect([match.toAct, match.steps, match.legalActions(), match.legalActions({ player: 0 })]).toEqual([
      [2],
      1,
      ['double:true', 'double:false'],
      [],
    ])
    expect(match.question({ player: 2 })).toEqual({
      name: 'double',
      prompt: 'Twice?',
      least: 1,
      most: 1,
      picked: [],
    })
    expect(match.question({ player: 0 })).toBeUndefined()
    expect(match.view().total).toBeGreaterThan(0)
  })

  test('has each event told once, each draw made once, and the systems run when the move is done', () => {
    const match = createMatch(game)
    const told = ['go', 'double:true', 'add:200'].map((action) => match.step(action))
    expect(told).toEqual([
      [{ type: 'before' }],
      [{ type: 'between' }],
      [{ type: 'system', action: 'go', player: 0 }],
    ])
    expect(match.view().total).toBe(after(game, 'go').view().total * 2 + 200)
    expect(match.history().map(({ events }) => events)).toEqual(told)
  })

  test('keeps a forced draw', () => {
    const match = createMatch(game)
    match.step('go', { draws: [4] })
    for (const action of ['double:true', 'add:100']) match.step(action)
    expect(loadMatch(game, match.save()).view().total).toBe(110)
  })

  test('can be undone, saved, restored and cloned', () => {
    const match = after(game, 'go', 'double:true')
    const [hash, snapshot, clone, loaded] = [
      match.hash(),
      match.snapshot(),
      match.clone(),
      loadMatch(game, match.save()),
    ]
    for (const each of [match, clone, loaded]) each.step('add:100')
    expect([clone.hash(), loaded.hash()]).toEqual([match.hash(), match.hash()])
    match.undo()
    clone.restore(snapshot)
    expect([match.hash(), clone.hash(), match.toAct]).toEqual([hash, hash, [1]])
  })

  test.each(['double:maybe', 'double', 'go', 'add:100'])('refuses %s, which was not offered', (action) => {
    const match = after(game, 'go')
    const hash = match.hash()
    expect(() => match.step(action)).toThrow('The answers are: double:true, double:false.')
    expect(() => match.step('double:true', { player: 0 })).toThrow('not-your-turn')
    expect(match.hash()).toBe(hash)
  })

  test('is a step even with one answer or none, but not for a count below 1', () => {
    const results = []
    const match = after(
      gameOf(
        ({ ask }) =>
          void (results[0] = [
            ask(0, 'one', ['a']),
            ask(0, 'none', []),
            ask(0, 'zero', ['a'], { count: -1 }),
          ]),
      ),
      'go',
      'one:a',
      'none',
    )
    expect([results[0], match.question()]).toEqual([['a', undefined, []], undefined])
  })

  test('has several things picked one a step, up to as many as there are', () => {
    const picking = (count) =>
      gameOf(({ state, ask }) =>
        state.seats[1].hand.give(ask(1, 'drop', state.seats[1].hand, { count }), state.stock),
      )
    const match = after(picking([1, 9]), 'go')
    expect(match.legalActions()).toEqual(['drop:copper', 'drop:moat'])
    match.step('drop:moat')
    expect([match.legalActions(), match.question()]).toEqual([
      ['drop:copper', 'drop'],
      { name: 'drop', least: 1, most: 3, picked: ['moat'] },
    ])
    match.step('drop')
    expect(match.view({ player: 1 }).seats[1].hand).toEqual(['copper', 'copper'])
    expect(after(picking(9), 'go', 'drop:copper', 'drop:copper', 'drop:moat').view().seats[1].hand).toEqual(
      [],
    )
  })

  test('shows others only its name where the choices are a secret pile', () => {
    const asking = (options) =>
      after(
        gameOf(({ state, ask }) => void ask(1, 'show', state.seats[1].hand, options)),
        'go',
        'show:moat',
      )
    expect([0, 1].map((player) => asking().history({ player })[1].action)).toEqual(['show', 'show:moat'])
    expect(asking({ secret: false }).history()[1].action).toBe('show:moat')
  })

  test('is not changed by a try round it', () => {
    const game = gameOf(({ state, ask, emit }) => {
      for (;;) {
        try {
          return void (state.total = ask(0, 'pick', [1, 2]))
        } catch {
          state.total = 99
          emit({ type: 'caught' })
        }
      }
    })
    const match = createMatch(game)
    expect([match.step('go'), match.view().total, match.step('pick:2'), match.view().total]).toEqual([
      [],
      0,
      [],
      2,
    ])
  })

  test('is not put once the match has ended', () => {
    const game = gameOf(({ ask, end }) => (end({ winner: 1 }), ask(0, 'late')))
    expect(after(game, 'go')).toMatchObject({ toAct: [], payoffs: [0, 1, 0], steps: 1 })
    expect(simulate(game, { runs: 20 }).seats[1].payoff).toBe(1)
  })

  test('keeps the entities that were spawned before it, however many', () => {
    const Mark = defineComponent('Mark', { value: int() })
    const play = ({ spawn, get, ask }) => {
      for (const entity of range(1, 20).map(() => spawn(Mark)))
        get(entity, Mark).value = ask(0, 'value', [entity])
    }
    const match = after(
      gameOf(play, { components: [Mark] }),
      'go',
      ...range(1, 20).map((value) => `value:${value}`),
    )
    expect(match.entities().map(({ components }) => components.Mark.value)).toEqual(range(1, 20))
  })

  test('leaves the match at the question if the rule then throws', () => {
    const match = after(
      gameOf(({ state, ask }) => void (state.total = ask(0, 'pick', [1, 0.5]))),
      'go',
    )
    expect(() => match.step('pick:0.5')).toThrow('state.total')
    match.step('pick:1')
    expect([match.steps, match.view().total]).toEqual([2, 1])
  })

  test.each([
    [({ ask }) => ask(3, 'what'), 'no seat 3'],
    [({ ask }) => ask(0, 'a:b'), 'a name without a colon'],
    [({ ask }) => ask(0, 'what', [1], { optinal: true }), 'Did you mean "optional"?'],
    [({ ask }) => ask(0, 'what', [{}]), 'no finite number, string or boolean'],
    [({ askAll }) => askAll([0, 0], 'what'), 'none twice'],
    [({ askAll }) => askAll([0, 1], 'what', [1]), 'a function'],
  ])('is refused, and nothing changes, for %s', (play, message) => {
    const match = createMatch(gameOf(play))
    expect(() => match.step('go')).toThrow(message)
    expect([match.steps, match.toAct]).toEqual([0, [0]])
  })

  test('is refused in real time, and past the thousandth in one move', () => {
    expect(() =>
      after(
        gameOf(({ ask }) => ask(0, 'now'), { ticksPerSecond: 60 }),
        'go',
      ),
    ).toThrow('real-time')
    const endless = gameOf(({ ask }) => {
      for (;;) ask(0, 'more', [1])
    })
    expect(() => simulate(endless, { runs: 1 })).toThrow('at most 1,000 questions')
  })
})

describe('seats that are asked at once', () => {
  const BEATS = { rock: 'scissors', paper: 'rock', scissors: 'paper' }
  const game = defineGame({
    id: 'hands',
    version: 1,
    players: 2,
    asks: true,
    setup({ askAll, end }) {
      const [second, first] = askAll([1, 0], 'show', () => Object.keys(BEATS))
      end(first === second ? 'ended' : { winner: BEATS[first] === second ? 0 : 1 })
    },
  })

  test('answer in any order, and nobody learns an answer before the last is in', () => {
    const session = createSession(game)
    const heard = []
    session.subscribe(({ action }) => heard.push(action), { player: undefined })
    session.step('show:rock', { player: 0 })
    expect([session.match.toAct, session.match.history({ player: 1 })[0].action]).toEqual([[1], 'show'])
    session.step('show:paper', { player: 1 })
    expect(session.match.history().map(({ action }) => action)).toEqual(['show:rock', 'show:paper'])
    expect([heard, session.match.payoffs]).toEqual([
      ['show', 'show:paper'],
      [0, 1],
    ])
  })

  test('are solved as simultaneous: neither wins rock, paper, scissors', () => {
    expect(solve(game)).toMatchObject({ value: expect.closeTo(0.5, 2), secrets: true })
    expect(() => solveValue(game)).toThrow('asks a question')
  })

  test("a bot's choice does not depend on the answers so far", () => {
    const choices = Object.keys(BEATS).map((hand) => {
      const match = createMatch(game)
      match.step(`show:${hand}`, { player: 0 })
      return range(1, 10).map((seed) =>
        chooseAction(match, { policy: 'mcts:30', chance: createChance(seed) }),
      )
    })
    expect(choices).toEqual([choices[0], choices[0], choices[0]])
  })
})

describe('a draw that a rule holds across a question', () => {
  const guessing = (isTold) =>
    defineGame({
      id: 'guess',
      version: 1,
      moves: {
        go: {
          play({ chance, ask, emit, end }) {
            const dice = range(1, 3).map(() => chance.int(4))
            if (isTold) emit({ type: 'rolled', dice })
            end(ask(0, 'guess', range(0, 3)) === dice[2] ? 'won' : 'lost')
          },
        },
      },
    })

  test.each([
    [false, 0.25],
    [true, 1],
  ])('is known to best play and to bots only if it was told: %s', (isTold, winChance) => {
    expect(solve(guessing(isTold)).value).toBeCloseTo(winChance, 9)
    expect(
      Math.abs(simulate(guessing(isTold), { runs: 150, policy: 'mcts:16' }).winRate - winChance),
    ).toBeLessThan(0.11)
  })

  test('is found by findWin, and fuzzed', async () => {
    expect(findWin(guessing(true)).actions).toHaveLength(2)
    expect(await fuzz(guessing(true), { runs: 20 })).toMatchObject({ ok: true, warnings: [] })
  })

  test('has outcomes of its own in a simulator', () => {
    expect(createSimulator(guessing(false)).outcomes('go')).toHaveLength(64)
  })
})

test('a game whose questions hide nothing is solved exactly', () => {
  // Roll, and then keep the die or roll once more, against the rival's 4: (3 + 3 × ½) / 6.
  const game = defineGame({
    id: 'reroll',
    version: 1,
    players: 2,
    asks: true,
    state: { die: int() },
    setup({ state, chance, ask, end }) {
      state.die = chance.int(6)
      if (ask(0, 'again')) state.die = chance.int(6)
      end({ winner: state.die >= 3 ? 0 : 1 })
    },
  })
  expect(solve(game)).toMatchObject({ value: expect.closeTo(0.75, 12), exploitability: 0, secrets: false })
})

test('a playout that answers at once gives the runs that stepping gives, also where they are cut off', () => {
  const game = gameOf(({ state, askAll, others, end }) => {
    for (const picks of askAll(others, 'add', () => [1, 2, 2, 3], { count: [0, 3] }))
      state.total += picks.length
    if (state.total > 12) end({ winner: state.total % 3 })
  })
  const first = ({ legalActions, chance }) =>
    legalActions[legalActions.length === 1 ? 0 : chance.quick(legalActions.length)]
  const [atOnce, stepped] = ['random', first].map((policy) =>
    simulate(game, { runs: 300, policy, maxSteps: 24 }),
  )
  expect(atOnce.timeouts).toBeGreaterThan(0)
  expect(Math.abs(atOnce.length.mean - stepped.length.mean)).toBeLessThan(1)
  expect(atOnce.length.max).toBe(24)
})

describe('during', () => {
  const phased = (during, phase = oneOf(['draw', 'play', 'rest'])) =>
    defineGame({
      id: 'phased',
      version: 1,
      state: { phase },
      moves: {
        next: { play: ({ state }) => void (state.phase = 'play') },
        act: {
          during,
          args: { n: ({ state }) => (state.phase === 'play' ? [1] : expect.fail()) },
          play() {},
        },
      },
    })

  test('refuses a move in any other phase, without asking for its arguments', () => {
    const match = createMatch(phased(['play', 'rest']))
    expect([match.legalActions(), match.refusal('act:1'), match.choices()[1].refusal]).toEqual([
      ['next'],
      'wrong-phase',
      'wrong-phase',
    ])
    match.step('next')
    expect(match.legalActions()).toEqual(['next', 'act:1'])
  })

  test('must name a phase that the state has', () => {
    expect(() => createMatch(phased('paly'))).toThrow('Did you mean "play"?')
    expect(() => createMatch(phased('play', bag(['play'])))).toThrow('needs a field such as phase')
  })
})

test('others are the other seats in playing order', () => {
  const game = gameOf(() => {}, { view: ({ others }) => others })
  expect([0, 1, 2, undefined].map((player) => createMatch(game).view({ player }))).toEqual([
    [1, 2],
    [2, 0],
    [0, 1],
    [0, 1, 2],
  ])
})

test('a spectator may not move', () => {
  const match = createMatch(gameOf(() => {}))
  const spectator = { player: undefined }
  expect([
    match.legalActions(spectator),
    match.choices([], spectator),
    match.refusal('go', spectator),
  ]).toEqual([[], [], 'not-your-turn'])
  expect(() => match.step('go', spectator)).toThrow('not-your-turn')
  expect(() => createSession(match.game).step('go', spectator)).toThrow('not-your-turn')
  expect(() => createSession(match.game).subscribe(() => {}, { seat: 1 })).toThrow('seat')
})
