import { expect, test } from 'vitest'
import { createMatch, defineComponent, defineMessage } from '../engine.js'
import { gameOf } from '../testing/games.js'

const Unit = defineComponent('Unit', { hp: 1 })
const [Hit, Gift] = [defineMessage('Hit'), defineMessage('Gift')]
const play = (...systems) => createMatch(gameOf([Unit], ...systems)).step('go')

test('a message arrives as it was sent, whatever is done to it or to its parts afterwards', () => {
  const received = []
  const send = (world) => {
    const message = { target: world.spawn(Unit), amount: 0, path: [{ x: 0 }], seen: new Set() }
    for (const kind of [Hit, Hit, Gift]) {
      world.send(kind, message)
      message.seen.add((message.path[0].x = ++message.amount))
    }
  }
  play(send, (world) => received.push(...world.receive(Hit), ...world.receive(Gift)))
  expect(received.map(({ amount, path, seen }) => [amount, path[0].x, seen.size])).toEqual([
    [0, 0, 0],
    [1, 1, 1],
    [2, 2, 2],
  ])
})

test('a part that has not changed arrives as itself, and a message keeps its class', () => {
  const FIREBALL = { damage: [3, 4] }
  class Cast {
    target = 1
    spell = FIREBALL
  }
  let received
  play(
    (world) => world.send(Hit, new Cast()),
    (world) => void ([received] = world.receive(Hit)),
  )
  expect([received.spell === FIREBALL, received instanceof Cast]).toEqual([true, true])
})

test('an id that a waiting message holds passes to no other entity, and is free once it has been received', () => {
  const seen = []
  play(
    (world) => {
      const [chest, key] = [world.spawn(Unit), world.spawn(Unit)]
      world.send(Gift, { target: chest, items: [key] })
      world.despawn(key)
    },
    (world) => void seen.push(world.spawn(Unit)),
    (world) => void seen.push(world.exists(world.receive(Gift)[0].items[0])),
    (world) => void seen.push(world.spawn(Unit)),
  )
  expect(seen).toEqual([3, false, 2])
})
