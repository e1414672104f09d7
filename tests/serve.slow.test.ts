import { once } from 'node:events'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { built, expectRefusal, folderWith, unixTest } from '../packages/core/src/cli/testing/orrery.js'
import { createRoom, joinRoom } from '../packages/online/dist/client/index.js'
import { example, playThroughKills, startServing, until } from './testing/online.js'
import { startPostgres } from './testing/postgres.js'

vi.setConfig({ testTimeout: 400_000 })

const GAME = example('tic-tac-toe')

async function serving(...words) {
  const server = await startServing(words)
  onTestFinished(server.kill)
  return server
}

async function sit(link, options) {
  const seat = await joinRoom(link, options)
  onTestFinished(() => seat.close())
  return seat
}

unixTest('SIGTERM stops it cleanly, it has printed no secret, and study reads what it kept', async () => {
  const path = folderWith({ 'config.json': { cards: 1 } })
  const game = example('blind-auction')
  const server = await serving(game, '--store', path('matches.sqlite'), '--config', path('config.json'))
  expect(await (await fetch(`${server.address}health`)).json()).toEqual({ ok: true, rooms: 0 })
  const { link } = await createRoom(server.address, {
    config: { players: 3 },
    bots: { 1: 'random', 2: 'mcts:5' },
  })
  const ann = await sit(link)
  await ann.step('bid:1')
  await until(ann, () => ann.status === 'ended')
  server.child.kill('SIGTERM')
  expect(await once(server.child, 'close')).toEqual([0, null])
  for (const secret of [ann.token, link.split('=')[1]])
    expect(JSON.stringify(server.printed)).not.toContain(secret)
  const { stdout } = await built(`orrery study "${game}" --json --runs 1`, path())
  expect(JSON.parse(stdout)).toMatchObject({ runs: 1, config: { players: 3, cards: 1 }, standIns: [0, 1, 1] })
})

test('what cannot be served is refused with its cause', async () => {
  const path = folderWith()
  const { port } = new URL((await serving(GAME, '--store', path('first.sqlite'))).address)
  const refusals = {
    'crystal-climb': /crystal-climb runs in real time/,
    [`new-moon --port ${port}`]: /is taken/,
    'new-moon --port 0 --store no/such/folder.sqlite': /Cannot open no.such/,
    'new-moon --port 0 --store mysql://ann:hunter2@127.0.0.1/x':
      /^error: A store is the path of a SQLite file, or like/,
    'new-moon --port 0 --origin example.com': /An origin is like/,
  }
  for (const [words, message] of Object.entries(refusals))
    expectRefusal(await built(`orrery serve ${words}`, path()), message)
})

test('no acknowledged step is lost or doubled when the server is killed, on SQLite', async () => {
  const { steps, faults } = await playThroughKills({
    store: folderWith()('matches.sqlite'),
    processes: 1,
    kills: 6,
  })
  expect(faults).toEqual([])
  expect(steps).toBeGreaterThan(200)
})

describe.skipIf(process.platform === 'win32')('with Postgres', async () => {
  let postgres
  const started = async () => (postgres ??= await startPostgres())
  afterAll(() => postgres?.close())

  test('any process serves any room, and knows who is connected at the others', async () => {
    const { address: store } = await started()
    const [one, other] = await Promise.all([serving(GAME, '--store', store), serving(GAME, '--store', store)])
    const { link } = await createRoom(one.address)
    const linkAt = ({ address }) => link.replace(one.address, address)
    const guests = await Promise.all([one, other, one, other].map((server) => sit(linkAt(server))))
    const seats = [0, 1].map((seat) => guests.find(({ player }) => player === seat))
    expect(guests.filter(({ player }) => player === undefined)).toHaveLength(2)
    for (const seat of guests)
      await until(
        seat,
        () => seat.room.spectators === 2 && seat.room.seats.every(({ connected }) => connected),
      )

    const twice = await Promise.all(
      [one, other].map((server) => sit(linkAt(server), { token: seats[0].token })),
    )
    const raced = await Promise.allSettled(twice.map((seat, at) => seat.step(`mark:${at}:0`)))
    expect(new Set(raced.map(({ reason }) => reason?.reason ?? 'played'))).toEqual(
      new Set(['played', 'stale']),
    )
    for (const seat of guests) await until(seat, () => seat.steps === 1)

    const [watcher] = [await sit(link), await sit(linkAt(other))]
    await until(watcher, () => watcher.room.spectators === 4)
    await other.kill()
    const stayed = [guests[0], guests[2], watcher].filter(({ player }) => player === undefined)
    await until(watcher, () => watcher.room.spectators === stayed.length)
  })

  test('a password is never printed, and the health check fails while the store is down', async () => {
    const store = (await started()).address.replace('orrery@', 'orrery:hunter2@')
    const server = await serving(GAME, '--store', store)
    const health = async () => (await fetch(`${server.address}health`)).status
    await postgres.crash()
    expect(await health()).toBe(503)
    const refused = await built(`orrery serve new-moon --port 0 --store ${store}?password=hunter2`)
    expectRefusal(refused, /Cannot open the Postgres store: .*ECONNREFUSED/)
    await postgres.start()
    await expect.poll(health).toBe(200)
    expect(JSON.stringify([server.printed, refused])).not.toContain('hunter2')
  })

  test('no acknowledged step is lost or doubled when two processes and the store are killed', async () => {
    const { address: store } = await started()
    const restartStore = () => postgres.crash().then(postgres.start)
    const { steps, faults } = await playThroughKills({ store, processes: 2, kills: 6, restartStore })
    expect(faults).toEqual([])
    expect(steps).toBeGreaterThan(200)
  })
})
