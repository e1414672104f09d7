import { describe, expect, test } from 'vitest'
import {
  bag,
  bool,
  createChance,
  createMatch,
  createSession,
  deck,
  defineComponent,
  defineGame,
  int,
  list,
  loadMatch,
  oneOf,
  Owner,
  perPlayer,
  range,
  secret,
} from '../engine.js'
import { chooseAction, fuzz, simulate, solve } from '../lab/index.js'

const WAIT = { wait: { play() {} } }
const gameOf = (rules) =>
  defineGame({ id: 'secrets', version: 1, players: 2, toAct: () => 0, moves: WAIT, ...rules })
const redeals = (match, player = 0, count = 600) =>
  range(1, count).map((seed) => match.clone({ seed, player }).world)
const shareOf = (worlds, holds) => worlds.filter(holds).length / worlds.length
const table = (cards) => ({
  stock: secret(bag(cards, { full: true })),
  seats: perPlayer({ hand: secret(bag(cards)) }),
})

describe('a redeal of cards', () => {
  test('gives a rival a common card as often as a shuffle does', () => {
    const match = createMatch(
      gameOf({
        state: table(deck({ guard: 8, king: 1, queen: 1 })),
        setup: ({ state, chance }) => void chance.deal(state.stock, state.seats[1].hand),
      }),
    )
    expect(shareOf(redeals(match), ({ state }) => state.seats[1].hand.count('guard'))).toBeCloseTo(0.8, 1)
  })

  test('keeps apart decks between which no card has passed', () => {
    const cards = deck({ elf: 3, ent: 3, orc: 3, imp: 3 })
    const game = gameOf({
      players: 3,
      state: {
        box: bag(cards, { full: true }),
        seats: perPlayer({ stock: secret(bag(cards), { seenBy: 'nobody' }), hand: secret(bag(cards)) }),
      },
      setup({ state: { box, seats }, chance }) {
        for (const card of box) box.give(card, seats[card[0] === 'e' ? 1 : 2].stock)
        for (const { stock, hand } of seats.slice(1)) chance.deal(stock, hand, 2)
      },
    })
    const hands = redeals(createMatch(game), 0, 100).map(({ state }) => [...state.seats[1].hand].join())
    expect(new Set(hands)).toEqual(new Set(['elf,elf', 'elf,ent', 'ent,ent']))
  })

  test('gives no seat what it has shown it lacks, however little room that leaves, and is even within it', () => {
    const game = gameOf({
      players: 4,
      state: table(deck(range(1, 18))),
      setup({ state: { stock, seats } }) {
        const six = (first) => range(first * 6 + 1, first * 6 + 6)
        for (const seat of [1, 2, 3]) stock.give(six(seat % 3), seats[seat].hand)
        for (const seat of [1, 2, 3]) seats[seat].hand.showNone(six(seat - 1))
      },
    })
    const worlds = redeals(createMatch(game))
    expect(
      shareOf(worlds, ({ state }) =>
        state.seats.some(({ hand }, seat) => hand.kinds().some((card) => Math.ceil(card / 6) === seat)),
      ),
    ).toBe(0)
    expect(shareOf(worlds, ({ state }) => state.seats[1].hand.count(7))).toBeCloseTo(0.5, 1)
  })

  test('leaves a burnt card unknown to a bot, and a card that it was shown known', () => {
    const naming = (isShown) =>
      gameOf({
        state: table(deck('abcde'.split(''))),
        setup({ state: { stock, seats }, chance }) {
          chance.deal(stock, seats[1].hand)
          if (isShown) seats[1].hand.show({ to: 0 })
        },
        moves: {
          name: {
            args: { card: 'abcde'.split('') },
            play: ({ state, end }, { card }) => end({ winner: state.seats[1].hand.count(card) ? 0 : 1 }),
          },
        },
      })
    const [blind, told] = [false, true].map(
      (isShown) => simulate(naming(isShown), { runs: 200, policy: 'mcts:20' }).seats[0].payoff,
    )
    expect([Math.abs(blind - 0.2) < 0.09, told]).toEqual([true, 1])
    expect([false, true].map((isShown) => solve(naming(isShown)).value)).toEqual([
      expect.closeTo(0.2, 2),
      expect.closeTo(1, 2),
    ])
  })

  test("runs the game's redeal, which may move unknown cards", () => {
    const game = gameOf({
      state: table(deck('abcd'.split(''))),
      setup: ({ state, chance }) => void chance.deal(state.stock, state.seats[1].hand),
      redeal({ state: { stock, seats } }) {
        seats[1].hand.moveTo(stock)
        stock.give('c', seats[1].hand)
      },
    })
    const copy = createMatch(game).clone({ player: 0 })
    expect([0, 1].map((player) => copy.view({ player }).seats[1].hand)).toEqual([[null], ['c']])
  })

  test('gives a bot at a question a choice that does not rest on a card which the rule has read', () => {
    const game = gameOf({
      state: table(deck('abc'.split(''))),
      setup: ({ state, chance }) => void chance.deal(state.stock, state.seats[1].hand),
      moves: {
        guess: {
          play({ state, ask, end }) {
            const [card] = state.seats[1].hand
            end({ winner: ask(0, 'name', 'abc'.split('')) === card ? 0 : 1 })
          },
        },
      },
    })
    const choices = range(0, 2).map((draw) => {
      const match = createMatch(game, { draws: [draw] })
      match.step('guess')
      return range(1, 12)
        .map((seed) => chooseAction(match, { policy: 'mcts:20', chance: createChance(seed) }))
        .join()
    })
    expect(new Set(choices).size).toBe(1)
  })

  test.each([
    ['dealt', ({ state, chance }) => chance.deal(state.stock, state.seats[1].hand)[0]],
    [
      'picked',
      ({ state, ask }) => (state.stock.moveTo(state.seats[1].hand), ask(1, 'hide', state.seats[1].hand)),
    ],
  ])('deals again a card that the rule was %s several questions ago', (_, learn) => {
    const play = (world) => {
      const card = learn(world)
      for (const name of ['ready', 'steady']) world.ask(0, name)
      world.end({ winner: world.ask(0, 'name', ['a', 'b']) === card ? 0 : 1 })
    }
    const match = createMatch(gameOf({ state: table(deck(['a', 'b'])), moves: { guess: { play } } }))
    while (match.question()?.name !== 'name') match.step(match.legalActions()[0])
    const wins = range(1, 400).filter((seed) => {
      const copy = match.clone({ seed, player: 0 })
      copy.step('name:a')
      return copy.payoffs[0] === 1
    })
    expect(wins.length / 400).toBeCloseTo(0.5, 0.7)
  })
})

