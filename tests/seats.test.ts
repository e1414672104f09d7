import {
  bag,
  createChance,
  createMatch,
  createSeat,
  createSession,
  deck,
  defineGame,
  int,
  list,
  perPlayer,
  range,
  seatState,
  secret,
} from '@orrery/core'
import { expect, test, vi } from 'vitest'
import blindAuction from '../examples/games/blind-auction.ts'
import kuhnPoker from '../examples/games/kuhn-poker.ts'
import ohHell from '../examples/games/oh-hell.ts'
import { allGames } from './testing/all-games.ts'

const unlinked = { send: async () => {} }
const told = (seat) => ({
  facts: [seat.player, seat.players, seat.toAct, seat.status, seat.payoffs, seat.steps],
  known: [seat.view(), seat.entities(), seat.legalActions(), seat.question(), seat.history()],
})

test.each(allGames.filter((game) => !game.ticksPerSecond && !game.id.includes('faulty')))(
  'at $id, a local seat and one that is sent its states know just what the match tells that player',
  (game) => {
    const session = createSession(game, { seed: 3 })
    const { match } = session
    const chance = createChance(1)
    const players = [...range(0, match.players - 1), ...(match.players > 1 ? [undefined] : [])]
    const far = players.map((player) => createSeat(seatState(match, player), unlinked))
    while (match.status === 'playing' && match.steps < 25) {
      const player = chance.pick(match.toAct)
      session.step(chance.pick(match.legalActions({ player })), { player })
      for (const [at, player] of players.entries()) {
        far[at].update(seatState(match, player, { since: far[at].seat.steps }))
        const [near, asked] = [session.seat(player), { player }]
        expect(told(near).known).toEqual(
          ['view', 'entities', 'legalActions', 'question', 'history'].map((name) => match[name](asked)),
        )
        expect(told(far[at].seat)).toEqual(told(near))
        expect([far[at].seat.story(), far[at].seat.choices()]).toEqual([near.story(), near.choices()])
      }
    }
  },
)

test("a seat's state is the same whichever card its rival holds", () => {
  const states = [1, 2].map((rival) => {
    const match = createMatch(kuhnPoker, { seed: rival, draws: [0, rival] })
    match.step('act:pass')
    return {
      hand: match.view({ player: 1 }).seats[1].hand,
      sent: [0, undefined].map((player) => seatState(match, player)),
    }
  })
  expect(states[0].hand).not.toEqual(states[1].hand)
  expect(states[0].sent).toEqual(states[1].sent)
})

test('a sealed answer is told to a rival only when the last is in', async () => {
  const session = createSession(blindAuction)
  const [first, second] = [session.seat(0), session.seat(1)]
  await first.step('bid:3')
  expect(second.story()[0]).toMatchObject({ action: 'bid', parts: undefined })
  await second.step('bid:5')
  expect(second.story()[0]).toMatchObject({ action: 'bid:3', parts: [{ value: 3 }] })
})

test('the story tells a finished trick, and follows an undo', async () => {
  const session = createSession(ohHell, { seed: 1 })
  const watcher = session.seat(undefined)
  while (watcher.steps < 6) session.step(session.match.legalActions()[0])
  const cards = watcher
    .history()
    .slice(3)
    .map(({ action }) => action.slice('play:'.length))
  expect(watcher.story(5)[0].cards).toEqual([
    { from: { field: 'hand', seat: 2 }, to: { field: 'trick' }, names: [cards[2]] },
    { from: { field: 'trick' }, to: { field: 'played' }, names: cards },
  ])
  while (watcher.steps > 2) session.undo()
  session.step('bid:4')
  expect(watcher.history().map(({ action }) => action)).toEqual(['bid:0', 'bid:0', 'bid:4'])
})

test('a pile that is shown twice in a step is told as it was each time, and never as the sum', () => {
  const cards = deck({ ace: 1, two: 2 })
  const game = defineGame({
    id: 'twice',
    version: 1,
    state: { stock: secret(list(cards, { full: true }), { seenBy: 'nobody' }), open: bag(cards) },
    moves: {
      look: {
        play({ state: { stock, open } }) {
          stock.show({ to: 0 })
          stock.show()
          stock.give('two', open)
          stock.show()
          for (const at of [1, 0, 0]) stock.show({ at })
        },
      },
    },
  })
  const session = createSession(game)
  session.step('look')
  expect(
    session
      .seat(0)
      .story()[0]
      .shown.map(({ names }) => names),
  ).toEqual([['ace', 'two', 'two'], ['ace', 'two'], ['two', 'ace'], ['ace']])
})

