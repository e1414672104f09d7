import {
  createMatch,
  createSession,
  defineGame,
  int,
  loadMatch,
  perPlayer,
  range,
  readSave,
  secret,
} from '@orrery/core'
import { crystalClimb, newMoon } from '@orrery/core/games'
import { expect, test } from 'vitest'

function memory(save?) {
  const store = { save, read: () => store.save, write: (text) => void (store.save = text) }
  return store
}

function heardBy(session, options?) {
  const heard = []
  session.subscribe((change) => heard.push(change), options)
  return heard
}

const lastLegal = ({ match }) => match.legalActions().at(-1)

test('listeners hear each step with its events, and nothing of a refused one', () => {
  const session = createSession(newMoon, { seed: 1 })
  const heard = heardBy(session)
  expect(() => session.step('advance')).toThrow('Cannot play')
  session.step('pull')
  const events = createMatch(newMoon, { seed: 1 }).step('pull')
  expect(heard).toEqual([{ type: 'step', action: 'pull', player: 0, events }])
})

test('when a listener plays in turn, the others still hear the changes in order', () => {
  const session = createSession(newMoon, { seed: 1 })
  session.subscribe(({ type }) => type === 'step' && session.undo())
  const heard = heardBy(session)
  session.step('pull')
  expect(heard.map(({ type }) => type)).toEqual(['step', 'jump'])
})

test('a second session on the store goes on where the first stopped, after an undo or a restart too', () => {
  const store = memory()
  const session = createSession(newMoon, { seed: 1, config: { maxHealth: 9 }, store })
  for (const change of [() => session.step('pull'), () => session.undo(), () => session.restart()]) {
    change()
    expect(createSession(newMoon, { store }).match.hash()).toBe(session.match.hash())
  }
  expect(session.match.config.maxHealth).toBe(9)
  expect(session.match.seed).not.toBe(1)
})

test('a damaged store is refused, and not written over', () => {
  const store = memory('{')
  expect(() => createSession(newMoon, { store })).toThrow('damaged')
  expect(store.save).toBe('{')
})

test('a real-time game is stored every two seconds of play, and when it is paused', () => {
  const store = memory()
  const session = createSession(crystalClimb, { store })
  for (let tick = 0; tick < 150; tick++) session.step('wait')
  expect(readSave(store.save).result.steps).toBe(120)
  session.setPaused(true)
  expect(loadMatch(crystalClimb, store.save).hash()).toBe(session.match.hash())
})

test('a bot plays its seat to the end, and cannot harm the match', async () => {
  const meddler = ({ match }) => {
    const action = lastLegal({ match })
    match.step(action)
    return action
  }
  const session = createSession(newMoon, { seed: 42, bots: [meddler] })
  expect(() => session.step('pull')).toThrow('not-your-turn')
  await session.botsDone()
  const plain = createMatch(newMoon, { seed: 42 })
  while (plain.status === 'playing') plain.step(lastLegal({ match: plain }))
  expect(session.match.hash()).toBe(plain.hash())
})

test.each([
  ['a pause', (session) => session.setPaused(true)],
  ['closing', (session) => session.close()],
  ['a restart', (session) => session.restart()],
])('an answer that comes after %s is dropped', async (_, interrupt) => {
  const answers = []
  const session = createSession(newMoon, { bots: [() => new Promise((resolve) => answers.push(resolve))] })
  await expect.poll(() => answers.length, { interval: 1 }).toBe(1)
  interrupt(session)
  answers[0]('pull')
  await new Promise(setImmediate)
  expect(session.match.steps).toBe(0)
})

test.each([
  ['throws', { bots: [() => Promise.reject(new Error('No idea.'))] }, 'No idea.'],
  ['cheats', { bots: [() => 'advance'] }, 'Cannot play "advance"'],
])('a bot that %s is a fault, and the match is as it was', async (_, options, message) => {
  const session = createSession(newMoon, options)
  const heard = heardBy(session)
  await session.botsDone()
  expect(heard).toEqual([
    { type: 'fault', error: expect.objectContaining({ message: expect.stringContaining(message) }) },
  ])
  expect(session.match.steps).toBe(0)
})

