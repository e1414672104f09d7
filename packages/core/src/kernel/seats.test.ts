import { describe, expect, test } from 'vitest'
import { solve } from '../lab/index.js'
import {
  bag,
  bool,
  createMatch,
  deck,
  defineGame,
  event,
  int,
  loadMatch,
  perPlayer,
  range,
  secret,
} from '../engine.js'
import { matchOf } from '../testing/games.js'

const cards = deck(range(1, 9))

/** Each seat is dealt two cards, and all bid at once, in secret. The highest bid wins. */
const auction = defineGame({
  id: 'auction',
  version: 1,
  players: 3,
  state: {
    deck: secret(bag(cards, { full: true })),
    seats: perPlayer({ hand: secret(bag(cards)), bid: secret(int({ min: 0, max: 9 })), done: bool() }),
  },
  events: { bid: event(), receipt: event() },
  setup({ state, chance }) {
    for (const { hand } of state.seats) chance.deal(state.deck, hand, 2)
  },
  toAct: ({ state }) => range(0, 2).filter((seat) => !state.seats[seat].done),
  moves: ({ move }) => ({
    bid: move({
      secret: true,
      args: { card: ({ state, player }) => state.seats[player].hand.kinds() },
      play({ state, player, emit, end }, { card }) {
        Object.assign(state.seats[player], { bid: card, done: true })
        emit({ type: 'bid' })
        emit({ type: 'receipt', card }, { to: [player] })
        const bids = state.seats.map(({ bid }) => bid)
        if (state.seats.every(({ done }) => done)) end({ winner: bids.indexOf(Math.max(...bids)) })
      },
    }),
  }),
})
const bid = (match, player) => match.step(match.legalActions({ player })[0], { player })
const handOf = (match, player) => match.view({ player }).seats[player].hand

test('seats that are to act may move in any order, and a save records who did', () => {
  const match = createMatch(auction)
  bid(match, 2)
  expect(match.toAct).toEqual([0, 1])
  bid(match, 0)
  bid(match, 1)
  const lowest = range(0, 2).map((seat) => handOf(match, seat)[0])
  expect([match.status, match.toAct]).toEqual(['ended', []])
  expect(match.payoffs).toEqual(lowest.map((card) => Number(card === Math.max(...lowest))))
  expect(
    loadMatch(auction, match.save())
      .history()
      .map(({ player }) => player),
  ).toEqual([2, 0, 1])
})

test('out of turn every move has the same reason, so that it gives no card away', () => {
  const match = createMatch(auction)
  bid(match, 1)
  expect(match.legalActions({ player: 1 })).toEqual([])
  for (const card of range(1, 9)) expect(match.refusal(`bid:${card}`, { player: 1 })).toBe('not-your-turn')
})

test.each([3, -1, 0.5, '1'])('there is no seat %j', (player) => {
  const match = createMatch(auction)
  for (const ask of ['view', 'history', 'legalActions', 'clone'])
    expect(() => match[ask]({ player })).toThrow('the seats are 0 to 2')
})

test('a seat sees its own secrets and the size of the others, and a spectator only sizes', () => {
  const match = createMatch(auction)
  const faceDown = { hand: [null, null], bid: null, done: false }
  const own = { hand: [...match.world.state.seats[1].hand], bid: 0, done: false }
  expect(match.view({ player: 1 })).toEqual({ deck: [null, null, null], seats: [faceDown, own, faceDown] })
  expect(match.view().seats).toEqual([faceDown, faceDown, faceDown])
})

test("a secret move's arguments and a private event are only in their seat's history", () => {
  const match = createMatch(auction)
  const [card] = handOf(match, 0)
  const events = bid(match, 0)
  expect(events).toEqual([{ type: 'bid' }, { type: 'receipt', card }])
  expect(match.history({ player: 0 })).toEqual([{ action: `bid:${card}`, player: 0, events }])
  for (const viewer of [{ player: 1 }, undefined])
    expect(match.history(viewer)).toEqual([{ action: 'bid', player: 0, events: [{ type: 'bid' }] }])
})

describe('a redeal', () => {
  const match = createMatch(auction)
  const clones = range(1, 700).map((seed) => match.clone({ seed, player: 0 }))

  test('keeps what the seat knows, and every card', () => {
    for (const clone of clones.slice(0, 20)) {
      expect(clone.view({ player: 0 })).toEqual(match.view({ player: 0 }))
      const { deck, seats } = clone.world.state
      expect([...deck, ...seats.flatMap(({ hand }) => [...hand])].sort((a, b) => a - b)).toEqual(range(1, 9))
    }
  })

  test('gives a rival each unseen card equally often', () => {
    for (const card of range(1, 9).filter((each) => !handOf(match, 0).includes(each)))
      expect(Math.abs(clones.filter((clone) => handOf(clone, 1).includes(card)).length - 200)).toBeLessThan(
        48,
      )
  })

  test('does not depend on where the secrets truly lay', () => {
    expect(clones[1].clone({ seed: 1, player: 0 }).hash()).toBe(clones[0].hash())
  })

  test('survives a save', () => {
    expect(loadMatch(auction, clones[0].save()).hash()).toBe(clones[0].hash())
  })
})

describe('endings', () => {
  const endingWith = (ending) => {
    const match = matchOf({}, ({ end }) => end(ending), { players: 2, toAct: () => 0 })
    match.step('go')
    return match.payoffs
  }

  test.each([
    ['won', [1, 1]],
    ['lost', [0, 0]],
    ['ended', [0.5, 0.5]],
    [{ winner: 1 }, [0, 1]],
    [{ payoffs: [-2, 2] }, [-2, 2]],
  ])('%j pays %j', (ending, payoffs) => expect(endingWith(ending)).toEqual(payoffs))

  test('a lone winner has won, and a lone payoff is played for', () => {
    const lone = (ending) => matchOf({}, ({ end }) => end(ending)).game
    expect([0, []].map((winner) => solve(lone({ winner })).winChance)).toEqual([1, 0])
    expect(solve(lone({ payoffs: [3] }))).toMatchObject({ goal: 'payoff', value: 3 })
  })

  test.each([
    [{ winner: 2 }, 'no seat 2'],
    [{ payoffs: [1] }, 'one number for each of 2 seats'],
    [{ payoffs: [1, NaN] }, 'seat 1 must be a finite number'],
    ['draw', 'A match ends as'],
  ])('%j is refused', (ending, message) => expect(() => endingWith(ending)).toThrow(message))
})