test('the story names a card only to those who saw it move, or were shown it', () => {
  const cards = deck(['ace', 'king', 'queen'])
  const game = defineGame({
    id: 'peek',
    version: 1,
    players: 3,
    state: { stock: secret(list(cards, { full: true })), seats: perPlayer({ hand: secret(bag(cards)) }) },
    setup: ({ state, chance }) => chance.shuffle(state.stock),
    toAct: () => 0,
    moves: {
      draw: {
        play({ state: { stock, seats }, chance }) {
          chance.deal(stock, seats[0].hand)
          seats[0].hand.show({ to: 1 })
          stock.moveTo(seats[2].hand)
        },
      },
    },
  })
  const session = createSession(game)
  session.step('draw')
  const [drawn, , rest] = session.match.world.state.seats.map(({ hand }) => [...hand])
  const told = (player) =>
    session
      .seat(player)
      .story()
      .flatMap(({ cards, shown }) => [...cards, ...shown].map(({ names }) => names))
  expect([0, 1, 2, undefined].map(told)).toEqual([
    [drawn, [null, null]],
    [[null], [null, null], drawn],
    [[null], rest],
    [[null], [null, null]],
  ])
})

test('a preview is given only for a move with no chance and no secret in it', () => {
  const cards = deck([1, 2, 3])
  const game = defineGame({
    id: 'gains',
    version: 1,
    state: {
      gold: int(),
      trap: secret(int({ max: 3 }), { seenBy: 'nobody' }),
      stock: secret(list(cards, { full: true }), { seenBy: 'nobody' }),
      hand: bag(cards),
    },
    setup: ({ state, chance }) => chance.shuffle(state.stock),
    moves: {
      work: { play: ({ state }) => (state.gold += 2) },
      roll: { play: ({ state, chance }) => (state.gold += chance.int(6)) },
      dig: { play: ({ state }) => (state.gold += state.trap) },
      peek: { play: ({ state }) => (state.gold += state.stock.at(0)) },
      draw: { play: ({ state, chance }) => (state.gold += chance.deal(state.stock, state.hand)[0]) },
      dump: { play: ({ state }) => (state.stock.moveTo(state.hand), (state.gold += state.hand.count(1))) },
    },
    display: {
      previews: Object.fromEntries('work roll dig peek draw dump'.split(' ').map((move) => [move, 'gold'])),
    },
  })
  const shown = createSession(game)
    .seat(0)
    .choices()
    .filter(({ gain }) => gain !== undefined)
  expect(shown).toMatchObject([{ action: 'work', gain: 2 }])
})

test('a refused step rejects with its reason, and a closed seat hears and plays nothing', async () => {
  const session = createSession(kuhnPoker)
  const [seat, heard] = [session.seat(1), vi.fn()]
  seat.subscribe(heard)
  await expect(seat.step('act:bet')).rejects.toMatchObject({ reason: 'not-your-turn' })
  await expect(session.seat(undefined).step('act:bet')).rejects.toMatchObject({ reason: 'not-your-turn' })
  session.step('act:pass')
  seat.close()
  await expect(seat.step('act:bet')).rejects.toMatchObject({ reason: 'seat-closed' })
  session.step('act:bet')
  expect(heard).toHaveBeenCalledTimes(1)
  expect(() => session.seat(2)).toThrow('there is no seat 2')
})

test('a move with a million ways is sent as its arguments', () => {
  const args = { x: range(0, 999), y: range(0, 999) }
  const match = createMatch(defineGame({ id: 'wide', version: 1, moves: { aim: { args, play() {} } } }))
  const state = seatState(match, 0)
  expect(JSON.stringify(state).length).toBeLessThan(10_000)
  expect(createSeat(state, unlinked).seat.choices(['aim', 7])).toEqual(match.choices(['aim', 7]))
})

test('a state that skips steps is refused', () => {
  const match = createMatch(kuhnPoker)
  const { update } = createSeat(seatState(match, 0), unlinked)
  for (const action of ['act:pass', 'act:bet']) match.step(action)
  expect(() => update(seatState(match, 0, { since: 1 }))).toThrow(
    'goes on from step 1, but the seat is at step 0',
  )
})

test.each([
  [{ abuot: 'x' }, 'display has no "abuot". Did you mean "about"?'],
  [{ fields: { gold: 'fan' } }, 'display.fields.gold must be one of hidden,'],
  [{ fields: { glod: 'hidden' } }, 'has "glod", which its state has not. Did you mean "gold"?'],
  [{ taps: { wait: 'glod' } }, 'display.taps has "glod", which its state has not'],
  [{ options: ['players'] }, 'display.options has "players", which its config has not'],
  [{ previews: { wiat: 'gold' } }, 'which is none of its moves. Did you mean "wait"?'],
  [{ rules: 'Win.' }, 'display.rules must be a list'],
])('the display %j is refused with its cause', (display, cause) => {
  const rules = { id: 'shown', version: 1, state: { gold: int() }, moves: { wait: { play() {} } }, display }
  expect(() => createSession(defineGame(rules)).seat(0).look).toThrow(cause)
})
