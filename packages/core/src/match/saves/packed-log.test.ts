import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createChance, createMatch, defineGame, int, loadMatch, range, readSave } from '../../engine.js'
import { packLog, unpackLog } from './packed-log.js'
import { checksumOf } from './save-file.js'

const turret = defineGame({
  id: 'turret',
  version: 1,
  ticksPerSecond: 60,
  state: { sum: int() },
  moves: {
    act: {
      args: { aim: range(0, 359), x: [-1, 0, 1], y: [-1, 0, 1], fire: [false, true] },
      play: ({ state }, { aim, x, y, fire }) => void (state.sum += aim + x - y + Number(fire)),
    },
  },
})

function aimedFor(ticks) {
  const [match, chance] = [createMatch(turret), createChance(1)]
  let [aim, keys] = [0, '0:0:false']
  for (let tick = 0; tick < ticks; tick++) {
    aim = (aim + 355 + chance.int(11)) % 360
    if (tick % 20 === 0) keys = [chance.int(3) - 1, chance.int(3) - 1, chance.int(2) === 1].join(':')
    match.step(`act:${aim}:${keys}`)
  }
  return match
}

test('a minute with a mouse that never rests takes under three characters a tick, and loads again', () => {
  const match = aimedFor(3600)
  expect(match.save().length).toBeLessThan(3 * 3600)
  expect(loadMatch(turret, match.save()).hash()).toBe(match.hash())
  expect(readSave(match.save()).log[0]).toEqual([
    'run',
    expect.stringMatching(/^act:\d+:/),
    expect.any(Number),
  ])
})

test('any log unpacks to itself', () => {
  const part = fc.oneof(
    fc.integer().map(String),
    fc.constantFrom('a', '', '-0', '007', '0.5', '1e21', 'null', '"x"', '3', '3'),
  )
  const action = fc.array(part, { minLength: 1, maxLength: 20 }).map((parts) => parts.join(':'))
  const run = fc.tuple(action, fc.constantFrom(1, 1, 2, 99_999), fc.constantFrom([], [0], [3]))
  const entry = fc.oneof(
    { weight: 60, arbitrary: run.map(([text, times, seat]) => ['run', text, times, ...seat]) },
    { weight: 1, arbitrary: fc.constant(['reseed', 7]) },
  )
  let packedLogs = 0
  const survives = fc.property(fc.array(entry, { minLength: 70 }), (log) => {
    const stored = JSON.parse(JSON.stringify(packLog(log)))
    packedLogs += Number(stored.length < log.length)
    expect(unpackLog(stored)).toEqual(log)
  })
  fc.assert(survives, { seed: 1, numRuns: 40 })
  expect(packedLogs).toBeGreaterThan(20)
})

test('the text is read as the manual says', () => {
  // Flags 2 and a change of +45; flags 3, three times, and a change of -1; flags 0.
  expect(unpackLog([['packed', [['aim', null]], 'C6CDDBA']])).toEqual([
    ['run', 'aim:45', 1],
    ['run', 'aim:44', 3],
    ['run', 'aim:44', 1],
  ])
})

test.each([
  [[['act', null]], 'C6', 'damaged'],
  [[['act', null]], 'A!', 'damaged'],
  [[['act', null]], 'BA', 'damaged'],
  [[], 'A', 'damaged'],
  [[[{}]], 'A', 'damaged'],
  [[['x'.repeat(101)]], 'A', 'damaged'],
  [[['act']], 'B____Z', 'too-large'],
])('the shapes %j with the text %j are refused as %s', (shapes, text, reason) => {
  const save = { ...readSave(aimedFor(1).save()), log: [['packed', shapes, text]] }
  const signed = JSON.stringify({ ...save, checksum: checksumOf(save) })
  expect(() => readSave(signed)).toThrow(
    expect.objectContaining({ reason, message: expect.stringMatching(/malformed|limit/) }),
  )
})
