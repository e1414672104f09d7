import { expect, test } from 'vitest'
import { emojiZorkConfig } from '../../arbitraries/emoji-zork-config.js'
import { defineGame, Health, Item, Score } from '../../index.js'
import { fuzz } from '../../lab/index.js'
import { emojiZork } from './index.js'
import { lurk } from './systems.js'
import { Locked, Player } from './world.js'

test.each([
  ['the default dungeon', undefined, 40],
  ['random dungeons', emojiZorkConfig(), 150],
])('the invariants hold in %s, where every event happens', async (_, config, runs) => {
  const { failure, events } = await fuzz(emojiZork, { config, runs, maxSteps: 80 })
  expect(failure).toBeUndefined()
  expect(Object.keys(events).filter((type) => events[type] === 0)).toEqual([])
})

function unlockAll(world): void {
  for (const door of world.query(Locked)) world.remove(door, Locked)
}

/** The game's systems, and then a fault whenever the player takes something. */
const afterTaking = (fault: (world) => unknown) => [
  ...emojiZork.systems,
  (world) => {
    if (world.action.startsWith('take:')) fault(world)
  },
]

test.each([
  [
    'every item is in exactly one place, or spent',
    afterTaking((world) => world.despawn(world.query(Item).at(-2))),
  ],
  [
    'health stays within 0 and the maximum',
    afterTaking((world) => (world.columns(Health).current[world.only(Player)] = 6)),
  ],
  [
    'the score is the sum of what was defeated and taken',
    afterTaking((world) => world.columns(Score).points[world.only(Player)]++),
  ],
  ['only its key unlocks a door', afterTaking((world) => world.action === 'take:map' && unlockAll(world))],
  ['no door opens before the player has been beside it', afterTaking(unlockAll)],
  ['nobody is alive in the dark without light', emojiZork.systems.filter((system) => system !== lurk)],
])('a planted fault breaks "%s"', async (invariant, systems) => {
  const { failure } = await fuzz(defineGame({ ...emojiZork, systems }), { runs: 40, maxSteps: 80 })
  expect(failure?.invariant).toBe(invariant)
})
