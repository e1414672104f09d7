import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createMatch, loadMatch, readSave } from '../../../../index.js'
import { junkyard } from './testing/junkyard.js'

const saveOf = (seed) => readFileSync(new URL(`golden/junkyard-${seed}.json`, import.meta.url), 'utf8')

/** Each save's note has this digest of what the first release did when it played on. */
function playOn(match) {
  const digest = createHash('sha1')
  for (let tick = 0; tick < 600; tick++) digest.update(JSON.stringify([match.step('throw'), match.view()]))
  return digest.digest('hex')
}

test.each([1, 2, 3])(
  'save %i of a user’s game replays and plays on bit for bit, also when saved again',
  (seed) => {
    const { note } = readSave(saveOf(seed))
    const match = loadMatch(junkyard, saveOf(seed))
    expect(match.view()).toEqual(note.view)
    expect(playOn(loadMatch(junkyard, match.save()))).toBe(note.playedOn)
  },
)

test('a new match of the same game has the corrected physics', () => {
  const match = createMatch(junkyard, { seed: 1 })
  for (let tick = 0; tick < 600; tick++) match.step(tick % 100 < 60 ? 'throw' : 'wait')
  expect(match.view()).not.toEqual(readSave(saveOf(1)).note.view)
})
