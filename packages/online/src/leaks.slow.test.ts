import { createChance, createMatch, playEntry } from '@orrery/core'
import { expect, test, vi } from 'vitest'
import { createRoom } from './client/index.js'
import { bareSocket, example, startServer } from './testing/harness.js'

/** The seeds that the server is to draw next. */
const planted = vi.hoisted(() => [])
vi.mock('./secrets.js', async (original) => {
  const secrets = await original()
  return { ...secrets, newSecret: () => planted.shift() ?? secrets.newSecret() }
})

const PAIRS = 12
const MOST_STEPS = 40
const TRIES = 30
const MOST_MISSES = 30

const sightOf = (match, player) =>
  JSON.stringify([
    [match.toAct, match.status, match.payoffs],
    ['view', 'entities', 'legalActions', 'question', 'history'].map((member) => match[member]({ player })),
  ])
const truthOf = (match) =>
  JSON.stringify(Array.from({ length: match.players }, (_, player) => sightOf(match, player)))

/** Two matches with other seeds, and other choices of its rivals, for as long as they look the same to one viewer. */
function twins(game, config, viewer, chance) {
  const newSeed = () => `seed ${chance.int(1e9)}`
  const find = (make, like) => {
    for (let tries = 0; tries < TRIES; tries++) {
      const made = make()
      if (sightOf(made.match, viewer) === sightOf(like.match, viewer)) return made
    }
    return undefined
  }
  const begin = () => ({ match: createMatch(game, { config, seed: newSeed() }), steps: [] })
  const goOn = ({ match: before, steps }, player) => {
    const [match, seed, action] = [before.clone(), newSeed(), chance.pick(before.legalActions({ player }))]
    playEntry(match, ['reseed', seed])
    match.step(action, { player })
    return { match, steps: [...steps, { player, action, seed }] }
  }
  let [one, other] = []
  while (!other) other = find(begin, (one = begin()))
  let differs = truthOf(one.match) !== truthOf(other.match)
  for (
    let misses = 0;
    misses < MOST_MISSES && one.match.status === 'playing' && one.steps.length < MOST_STEPS;
  ) {
    const player = chance.pick(one.match.toAct)
    const next = goOn(one, player)
    const twin = find(() => goOn(other, player), next)
    if (twin) [one, other] = [next, twin]
    else misses++
    differs ||= truthOf(one.match) !== truthOf(other.match)
  }
  return { pair: [one, other], differs }
}

/** Every byte that the viewer's sockets are sent: one that is there throughout, and one that comes at the end. */
async function bytesFor(viewer, { address }, config, { match, steps }) {
  planted.push(match.seed)
  const { link } = await createRoom(address, { config })
  const detailsOf = (seat) => (seat === undefined ? {} : { token: String(seat).repeat(32), name: '' })
  const enter = async (seat) => {
    const bare = await bareSocket(link)
    await bare.join(detailsOf(seat))
    return bare
  }
  const spectator = await enter(undefined)
  const seats = []
  while (seats.length < match.players) seats.push(await enter(seats.length))
  const watcher = seats[viewer] ?? spectator
  for (const [count, { player, action, seed }] of steps.entries()) {
    planted.push(seed)
    const answer = await seats[player].ask({
      type: 'step',
      id: `${count}`,
      at: match.players + count,
      action,
    })
    expect(answer.type).toBe('step')
  }
  const late = await enter(viewer)
  // Asked for too early, out of turn or by a spectator, each is refused in the same words.
  if (match.status === 'playing') await watcher.ask({ type: 'save', id: 'save' })
  await watcher.ask({ type: 'step', id: 'wrong', at: match.players + steps.length, action: 'no such move' })
  planted.length = 0
  const bytes = [[...watcher.heard], [...late.heard]]
  for (const { socket } of [spectator, late, ...seats]) socket.terminate()
  return bytes
}

test.each([
  ['love-note', { players: 3 }],
  ['blind-auction', { players: 3, cards: 4 }],
  ['leduc-poker', {}],
  ['market-town', {}],
])('%s: two matches that a seat cannot tell apart send it the same bytes', async (name, config) => {
  const { default: game } = await import(example(name))
  const server = await startServer(example(name))
  const { players } = createMatch(game, { config })
  const chance = createChance(name)
  let [differing, steps] = [0, 0]
  for (let count = 0; count < PAIRS; count++) {
    const viewer = count % (players + 1) === players ? undefined : count % (players + 1)
    const { pair, differs } = twins(game, config, viewer, chance)
    const bytes = await bytesFor(viewer, server, config, pair[0])
    expect(await bytesFor(viewer, server, config, pair[1])).toEqual(bytes)
    differing += Number(differs)
    steps += pair[0].steps.length
  }
  await server.close()
  expect(differing).toBeGreaterThan(PAIRS / 2)
  expect(steps).toBeGreaterThan(2 * PAIRS)
})
