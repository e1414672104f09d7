import { describe, expect, test } from 'vitest'
import {
  bag,
  createChance,
  createMatch,
  deck,
  defineComponent,
  defineGame,
  int,
  oneOf,
  perPlayer,
  range,
  secret,
  tally,
} from '../../index.js'
import { chooseAction, policyNames, solve } from '../index.js'

const choice = (match, options = {}, seed = 0) =>
  chooseAction(match, { policy: 'mcts:300', chance: createChance(seed), ...options })
/** The different moves that it makes with ten chance sources. */
const choices = (match, options) =>
  [...new Set(range(1, 10).map((seed) => choice(match, options, seed)))].sort()
const game = (rules) => defineGame({ id: 'test', version: 1, ...rules })

const nim = (start, pay, players = 2) =>
  game({
    players,
    state: { left: int({ start }), turn: int() },
    toAct: ({ state }) => state.turn % players,
    moves: {
      take: {
        args: { count: ({ state }) => range(1, Math.min(3, state.left)) },
        play({ state, player, end }, { count }) {
          state.turn++
          if ((state.left -= count) === 0) end(pay(player))
        },
      },
    },
  })

test.each([
  ['1 and 0', (winner) => ({ winner })],
  ['millions', (winner) => ({ payoffs: winner === 0 ? [5e6, -5e6] : [-5e6, 5e6] })],
  ['thousandths, far from 0', (winner) => ({ payoffs: winner === 0 ? [-7, -7.001] : [-7.001, -7] })],
])('at Nim it leaves a multiple of four, with payoffs of %s', (_, pay) => {
  expect(choices(createMatch(nim(10, pay)), { policy: 'mcts' })).toEqual(['take:2'])
})

test('each of three seats plays for itself', () => {
  const match = createMatch(nim(5, (winner) => ({ winner }), 3))
  match.step('take:1')
  match.step('take:1')
  expect(choices(match)).toEqual(['take:3'])
})

describe('alone', () => {
  const bet = game({
    moves: {
      quit: { play: ({ end }) => end('ended') },
      long: { play: ({ chance, end }) => end(chance.int(10) < 2 ? 'won' : 'lost') },
      short: { play: ({ chance, end }) => end(chance.int(10) < 6 ? 'won' : 'lost') },
    },
  })

  test('it takes the best odds, whatever the match is about to draw, and a bare ending is no win', () => {
    expect(new Set(range(0, 9).map((seed) => choice(createMatch(bet, { seed }))))).toEqual(new Set(['short']))
  })

  test('a payoff that the rules name is played for, also if it is 1', () => {
    const pay = (payoff) => ({ play: ({ end }) => end({ payoffs: [payoff] }) })
    expect(choices(createMatch(game({ moves: { half: pay(0.5), one: pay(1), debt: pay(-3) } })))).toEqual([
      'one',
    ])
  })

  test('it plays for the goal that it is given', () => {
    const earn = (coins) => ({ play: ({ state, end }) => (state.coins.add(coins), end('won')) })
    const match = createMatch(
      game({ state: { coins: tally() }, moves: { few: earn(1), some: earn(2), many: earn(9) } }),
    )
    expect(choices(match, { maximize: 'coins' })).toEqual(['many'])
    expect(choices(match, { minimize: 'coins' })).toEqual(['few'])
    expect(() => choice(match, { maximize: 'coin' })).toThrow('Did you mean "coins"?')
  })

  test('it finishes a game in which it could wait for ever', () => {
    const moves = { wait: { play() {} }, win: { play: ({ end }) => end('won') } }
    expect(choices(createMatch(game({ moves })))).toEqual(['win'])
  })

  const endless = {
    state: { first: int() },
    moves: {
      go: { args: { by: [1, 2] }, play: ({ state }, { by }) => void (state.first ||= by) },
    },
  }

  test('in a game with no end it goes by the estimate, or else by the score', () => {
    const estimate = ({ state }) => (state.first === 1 ? 0.9 : 0.1)
    const score = ({ state }) => state.first
    expect(choices(createMatch(game({ ...endless, estimate, score })))).toEqual(['go:1'])
    expect(choices(createMatch(game({ ...endless, score })), { policy: 'mcts:10' })).toEqual(['go:2'])
  })

  test('it samples a move with a billion actions', () => {
    const wide = range(1, 1000)
    const aim = {
      args: { x: wide, y: wide, z: wide },
      play: ({ end }, { x }) => end(x > 800 ? 'won' : 'lost'),
    }
    const [, x] = choice(createMatch(game({ moves: { aim } }))).split(':')
    expect(Number(x)).toBeGreaterThan(800)
  })

  test('a world that has to grow in a playout does not trouble it', () => {
    const Ant = defineComponent('Ant', {})
    const breed = {
      play({ world, end }) {
        for (let ants = 0; ants < 40; ants++) world.spawn(Ant)
        if (world.query(Ant).length > 100) end('won')
      },
    }
    const moves = { breed, quit: { play: ({ end }) => end('lost') } }
    expect(choice(createMatch(game({ components: [Ant], moves })))).toBe('breed')
  })
})

