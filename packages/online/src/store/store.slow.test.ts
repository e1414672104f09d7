import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readSave } from '@orrery/core'
import Database from 'libsql'
import { expect, test } from 'vitest'
import { joinRoom } from '../client/index.js'
import { serve, storedSaves } from '../index.js'
import { DUEL, example, fullRoom, newFolder, sit, startServer, until } from '../testing/harness.js'

function counter({ move = 'add', by = 1, more = '', state = '' } = {}) {
  const file = join(newFolder(), 'counter.ts')
  writeFileSync(
    file,
    `import { defineGame, int } from '@orrery/core'
export default defineGame({
  id: 'counter', version: 1, state: { total: int(), ${state} },
  moves: { ${move}: { play({ state }) { state.total += ${by} } } }, ${more}
})`,
  )
  return file
}

/** A stored match of two steps, and a way to come back to it under other rules. */
async function storedMatch() {
  const first = await startServer(counter())
  const { link, seats } = await fullRoom(first)
  while (seats[0].steps < 2) await seats[0].step('add')
  seats[0].close()
  let server = first
  async function returnTo(game) {
    await server.close()
    server = await startServer(game, { store: first.store, port: first.port })
    return sit(link, { token: seats[0].token })
  }
  return { returnTo, store: first.store, logged: () => server.logged.join() }
}

async function savesIn(store, gameId) {
  const saves = []
  for await (const { save } of storedSaves(store, gameId)) saves.push(save)
  return saves
}

test('a seat outlasts its server in the middle of a sealed question, and a step sent meanwhile waits', async () => {
  const first = await startServer(example('blind-auction'))
  const [ann, bo] = (await fullRoom(first)).seats
  await ann.step('bid:3')
  await until(bo, () => bo.steps === 1)
  await first.close()
  await until(bo, () => !bo.connected)
  expect(bo.history()[0].action).toBe('bid')
  const sent = bo.step('bid:5')
  await startServer(example('blind-auction'), { store: first.store, port: first.port })
  await sent
  expect(bo.history().map(({ action }) => action)).toEqual(['bid:3', 'bid:5'])
})

// Never record it again: it stands for the stores that users have.
test('a store of the first schema opens, in the middle of a sealed question', async () => {
  const store = join(newFolder(), 'matches.sqlite')
  copyFileSync(new URL('../testing/golden/schema-1.sqlite', import.meta.url), store)
  const { address } = await startServer(example('blind-auction'), { store })
  const bo = await sit(`${address}#room=sdiFNjHjjN4CCjPawyQj3Q`, { token: 'b'.repeat(32) })
  expect(bo.room.seats.map(({ name }) => name)).toEqual(['Ann', 'Bo'])
  await bo.step('bid:1')
  expect(bo.history().map(({ action }) => action)).toEqual(['bid:1', 'bid:2', 'bid:3', 'bid:1'])
  expect(await savesIn(store, 'blind-auction')).toHaveLength(1)
})

test('a match whose rules have changed is refused with its cause, and kept', async () => {
  const { returnTo, logged } = await storedMatch()
  await expect(returnTo(counter({ by: 2 }))).rejects.toMatchObject({ reason: 'rules-changed' })
  expect(logged()).toContain('other values of state.total')
  await expect(returnTo(counter({ more: 'version: 2' }))).rejects.toMatchObject({ reason: 'no-migration' })
  await expect(returnTo(DUEL)).rejects.toMatchObject({ reason: 'wrong-game' })
  expect((await returnTo(counter({ state: 'unused: int()' }))).view()).toEqual({ total: 2, unused: 0 })
})

test('a match of an older version is migrated, goes on, and is studied once', async () => {
  const { returnTo, store } = await storedMatch()
  const renamed = counter({
    move: 'plus',
    more: `version: 2, migrations: { 1: ({ log }) => ({ log: log.map((each) => each[0] === 'run' ? each.with(1, 'plus') : each) }) }`,
  })
  const seat = await returnTo(renamed)
  await seat.step('plus')
  seat.close()
  await expect(returnTo(counter())).rejects.toMatchObject({ reason: 'newer-version' })
  expect((await returnTo(renamed)).history().map(({ action }) => action)).toEqual(['plus', 'plus', 'plus'])
  const saves = await savesIn(store, 'counter')
  expect(saves.map((save) => readSave(save))).toMatchObject([{ game: { version: 2 }, result: { steps: 3 } }])
})

test('nobody hears of a step that could not be stored', async () => {
  const server = await startServer(DUEL)
  const { link, seats } = await fullRoom(server)
  const db = new Database(server.store)
  db.exec(
    `create trigger full before insert on orrery_entries begin select raise(abort, 'the disk is full'); end`,
  )
  await expect(seats[0].step('draw')).rejects.toMatchObject({ reason: 'unavailable' })
  expect([seats[0].steps, seats[1].steps, server.logged[0]]).toEqual([
    0,
    0,
    expect.stringContaining('disk is full'),
  ])
  db.exec('drop trigger full')
  db.close()
  await seats[0].step('draw')
  expect((await sit(link)).steps).toBe(1)
})

test('a bot that fails gives way to random play, and the room is told', async () => {
  const server = await startServer(counter({ more: `policies: { broken: () => 'no such move' }` }))
  const { seats } = await fullRoom(server, { bots: { 0: 'broken' } })
  await until(seats[0], () => seats[0].steps > 0)
  expect([seats[0].room.seats[0].bot, server.logged[0]]).toEqual([
    'random',
    expect.stringContaining('no such move'),
  ])
})

test('a file that is no store, or is one of a newer release, is refused and left as it is', async () => {
  const text = join(newFolder(), 'notes.txt')
  writeFileSync(text, 'My notes on the game, which are no database.')
  await expect(serve({ game: DUEL, store: text })).rejects.toThrow(
    /Cannot open .*notes.txt: .*not a database/,
  )
  expect(readFileSync(text, 'utf8')).toBe('My notes on the game, which are no database.')

  const { store, close, address } = await startServer(DUEL)
  await close()
  new Database(store).exec(`insert into orrery_schema values ('999-later', '')`)
  await expect(serve({ game: DUEL, store })).rejects.toThrow('a newer release wrote it')
  await expect(joinRoom(`${address}#room=any`)).rejects.toMatchObject({ reason: 'unreachable' })
})