describe('a redeal of other secrets', () => {
  test('rolls dice again', () => {
    const game = gameOf({
      state: { seats: perPlayer({ cup: secret(bag(range(1, 6))) }) },
      setup: ({ state, chance }) => state.seats.forEach(({ cup }) => chance.roll(cup, 3)),
    })
    expect(shareOf(redeals(createMatch(game)), ({ state }) => state.seats[1].cup.count(6) === 0)).toBeCloseTo(
      (5 / 6) ** 3,
      1,
    )
  })

  test('keeps whose turn it is, where that follows from many secrets', () => {
    const game = gameOf({
      players: 9,
      state: { seats: perPlayer({ vote: secret(int({ start: -1, min: -1, max: 8 })) }) },
      toAct: ({ state }) => range(0, 8).filter((seat) => state.seats[seat].vote < 0),
    })
    expect(createMatch(game).clone({ player: 0 }).toAct).toEqual(range(0, 8))
  })

  test("shows an entity's secret to its owner alone, and draws it again for the others", () => {
    const Card = defineComponent('Card', { rank: secret(int({ min: 0, max: 3 })), isUp: bool() })
    const game = gameOf({
      components: [Card, Owner],
      setup: ({ spawn }) => [0, 1].forEach((seat) => spawn(Card.with({ rank: 2 }), Owner.with({ seat }))),
    })
    const match = createMatch(game)
    expect(
      [0, 1, undefined].map((player) =>
        match.entities({ player }).map(({ components }) => components.Card.rank),
      ),
    ).toEqual([
      [2, null],
      [null, 2],
      [null, null],
    ])
    const worlds = redeals(match)
    expect([1, 2].map((entity) => shareOf(worlds, (world) => world.get(entity, Card).rank === 2))).toEqual([
      1,
      expect.closeTo(0.25, 1),
    ])
    expect(loadMatch(game, match.clone({ player: 0 }).save()).hash()).toBe(match.clone({ player: 0 }).hash())
  })
})

