import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { get } from 'node:http'
import { describe, expect, test } from 'vitest'
import { createRoom, joinRoom } from './client/index.js'
import { serve } from './index.js'
import { bareSocket, DUEL, fullRoom, sit, startServer, until } from './testing/harness.js'

const server = await startServer(DUEL, { origins: ['https://play.example.com'] })
const refusal = (reason) => expect.objectContaining({ reason })
const roomsOpenAt = async ({ address }) => (await (await fetch(`${address}health`)).json()).rooms

describe('a rule that fails', () => {
  test.each([
    ['throw', /The next card is the ace\. \(.*duel\.mjs:\d+\)/],
    ['exit', /ended its thread/],
  ])('to %s stops its room alone, and only the log says how', async (action, logged) => {
    const [faulty, other] = [await fullRoom(server), await fullRoom(server)]
    await other.seats[0].step('draw')
    const error = await faulty.seats[0].step(action).catch((thrown) => thrown)
    expect(error).toEqual(refusal('rule-failed'))
    expect(error.message).not.toMatch(/\bace\b/)
    expect(server.logged.at(-1)).toMatch(logged)
    await expect.poll(() => faulty.seats[1].ended).toEqual(refusal('rule-failed'))
    await expect(joinRoom(faulty.link, { token: faulty.seats[0].token })).rejects.toEqual(
      refusal('rule-failed'),
    )
    await other.seats[1].step('draw')
    expect(other.seats[1].steps).toBe(2)
  })

  test('other rooms play on while one rule is still running', async () => {
    const patient = await startServer(DUEL, { patienceSeconds: 1000 })
    const [stuck, other] = [
      await fullRoom(patient),
      await fullRoom(patient, { config: { players: 1, turns: 50 } }),
    ]
    let isAnswered = false
    stuck.seats[0].step('hang').catch(() => (isAnswered = true))
    while (other.seats[0].status === 'playing') await other.seats[0].step('draw')
    expect([other.seats[0].steps, isAnswered]).toEqual([50, false])
    await patient.close()
  })

  test('one that never returns is given up, and its match goes on after a restart', async () => {
    const hasty = await startServer(DUEL, { patienceSeconds: 3 })
    const { link, seats } = await fullRoom(hasty)
    await expect(seats[0].step('hang')).rejects.toEqual(refusal('too-slow'))
    await hasty.close()
    await startServer(DUEL, { store: hasty.store, port: hasty.port })
    await (await sit(link, { token: seats[0].token })).step('draw')
  })

  test("a bot's step that throws stops its room too", async () => {
    const [ann] = (await fullRoom(server, { bots: { 1: 'reckless' } })).seats
    await ann.step('draw')
    await expect.poll(() => ann.ended).toEqual(refusal('rule-failed'))
  })

  test('a config that never sets up is refused', async () => {
    await expect(createRoom(server.address, { config: { setup: 'endless' } })).rejects.toEqual(
      refusal('too-costly'),
    )
    expect((await fullRoom(server, { config: { turns: 2 } })).seats).toHaveLength(2)
  })

  test('a real-time game is refused by name', async () => {
    await expect(serve({ game: 'crystal-climb', store: server.store })).rejects.toThrow(
      'crystal-climb runs in real time',
    )
  })
})

describe('who may come in', () => {
  test('it listens on this machine only', async () => {
    const plain = await startServer(DUEL)
    expect([new URL(plain.address).hostname, plain.sharedAddress]).toEqual(['127.0.0.1', undefined])
    await plain.close()
  })

  test.each([
    [{ origin: 'https://other.example.com' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ host: 'other.example.com', origin: 'http://other.example.com' }, 403],
    [{ host: 'play.example.com', origin: 'https://play.example.com' }, 200],
    [{ origin: server.address.slice(0, -1) }, 200],
  ])('the headers %j get %i, for a page and for a socket', async (headers, status) => {
    const [response] = await once(get(`${server.address}game`, { headers }), 'response')
    expect(response.resume().statusCode).toBe(status)
    const outcome = await bareSocket(server.address, { headers }).then(() => '200', String)
    expect(outcome).toContain(String(status))
  })

  test('the store holds no link or token, and only its owner can read it', async () => {
    const { link, seats } = await fullRoom(server)
    const bytes = ['', '-wal'].map((suffix) => readFileSync(server.store + suffix, 'latin1')).join()
    expect(bytes).toContain('Player 2')
    for (const secret of [link.split('=')[1], seats[0].token]) expect(bytes).not.toContain(secret)
    if (process.platform !== 'win32') expect(statSync(server.store).mode & 0o077).toBe(0)
  })
})

