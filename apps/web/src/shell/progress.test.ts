import { createMatch, readSave } from '@orrery/core'
import { crystalClimb, newMoon } from '@orrery/core/games'
import { expect, onTestFinished, test, vi } from 'vitest'
import { trackProgress } from './progress.ts'
import { createRecords } from './records.ts'

function freshRecords() {
  const values = new Map()
  return createRecords({
    read: (key, parse) => (values.has(key) ? parse(values.get(key)) : undefined),
    write: (key, value) => values.set(key, value),
    remove: (key) => values.delete(key),
  })
}

/** Wins a game of one orb. */
function scorePoints(records, points, touched = false) {
  const match = createMatch(newMoon, {
    config: { levels: [{ milestone: 1, bag: { [`point${points}`]: 1 } }] },
  })
  const progress = trackProgress({ match, touched, records, notify() {} })
  for (const action of ['pull', 'advance']) {
    match.step(action)
    progress.stepped()
  }
  return progress
}

test('only a higher score is a new best, and a finished game is no longer stored', () => {
  const records = freshRecords()
  expect([7, 5, 7, 9].map((points) => scorePoints(records, points).isNewBest)).toEqual([
    true,
    false,
    false,
    true,
  ])
  expect(records.bestScore('new-moon')).toBe(9)
  expect(records.game('new-moon', (stored) => stored)).toBeUndefined()
})

test('a match that the Lab has touched sets no best score and earns no achievement', () => {
  const records = freshRecords()
  scorePoints(records, 5).achievements.add('honest')
  scorePoints(records, 9, true).achievements.add('helped')
  expect([records.bestScore('new-moon'), records.achievements('new-moon')]).toEqual([5, ['honest']])
})

test('a real-time game is saved every two seconds and when flushed, not at every tick', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const records = freshRecords()
  const match = createMatch(crystalClimb)
  const progress = trackProgress({ match, touched: false, records, notify() {} })
  const storedSteps = () => records.game('crystal-climb', ({ save }) => readSave(save).result.steps)
  for (let tick = 0; tick < 25; tick++) {
    vi.advanceTimersByTime(100)
    match.step(match.legalActions()[0])
    progress.stepped()
  }
  expect(storedSteps()).toBe(20)
  progress.flush()
  expect(storedSteps()).toBe(25)
})
