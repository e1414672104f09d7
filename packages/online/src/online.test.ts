import { createSession, loadMatch, playEntry, readSave } from '@orrery/core'
import { describe, expect, test } from 'vitest'
import blindAuction from '../../../examples/games/blind-auction.js'
import { createRoom, joinRoom } from './client/index.js'
import { storedSaves } from './index.js'
import {
  bareSocket,
  DUEL,
  example,
  fullRoom,
  sit,
  startServer,
  TRAINED_LOVE_NOTE,
  until,
} from './testing/harness.js'

const [duel, auction] = await Promise.all([startServer(DUEL), startServer(example('blind-auction'))])
const refusal = (reason) => expect.objectContaining({ name: 'OnlineError', reason })
const TOKEN = 'a'.repeat(32)

describe('seats', () => {
  test('the link gives the first free seat, and then only a place to watch', async () => {
    const { link } = await createRoom(duel.address)
    const [ann, bo, cy] = [
      await sit(link, { name: ' Ann ' }),
      await sit(link),
      await sit(link, { name: 'Ann' }),
    ]
    expect([ann.player, bo.player, cy.player, cy.token]).toEqual([0, 1, undefined, undefined])
    await until(ann, () => ann.room.spectators === 1)
    expect(ann.room.seats).toMatchObject([
      { name: 'Ann', connected: true },
      { name: 'Player 2', connected: true },
    ])
    await expect(cy.step('draw')).rejects.toEqual(refusal('spectator'))
    bo.close()
    await until(ann, () => !ann.room.seats[1].connected)
    expect((await sit(link)).player).toBeUndefined()
    expect((await sit(link, { token: bo.token })).player).toBe(1)
  })

  test('a wrong link or token is refused', async () => {
    const [{ link }, other] = [await createRoom(duel.address), await fullRoom(duel)]
    await expect(joinRoom(`${link}x`)).rejects.toEqual(refusal('no-room'))
    await expect(joinRoom(duel.address)).rejects.toEqual(refusal('bad-link'))
    for (const token of ['guess', TOKEN, other.seats[0].token])
      await expect(joinRoom(link, { token })).rejects.toEqual(refusal('bad-token'))
  })

  test('nobody acts until the seats are taken, and until then a seat may be given up', async () => {
    const { link } = await createRoom(duel.address)
    const ann = await sit(link)
    expect([ann.room.started, ann.toAct, ann.legalActions()]).toEqual([false, [], []])
    await expect(ann.step('draw')).rejects.toEqual(refusal('not-started'))
    await ann.leave()
    expect((await sit(link)).player).toBe(0)
    await expect(joinRoom(link, { token: ann.token })).rejects.toEqual(refusal('bad-token'))
  })

  test('a remote seat shows what a local one does at every step, sealed answers too', async () => {
    const { link, seats } = await fullRoom(auction, { config: { players: 3, cards: 3 } })
    const all = [...seats, await sit(link)]
    const sightOf = (seat) =>
      JSON.stringify([
        seat.toAct,
        seat.payoffs,
        seat.view(),
        seat.legalActions(),
        seat.question(),
        seat.history(),
      ])
    const seen = []
    while (seats[0].status === 'playing') {
      const seat = seats[seats[0].toAct.at(-1)]
      await seat.step(seat.legalActions().at(-Math.min(seat.player, 1)))
      await Promise.all(all.map((other) => until(other, () => other.steps === seat.steps)))
      seen.push(all.map(sightOf))
    }
    const save = await seats[0].save()
    const match = loadMatch(blindAuction, save, { atStart: true })
    const session = createSession(blindAuction, { match })
    const replayed = []
    for (const entry of readSave(save).log)
      playEntry(match, entry, () => replayed.push(all.map(({ player }) => sightOf(session.seat(player)))))
    expect(seen).toHaveLength(9)
    expect(seen).toEqual(replayed)
  })
})

