import { readFileSync } from 'node:fs'
import { createMatch, parseConfig, type ActionOf } from '@orrery/core'
import { emojiZork } from '@orrery/core/games'
import { expect, test } from 'vitest'

const config = parseConfig(emojiZork, readFileSync(new URL('sunken-ship.json', import.meta.url)))

const legs: ActionOf<typeof emojiZork>[][] = [
  ['take:trident', 'go:north', 'take:coconut', 'take:coconut'],
  ['go:east', 'attack', 'attack', 'take:lantern', 'take:old key'],
  ['go:south', 'attack', 'take:coin', 'use:old key'],
  ['go:east', 'attack', 'attack', 'use:coconut', 'go:north', 'take:compass', 'take:lifebuoy'],
  ['go:south', 'go:south', 'take:shell', 'go:west', 'take:coin', 'take:coin', 'take:coconut'],
  ['go:west', 'go:east', 'go:east', 'use:shell', 'go:east'],
  ['attack', 'use:coconut', 'attack', 'attack', 'attack', 'take:ring'],
]

test('the sunken ship can be won with every point in it', () => {
  const match = createMatch(emojiZork, { config })
  for (const action of legs.flat()) match.step(action)
  const everyPoint = 5 + 15 + 30 + 60 + 3 * 20 + 150
  expect(match.status).toBe('won')
  expect(match.view()).toMatchObject({ score: everyPoint, maxScore: everyPoint, health: 1.5 })
})

test('nothing of the default dungeon is left in it', () => {
  expect(() => createMatch(emojiZork, { config }).step('take:sword')).toThrow(/unknown-action/)
  expect(Object.keys(config.rooms)).not.toContain('house')
})
