import { ConfigError, createMatch, loadMatch, parseConfig, readSave, SaveError } from '@orrery/core'
import { crystalClimb } from '@orrery/core/games'
import { fuzz } from '@orrery/core/lab'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { checksumOf } from '../packages/core/src/match/saves/save-file.ts'
import { shippedGames } from '../scripts/shipped-games.ts'
import { damagedBytes, damagedText, damagedValue } from './testing/damage.ts'

/** For a longer hunt, set DAMAGE_RUNS and DAMAGE_SEED. */
const PARAMETERS = {
  numRuns: Number(process.env.DAMAGE_RUNS ?? 150),
  seed: Number(process.env.DAMAGE_SEED ?? 1),
}
const LONGEST_MESSAGE = 1000

/** Each input is either refused with the reader's own error, or read to something that `checkRead` accepts. */
async function fuzzReader({ inputs, read, errorClass, checkRead }) {
  const outcomes = { read: 0, refused: 0 }
  const property = fc.asyncProperty(inputs, async (input) => {
    let result
    try {
      result = read(input)
    } catch (error) {
      if (!(error instanceof errorClass)) throw error
      outcomes.refused++
      expect(error.message.length).toBeLessThan(LONGEST_MESSAGE)
      return
    }
    outcomes.read++
    await checkRead(result)
  })
  await fc.assert(property, PARAMETERS)
  return outcomes
}

async function expectPlayable(game, config) {
  expect((await fuzz(game, { config, runs: 2, maxSteps: 30, maxShrinkSteps: 0 })).failure).toBeUndefined()
}

/** With a reseed, and a forced draw if the game draws. */
function shortMatchOf(game) {
  let match = createMatch(game, { seed: 'damage' })
  for (let step = 0; step < 8 && match.status === 'playing'; step++) {
    const action = match.legalActions().at(-step % match.legalActions().length)
    if (step === 2) match = match.clone({ seed: 7 })
    try {
      match.step(action, { draws: step === 1 ? [0] : [] })
    } catch {
      match.step(action)
    }
  }
  return match
}

afterAll(() => expect({}).not.toHaveProperty('polluted'))

describe.each(shippedGames)('$id', ({ game }) => {
  const match = shortMatchOf(game)
  const save = match.save()
  const configText = JSON.stringify(match.config, null, 1)
  const load = (content) => loadMatch(game, content)

  test('a save with damaged text gets a SaveError, unless its content is unharmed', async () => {
    const { refused } = await fuzzReader({
      inputs: fc.oneof(damagedText(save), damagedBytes(save)),
      read: load,
      errorClass: SaveError,
      checkRead: (loaded) => expect(loaded.save()).toBe(save),
    })
    expect(refused).toBeGreaterThan(0)
  })

  test('a save damaged under a fitting checksum gets a SaveError, or opens as a sound match', async () => {
    const { config, ...frame } = readSave(save)
    const contents = fc.oneof(
      damagedValue(frame).map((damaged) => ({ config, ...damaged })),
      damagedValue({ config }).map((damaged) => ({ ...frame, ...damaged })),
    )
    const { read, refused } = await fuzzReader({
      inputs: contents.map((content) => JSON.stringify({ ...content, checksum: checksumOf(content) })),
      read: load,
      errorClass: SaveError,
      checkRead: (loaded) => expect(load(loaded.save()).hash()).toBe(loaded.hash()),
    })
    expect(Math.min(read, refused)).toBeGreaterThan(0)
  })

  test.each([
    ['text', fc.oneof(damagedText(configText), damagedBytes(configText))],
    ['values', damagedValue(match.config).map((config) => JSON.stringify(config))],
  ])('a config with damaged %s gets a ConfigError, or can be played', async (_, inputs) => {
    const { read, refused } = await fuzzReader({
      inputs,
      read: (content) => parseConfig(game, content),
      errorClass: ConfigError,
      checkRead: (config) => expectPlayable(game, config),
    })
    expect(Math.min(read, refused)).toBeGreaterThan(0)
  })
})

test('a damaged map gets a ConfigError, or can be played', async () => {
  const map = ['.c....g..D', '###H##.###', 'Po.H.^.1.4', '##########'].join('\n')
  const scraps = fc.oneof(
    fc.constantFrom(...'#H^PDcg+oph1234. \n\r\t'.split(''), '', '🔮', '\uD800'),
    fc.string({ maxLength: 3 }),
  )
  const oneTileChanged = fc
    .tuple(fc.nat(map.length - 1), scraps)
    .map(([at, scrap]) => map.slice(0, at) + scrap + map.slice(at + 1))
  const { read, refused } = await fuzzReader({
    inputs: fc.oneof(damagedText(map, scraps), oneTileChanged),
    read: (text) => parseConfig(crystalClimb, JSON.stringify({ maps: [text.split('\n')] })),
    errorClass: ConfigError,
    checkRead: (config) => expectPlayable(crystalClimb, config),
  })
  expect(Math.min(read, refused)).toBeGreaterThan(0)
})