describe('steps', () => {
  test('a step that is refused says why, and changes nothing', async () => {
    const [ann, bo] = (await fullRoom(duel)).seats
    await expect(bo.step('draw')).rejects.toEqual(refusal('not-your-turn'))
    await expect(ann.step('fly')).rejects.toEqual(refusal('unknown-action'))
    await expect(ann.step('x'.repeat(20_000))).rejects.toEqual(refusal('too-large'))
    await ann.step('draw')
    expect(ann.history()).toEqual([{ action: 'draw', player: 0, events: [] }])
  })

  test('a double tap plays once, though the seat is to act again', async () => {
    const [ann] = (await fullRoom(duel, { config: { players: 1 } })).seats
    const [first, second] = await Promise.allSettled([ann.step('draw'), ann.step('draw')])
    expect([first.status, second.reason, ann.steps]).toEqual(['fulfilled', refusal('stale'), 1])
  })

  test('a step that is sent again is acknowledged again, and played once', async () => {
    const { link } = await createRoom(duel.address, { config: { players: 1 } })
    const [before, after] = [await bareSocket(link), await bareSocket(link)]
    const { at } = await before.join({ token: TOKEN, name: 'Ann' })
    const step = { type: 'step', id: 'one', at, action: 'draw' }
    await before.ask(step)
    await after.join({ token: TOKEN, name: 'Ann' })
    expect(await after.ask(step)).toEqual({ type: 'done', id: 'one' })
    expect((await sit(link, { token: TOKEN })).steps).toBe(1)
  })

  test('answers that several seats give at once are all taken', async () => {
    const { seats } = await fullRoom(auction, { config: { players: 5, cards: 4 } })
    for (let round = 1; round <= 4; round++) {
      await Promise.all(seats.map((seat) => seat.step(seat.legalActions()[0])))
      await Promise.all(seats.map((seat) => until(seat, () => seat.steps === 5 * round)))
    }
    expect(seats[0].status).toBe('ended')
  })

  test('the save waits for the end, and has a fresh seed for each step', async () => {
    const { link, seats } = await fullRoom(duel, { config: { players: 1, turns: 2 } })
    await seats[0].step('draw')
    await expect(seats[0].save()).rejects.toEqual(refusal('not-over'))
    await seats[0].step('draw')
    const { seed, log } = readSave(await seats[0].save())
    const seeds = [seed, ...log.filter(([tag]) => tag === 'reseed').map(([, each]) => each)]
    expect([...new Set(seeds)]).toEqual(Array(3).fill(expect.stringMatching(/^[\w-]{22}$/)))
    await expect((await sit(link)).save()).rejects.toEqual(refusal('spectator'))
  })

  test('a rematch begins when every person has asked, and the store keeps both matches', async () => {
    const { seats } = await fullRoom(duel, { config: { players: 3, turns: 1 }, bots: { 2: 'steady' } })
    const [ann, bo] = seats
    await expect(ann.rematch()).rejects.toEqual(refusal('not-over'))
    await ann.step('draw')
    await ann.rematch()
    await until(bo, () => bo.room.seats[0].wantsRematch)
    expect(bo.status).toBe('ended')
    await bo.rematch()
    await until(ann, () => ann.status === 'playing')
    expect([ann.steps, ann.history(), ann.room.seats[0].wantsRematch]).toEqual([0, [], false])
    await ann.step('draw')
    const seeds = new Set()
    for await (const { save } of storedSaves(duel.store, 'duel'))
      if (readSave(save).config.turns === 1) seeds.add(readSave(save).seed)
    expect(seeds.size).toBe(2)
  })
})

describe('bots', () => {
  test('a search plays its seat, and the save says which steps were its own', async () => {
    const [ann] = (await fullRoom(auction, { config: { cards: 2 }, bots: { 1: 'mcts:20' } })).seats
    for (const steps of [1, 3]) {
      await until(ann, () => ann.steps === steps)
      await ann.step(ann.legalActions()[0])
    }
    expect(readSave(await ann.save()).note).toEqual({ botSteps: [0, 2] })
  })

  test('a bot stands in for someone who is away, until they return', async () => {
    const { link, seats } = await fullRoom(duel)
    const [ann, bo] = seats
    await expect(ann.seatBot(1)).rejects.toEqual(refusal('seat-taken'))
    bo.close()
    await until(ann, () => !ann.room.seats[1].connected)
    await ann.seatBot(1, 'bot:easy')
    await ann.step('draw')
    await until(ann, () => ann.steps === 2)
    const back = await sit(link, { token: bo.token })
    expect(back.room.seats[1]).toEqual({ name: 'Player 2', connected: true, wantsRematch: false })
    await ann.leave()
    await until(back, () => back.steps === 3)
    expect(back.room.seats[0].bot).toBe('steady')
  })

  test('when the clock runs out a bot moves for you, and the seat stays yours', async () => {
    const [ann] = (await fullRoom(duel, { config: { players: 1, turns: 1 }, clockSeconds: 1 })).seats
    await until(ann, () => ann.steps === 1)
    expect([ann.room.seats[0].bot, ann.secondsLeft]).toEqual([undefined, undefined])
  })
})

test('a level costs what it takes under the config of the room, which the trained bot may not fit', async () => {
  const { address } = await startServer(TRAINED_LOVE_NOTE)
  const withHard = (players) => createRoom(address, { config: { players }, bots: { 1: 'hard' } })
  await expect(withHard(3)).resolves.toHaveProperty('link')
  await expect(withHard(2)).rejects.toMatchObject({
    reason: 'too-costly',
    message: expect.stringMatching(/1000 playouts a move, not 10000/),
  })
})

test.each([
  ['bad-config', /Did you mean "turns"/, { config: { turn: 1 } }],
  ['too-costly', /30 seats/, { config: { players: 31 } }],
  ['too-costly', /What one seat sees/, { config: { padding: 2_000_000 } }],
  ['too-costly', /1000 playouts/, { bots: { 1: 'mcts:1001' } }],
  ['too-costly', /solve/, { bots: { 1: 'optimal' } }],
  ['bad-bot', /no policy "clever"/, { bots: { 1: 'clever' } }],
  ['bad-options', /no seat 2/, { bots: { 2: 'random' } }],
  ['bad-options', /seed/, { seed: 1 }],
  ['bad-options', /clockSeconds/, { clockSeconds: 0 }],
  ['too-large', /16384 bytes/, { config: { text: 'x'.repeat(20_000) } }],
])('a room is refused as %s: %s', async (reason, message, options) => {
  await expect(createRoom(duel.address, options)).rejects.toMatchObject({
    reason,
    message: expect.stringMatching(message),
  })
})