describe('a redealt copy', () => {
  const cards = deck(range(1, 30))
  const game = gameOf({
    state: { ...table(cards), turn: int(), aside: secret(list(cards)) },
    setup: ({ state, chance }) => state.seats.forEach(({ hand }) => chance.deal(state.stock, hand, 5)),
    toAct: ({ state }) => state.turn % 2,
    moves: {
      bury: {
        secret: true,
        args: { card: ({ state, player }) => state.seats[player].hand },
        play({ state, player, emit }, { card }) {
          state.seats[player].hand.give(card, state.aside)
          emit({ type: 'buried', card }, { to: player })
          state.turn++
        },
      },
    },
  })
  const match = createMatch(game, { seed: 'the true seed' })
  for (let step = 0; step < 2; step++) match.step(match.legalActions()[0])

  test('has no true seed, and no past but what its seat saw', () => {
    const copy = match.clone({ seed: 7, player: 0 })
    expect([copy.seed, copy.undo(), copy.steps]).toEqual([7, false, 2])
    expect(copy.history({ player: 0 })).toEqual(match.history({ player: 0 }))
    expect(copy.history({ player: 1 })).toEqual(match.history())
    expect(copy.save()).not.toMatch(new RegExp(`true seed|${match.history({ player: 1 })[1].action}"`))
  })

  test('plays on, undoes to its start, and survives a save', () => {
    const copy = match.clone({ seed: 7, player: 0 })
    const start = copy.hash()
    copy.step(copy.legalActions()[0])
    const loaded = loadMatch(game, copy.save())
    expect([loaded.hash(), loaded.history({ player: 0 })]).toEqual([copy.hash(), copy.history({ player: 0 })])
    expect([loaded.undo(), loaded.undo(), loaded.hash()]).toEqual([true, false, start])
  })

  test('for a spectator keeps no hand', () => {
    expect(match.clone({ player: undefined }).view({ player: 0 }).seats[0].hand).not.toEqual(
      match.view({ player: 0 }).seats[0].hand,
    )
  })

  test("is the same for a session's bot whatever the match's seed", async () => {
    const seeds = []
    for (const seed of [1, 2])
      await createSession(game, {
        seed,
        bots: [({ match: copy }) => (seeds.push(copy.seed), null)],
      }).botsDone()
    expect(seeds).toEqual([0, 0])
  })
})

describe('where a redeal would be wrong', () => {
  const guess = { guess: { args: { n: range(0, 3) }, play: ({ end }) => end('ended') } }
  const cases = [
    [
      'a plain bag that is drawn from only later',
      {
        state: { loot: secret(bag([1, 2])) },
        setup: ({ state }) => state.loot.add(1, 999),
        moves: { open: { play: ({ state, chance, end }) => (chance.draw(state.loot), end('ended')) } },
      },
      /state\.loot is used as a deck.*loot: secret\(bag\(cards\)\)/,
    ],
    [
      'one spy among five',
      {
        players: 5,
        state: { seats: perPlayer({ role: secret(oneOf(['agent', 'spy'])) }) },
        setup: ({ state, chance }) => void (state.seats[chance.int(5)].role = 'spy'),
      },
      /state\.seats\[…\]\.role hang together/,
    ],
    [
      'two numbers that are never the same',
      {
        state: { seats: perPlayer({ card: secret(int({ min: 0, max: 9 })) }) },
        setup({ state: { seats }, chance }) {
          seats[0].card = chance.int(10)
          seats[1].card = (seats[0].card + 1 + chance.int(9)) % 10
        },
      },
      /card hang together/,
    ],
    [
      'a draw that the view leaves out',
      {
        state: { shown: int(), answer: int() },
        setup: ({ state, chance }) =>
          void Object.assign(state, { shown: chance.int(1e6), answer: chance.int(4) }),
        view: ({ state }) => state.shown,
      },
      /state\.answer holds the result of a draw in setup.*answer: secret/,
    ],
    [
      'a secret move that the view leaves out',
      {
        state: { bid: int() },
        view: () => 0,
        moves: {
          bid: { secret: true, args: { n: range(1, 9) }, play: ({ state }, { n }) => void (state.bid = n) },
        },
      },
      /state\.bid holds the result of the secret choice "bid"/,
    ],
  ]

  test.each(cases)(
    'it is refused, with the line to write, and the game still plays and fuzzes: %s',
    async (_, rules, message) => {
      const game = gameOf(Object.assign({ moves: guess }, rules))
      expect(() => createMatch(game).clone({ player: 0 })).toThrow(message)
      expect(() => simulate(game, { runs: 1, policy: 'mcts:5' })).toThrow(message)
      expect(simulate(game, { runs: 5, maxSteps: 5 }).runs).toBe(5)
      expect(await fuzz(game, { runs: 3, maxSteps: 5 })).toMatchObject({
        ok: true,
        warnings: [expect.stringMatching(message)],
      })
    },
  )

  test('solve refuses a draw that the view leaves out, and takes one that an event shows', () => {
    const hidden = (emits) => ({
      players: 1,
      state: { answer: int() },
      view: () => 0,
      moves: {
        ...WAIT,
        roll: {
          play: ({ state, chance, emit, end }) =>
            state.answer
              ? end('won')
              : ((state.answer = 1 + chance.int(4)),
                emits && emit({ type: 'rolled', face: state.answer }),
                undefined),
        },
      },
    })
    expect(() => solve(gameOf(hidden(false)))).toThrow('state.answer holds the result')
    expect(solve(gameOf(hidden(true))).value).toBe(1)
  })
})
