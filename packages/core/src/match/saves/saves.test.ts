import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { createMatch, defineGame, loadMatch, readSave, SaveError } from '../../engine.js'
import { Bee, hive, thrownBy } from '../../testing/games.js'
import { checksumOf } from './save-file.js'

function sample() {
  const start = createMatch(hive, { seed: 'moon', draws: [5] })
  for (const action of ['hatch', 'hatch', 'cull']) start.step(action)
  const match = start.clone({ seed: 7 })
  match.step('wait', { draws: [2] })
  match.step('wait')
  return match
}

function resealed(change) {
  const content = { ...readSave(sample().save()), ...change }
  return JSON.stringify({ ...content, checksum: checksumOf(content) })
}

test('a save holds the whole config, a log of tagged entries and the result', () => {
  const match = sample()
  expect(readSave(match.save({ note: { by: '<b>x</b>' } }))).toEqual({
    format: 3,
    game: { id: 'hive', version: 1 },
    seed: 'moon',
    config: { brood: 3 },
    log: [
      ['setup', [5]],
      ['run', 'hatch', 2],
      ['run', 'cull', 1],
      ['reseed', 7],
      ['forced', 'wait', [2]],
      ['run', 'wait', 1],
    ],
    result: { status: 'playing', score: match.score, steps: 5, fields: expect.any(Object) },
    note: { by: '<b>x</b>' },
  })
})

test('a save that an editor has reformatted, reordered and re-encoded still opens', () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(sample().save())).reverse())
  const text = `\uFEFF// mine\n${JSON.stringify(reordered, null, 2)}`.replaceAll('\n', '\r\n')
  expect(loadMatch(hive, Buffer.from(text, 'utf16le')).hash()).toBe(sample().hash())
})

test('a save cut short anywhere is refused as cut short', () => {
  const text = sample().save()
  for (let length = 1; length < text.length; length++) {
    expect(() => loadMatch(hive, text.slice(0, length))).toThrow('cut short')
  }
})

test.each([
  ['damaged', 'checksum', sample().save().replace('"moon"', '"noon"')],
  ['damaged', 'not an Orrery save', '{"brood": 3}'],
  ['damaged', 'must be text or bytes', undefined],
  ['damaged', 'entry 1 of its log', resealed({ log: [['run', 'wait', -1]] })],
  ['damaged', '"seed"', resealed({ seed: 0.5 })],
  ['wrong-game', '"wasps", not "hive"', resealed({ game: { id: 'wasps', version: 1 } })],
  ['newer-version', 'format 4', resealed({ format: 4 })],
  ['newer-version', 'version 2', resealed({ game: { id: 'hive', version: 2 } })],
  ['too-large', '2,000,000', resealed({ log: [['run', 'wait', 1e15]] })],
  ['too-large', 'levels', '['.repeat(1000)],
  ['no-migration', 'Invalid brood', resealed({ config: { brood: 0 } })],
  ['rules-changed', 'no "brood"', resealed({ config: {} })],
  ['rules-changed', 'step 1 can no longer be played', resealed({ log: [['run', 'cull', 5]] })],
  ['damaged', 'differ in length', resealed({ log: [['run', 'wait', 1e6]] })],
])('a bad save is refused as %s: %s', (reason, text, save) => {
  const error = thrownBy(() => loadMatch(hive, save))
  expect(error).toBeInstanceOf(SaveError)
  expect(error).toMatchObject({ reason, message: expect.stringContaining(text) })
})

test('changed rules are found by the result, and can be overridden', () => {
  const richer = defineGame({
    ...hive,
    systems: [...hive.systems, (world) => world.columns(Bee).nectar[1]++],
  })
  expect(thrownBy(() => loadMatch(richer, sample().save())).reason).toBe('rules-changed')
  expect(loadMatch(richer, sample().save(), { ignoreChangedRules: true }).score).toBeCloseTo(
    sample().score + 5,
  )
})

describe('a game whose version moves on', () => {
  // Version 2 gives a bonus each step. Version 3 renames an action and changes a default.
  const third = defineGame({
    ...hive,
    version: 3,
    config: z.strictObject({ brood: z.int().default(9), bonus: z.int().default(10) }),
    actions: ['hatch', 'cull', 'rest'],
    systems: [...hive.systems, (world) => (world.columns(Bee).nectar[1] += world.config.bonus)],
    migrations: {
      1: ({ config }) => ({ config: { ...config, bonus: 0 } }),
      2: ({ log }) => ({ log: log.map((entry) => (entry[1] === 'wait' ? entry.with(1, 'rest') : entry)) }),
    },
  })

  test('opens an old save with the old behaviour, and saves it in the new version', () => {
    const match = loadMatch(third, sample().save())
    expect(match.view()).toEqual(sample().view())
    expect(match.config).toEqual({ brood: 3, bonus: 0 })
    expect(readSave(match.save()).game.version).toBe(3)
  })

  test('says which migration is missing', () => {
    const game = { ...third, migrations: { 1: third.migrations[1] } }
    expect(() => loadMatch(game, sample().save())).toThrow('no migration from version 2 to 3')
  })
})
