import { expect, test } from 'vitest'
import { createChance } from '../../index.js'
import { emojiZork } from './index.js'
import { attacks, clearedDungeon, clearedTemple, played, type Action } from './testing/routes.js'

const classicToTheDoor: Action[] = [
  ...clearedTemple,
  ...(['go:east', 'take:diamond', 'go:west', 'go:south', 'take:shield', 'go:south'] as const),
  ...attacks(2),
  ...(['take:map', 'use:potion'] as const),
]
const secretWing: Action[] = [
  'go:east',
  'go:east',
  ...attacks(2),
  'take:egg',
  'take:potion',
  'use:potion',
  'go:west',
  'go:west',
]
const finale: Action[] = ['use:key', 'go:south', ...attacks(3), 'take:crown']

function outcome(actions: Action[]) {
  const match = played(actions)
  return { status: match.status, score: match.score, health: match.view().health }
}

test('the classic route scores 260 with 1 heart', () => {
  expect(outcome([...classicToTheDoor, ...finale])).toEqual({ status: 'won', score: 260, health: 1 })
})

test('the perfect run scores 335 with 2 hearts', () => {
  expect(outcome([...classicToTheDoor, ...secretWing, ...finale])).toEqual({
    status: 'won',
    score: 335,
    health: 2,
  })
})

test('19 actions can win', () => {
  const line: Action[] = [
    ...(['take:sword', 'go:east', 'take:flashlight', 'go:north', 'attack', 'attack', 'take:key'] as const),
    ...(['take:potion', 'use:potion', 'go:south', 'go:south', 'take:shield', 'go:south'] as const),
    ...finale,
  ]
  expect(line).toHaveLength(19)
  expect(outcome(line)).toEqual({ status: 'won', score: 175, health: 0.5 })
})

test('the dragon, met with 1 heart, is lost without the potion and won with it', () => {
  const met: Action[] = [...clearedDungeon, 'use:key', 'go:south']
  expect(outcome([...met, 'attack'])).toMatchObject({ status: 'lost', health: 0 })
  expect(outcome([...met, 'use:potion', ...attacks(3), 'take:crown'])).toMatchObject({
    status: 'won',
    health: 1,
  })
})

test('the explorer finds every point', () => {
  const match = played([])
  const chance = createChance(0)
  while (match.status === 'playing' && match.steps < 100) {
    const context = { view: match.view(), config: match.config, legalActions: match.legalActions(), chance }
    match.step(emojiZork.policies!.explorer(context))
  }
  expect([match.status, match.score]).toEqual(['won', 335])
})