test('a match of another game, and a bot in real time, are refused', () => {
  expect(() => createSession(newMoon).show(createMatch(crystalClimb))).toThrow('of this game')
  expect(() => createSession(crystalClimb, { bots: [lastLegal] })).toThrow('turn-based')
})

/** Each round, both seats choose a number in secret, in any order. */
const sealedBids = defineGame({
  id: 'sealed-bids',
  version: 1,
  players: 2,
  state: { seats: perPlayer({ bid: secret(int({ min: 0, max: 99 })), bids: int() }) },
  toAct: ({ state }) => [0, 1].filter((seat) => state.seats[seat].bids <= state.seats[1 - seat].bids),
  moves: {
    bid: {
      secret: true,
      args: { amount: range(0, 99) },
      play({ state, player, emit }, { amount }) {
        state.seats[player].bid = amount
        state.seats[player].bids++
        emit({ type: 'sealed', amount }, { to: player })
      },
    },
  },
})

test('a seat’s listener learns neither another’s secret arguments nor its private events', () => {
  const session = createSession(sealedBids)
  const [first, second] = [0, 1].map((player) => heardBy(session, { player }))
  session.step('bid:7', { player: 1 })
  expect(first).toEqual([{ type: 'step', action: 'bid', player: 1, events: [] }])
  expect(second).toEqual([
    { type: 'step', action: 'bid:7', player: 1, events: [{ type: 'sealed', amount: 7 }] },
  ])
})

test('players have secrets once a step is told to only one of them, until it is undone', () => {
  const moves = { talk: { play() {} }, whisper: { play: ({ emit }) => emit({ type: 'psst' }, { to: 0 }) } }
  const session = createSession(defineGame({ id: 'hush', version: 1, players: 3, toAct: () => 0, moves }))
  const after = (change) => (change(), [[0, 1], [1, 2], [0]].map((players) => session.haveSecrets(players)))
  const play = (action) => () => session.step(action)
  expect(after(play('talk'))).toEqual([false, false, false])
  expect(after(() => session.undo())).toEqual([false, false, false])
  expect(after(play('whisper'))).toEqual([true, false, false])
  expect(after(play('talk'))).toEqual([true, false, false])
  expect(after(() => session.restart())).toEqual([false, false, false])
})

test('a bot cannot see what is secret from its seat', async () => {
  const answers = new Set()
  for (const action of ['bid:1', 'bid:50', 'bid:99']) {
    const peek = ({ match }) => `bid:${match.world.state.seats[0].bid}`
    const session = createSession(sealedBids)
    session.step(action)
    session.setBots([undefined, peek])
    await session.botsDone()
    answers.add(session.match.history({ player: 1 })[1].action)
  }
  expect(answers.size).toBe(1)
})

test('a person plays their own seat by default, and undo takes back their step with the bots’ steps since', async () => {
  const session = createSession(sealedBids, { bots: [() => 'bid:3'] })
  session.step('bid:5')
  await session.botsDone()
  expect(session.match.history().map(({ player }) => player)).toEqual([1, 0, 0])
  expect([session.undo(), session.match.steps]).toEqual([true, 0])
  await session.botsDone()
  expect([session.undo(), session.match.steps]).toEqual([false, 1])
})

test('undo takes back an answer of several picks whole', () => {
  const game = defineGame({
    id: 'picks',
    version: 1,
    moves: { sort: { play: ({ ask }) => void ask(0, 'keep', ['a', 'b', 'c'], { count: 2 }) } },
  })
  const session = createSession(game)
  for (const action of ['sort', 'keep:a', 'keep:b']) session.step(action)
  session.undo()
  expect([session.match.steps, session.match.question().picked]).toEqual([1, []])
})