describe('limits', () => {
  const joined = async (at = server) => {
    const bare = await bareSocket((await createRoom(at.address)).link)
    await bare.join()
    return bare
  }

  test.each([
    ['bad-message', ({ socket }) => socket.send('{')],
    ['bad-message', ({ socket }) => socket.send(Buffer.from('{}'))],
    ['bad-message', ({ send }) => send({ type: 'join', room: 'another' })],
    ['bad-message', ({ send }) => send({ type: 'step', id: '1', at: 0, action: 'draw', player: 1 })],
    ['too-fast', ({ send }) => Array.from({ length: 2000 }, () => send({ type: 'ping', id: '1' }))],
  ])('a socket is closed for a %s', async (reason, misbehave) => {
    const bare = await joined()
    misbehave(bare)
    expect(await bare.closed).toBe(1008)
    expect(JSON.parse(bare.heard.at(-1))).toMatchObject({ type: 'refused', reason })
  })

  test('requests past the rate are refused one by one, and the seat plays on', async () => {
    const [ann] = (await fullRoom(server)).seats
    const outcomes = await Promise.allSettled(Array.from({ length: 150 }, () => ann.step('fly')))
    expect(new Set(outcomes.map(({ reason }) => reason.reason))).toEqual(
      new Set(['unknown-action', 'too-fast']),
    )
    await expect.poll(() => ann.step('draw').then(() => ann.steps)).toBe(1)
  })

  test('a message that is too long, and a flood of pings, close their sockets', async () => {
    const [long, pinging] = [await joined(), await joined()]
    long.socket.send('x'.repeat(16_385))
    for (let count = 0; count < 2000; count++) pinging.socket.ping()
    expect([await long.closed, await pinging.closed]).toEqual([1009, 1006])
  })

  test('a socket that does not read is dropped, and its room plays on', async () => {
    const { link, seats } = await fullRoom(server, { config: { players: 1, turns: 5000, padding: 200_000 } })
    const [ann] = seats
    const slow = await bareSocket(link)
    await slow.join()
    slow.socket.pause()
    await until(ann, () => ann.room.spectators === 1)
    while (ann.room.spectators > 0) await ann.step('draw')
    // The system's own buffers take some megabytes first.
    expect(ann.steps).toBeLessThan(300)
  })

  test('rooms, spectators, connections and steps each have their limit', async () => {
    const limits = {
      roomsPerDay: 2,
      openRooms: 1,
      spectators: 1,
      connections: 5,
      connectionsPerSeat: 1,
      stepsInMatch: 1,
    }
    const small = await startServer(DUEL, { limits })
    const [{ link, seats }, second] = [await fullRoom(small), await createRoom(small.address)]
    await expect(createRoom(small.address)).rejects.toThrow('2 rooms in a day')
    await expect(joinRoom(second.link)).rejects.toThrow('limit of 1 rooms')
    await sit(link)
    await expect.poll(() => joinRoom(link).catch(({ reason }) => reason)).toBe('room-full')
    await seats[0].step('draw')
    await expect(seats[1].step('draw')).rejects.toEqual(refusal('too-long'))
    await expect
      .poll(() => sit(link, { token: seats[0].token }).then(() => seats[0].ended))
      .toEqual(refusal('replaced'))
    for (let count = 0; count < 5; count++) await bareSocket(link)
    await expect(joinRoom(link)).rejects.toThrow('limit of 5 connections')
    await small.close()
  })

  test('behind a proxy, each address has limits of its own', async () => {
    const limits = { roomsPerAddressPerMinute: 1, connectionsPerAddress: 1 }
    const small = await startServer(DUEL, { limits })
    const from = (name) => ({ headers: { 'x-forwarded-for': `claimed, ${name}` } })
    const create = async (name) =>
      (await fetch(`${small.address}rooms`, { method: 'POST', body: '{}', ...from(name) })).status
    expect([await create('ann'), await create('ann'), await create('bo')]).toEqual([201, 429, 201])
    await bareSocket(small.address, from('ann'))
    expect(await (await bareSocket(small.address, from('ann'))).next(Boolean)).toEqual(refusal('server-full'))
    await small.close()
  })

  test('a socket that never joins is dropped, and an idle room leaves memory and comes back', async () => {
    const brisk = await startServer(DUEL, { limits: { idleSeconds: 0, greetingSeconds: 3 } })
    const silent = await bareSocket(brisk.address)
    const [left, kept] = [await fullRoom(brisk), await fullRoom(brisk)]
    for (const { seats } of [left, kept]) await seats[0].step('draw')
    for (const seat of left.seats) seat.close()
    await expect.poll(() => roomsOpenAt(brisk)).toBe(1)
    for (const seat of [await sit(left.link, { token: left.seats[1].token }), kept.seats[1]]) {
      await seat.step('draw')
      expect(seat.history()).toHaveLength(2)
    }
    expect(await silent.closed).toBe(1006)
  })
})