describe('with secrets', () => {
  const CARDS = ['ace', 'king', 'queen']
  const cards = deck(CARDS)
  const guessing = game({
    players: 2,
    state: { deck: secret(bag(cards, { full: true })), seats: perPlayer({ hand: secret(bag(cards)) }) },
    setup({ state, chance }) {
      for (const { hand } of state.seats) chance.deal(state.deck, hand)
    },
    toAct: () => 0,
    moves: {
      guess: {
        args: { card: CARDS },
        play: ({ state, end }, { card }) => end({ winner: state.seats[1].hand.count(card) ? 0 : 1 }),
      },
    },
  })

  test('two matches that a seat cannot tell apart get the same move, which uses what the seat does know', () => {
    const [one, other] = [1, 2].map((draw) => createMatch(guessing, { seed: draw, draws: [0, draw] }))
    expect(one.view({ player: 1 })).not.toEqual(other.view({ player: 1 }))
    for (const seed of range(1, 10)) expect(choice(one, {}, seed)).toBe(choice(other, {}, seed))
    expect(choices(one)).toEqual(['guess:king', 'guess:queen'])
  })

  test('it cannot see a move that was made at the same time', () => {
    const pennies = game({
      players: 2,
      state: { seats: perPlayer({ done: int(), side: secret(oneOf(['heads', 'tails'])) }) },
      toAct: ({ state }) => [0, 1].filter((seat) => !state.seats[seat].done),
      moves: {
        show: {
          secret: true,
          args: { side: ['heads', 'tails'] },
          play({ state, player, end }, { side }) {
            Object.assign(state.seats[player], { side, done: 1 })
            const [first, second] = state.seats
            if (first.done && second.done) end({ winner: first.side === second.side ? 0 : 1 })
          },
        },
      },
    })
    const [one, other] = ['show:heads', 'show:tails'].map((action) => {
      const match = createMatch(pennies)
      match.step(action, { player: 1 })
      return match
    })
    for (const seed of range(1, 10)) expect(choice(one, {}, seed)).toBe(choice(other, {}, seed))
    expect(choices(createMatch(pennies), { player: 1 })).toEqual(['show:heads', 'show:tails'])
  })
})

test('it leaves the match as it was, and refuses a seat that is not to act or does not exist', () => {
  const match = createMatch(nim(10, (winner) => ({ winner })))
  const save = match.save()
  choice(match)
  expect(match.save()).toBe(save)
  expect(() => choice(match, { player: 1 })).toThrow('not-your-turn')
  expect(() => choice(match, { player: 2 })).toThrow('there is no seat 2')
})

test('a game keeps its own mcts, and one in real time has none', () => {
  const moves = { lose: { play: ({ end }) => end('lost') }, win: { play: ({ end }) => end('won') } }
  expect(choice(createMatch(game({ moves, policies: { mcts: () => 'lose' } })), { policy: 'mcts' })).toBe(
    'lose',
  )
  const realTime = game({ moves, ticksPerSecond: 60 })
  expect(policyNames(realTime)).toEqual(['random', 'optimal'])
  expect(() => choice(createMatch(realTime))).toThrow('runs in real time')
  expect(() => solve(game({ moves }), { policy: 'mcts' })).toThrow('Use simulate')
})

test.each(['mcts:0', 'mcts:', 'mcts:1.5', 'mcts:many', 'mcts:99999999999'])('%s is refused', (policy) => {
  expect(() => choice(createMatch(nim(5, () => 'won')), { policy })).toThrow('as in "mcts:200"')
})

test('it never plays an argument that is refused, though that would win', () => {
  const tempting = game({
    moves: {
      take: {
        args: { count: () => [1, 2, 3] },
        refuse: (_, { count }) => count > 1 && 'too-many',
        play: ({ end }, { count }) => end(count > 1 ? 'won' : 'lost'),
      },
    },
  })
  expect(choices(createMatch(tempting))).toEqual(['take:1'])
})

test('a policy that asks what another seat would play keeps its own seat', () => {
  const both = game({
    players: 2,
    toAct: () => [0, 1],
    moves: { say: { args: { seat: ({ player }) => [player] }, play: ({ end }) => end('ended') } },
  })
  const [match, chance] = [createMatch(both), createChance(0)]
  const first = ({ legalActions }) => legalActions[0]
  const curious = (context) => (chooseAction(match, { policy: first, chance, player: 1 }), first(context))
  for (const policy of [first, curious, curious])
    expect(chooseAction(match, { policy, chance })).toBe('say:0')
})

describe('where a guess at the secrets breaks the rules', () => {
  const gameWith = (gain) =>
    defineGame({
      id: 'purses',
      version: 1,
      players: 2,
      state: { seats: perPlayer({ purse: secret(int({ min: 0, max: 9 })) }) },
      toAct: () => 0,
      moves: {
        lose: { play: ({ end }) => end({ winner: 1 }) },
        tip: { play: ({ state, end }) => ((state.seats[1].purse += gain), end({ winner: 0 })) },
      },
    })
  const choice = (gain) =>
    chooseAction(createMatch(gameWith(gain)), { policy: 'mcts:50', chance: createChance(1) })

  test('the search goes on with other guesses', () => expect(choice(3)).toBe('tip'))

  test('and if all do, it says that the game was imagined', () =>
    expect(() => choice(10)).toThrow(/Move "tip" failed.*a bot imagined.*"redeal"/))
})
