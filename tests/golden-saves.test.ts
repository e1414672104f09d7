import { readSave } from '@orrery/core'
import { getQuickJS } from 'quickjs-emscripten'
import { beforeAll, describe, expect, test } from 'vitest'
import { shippedGames } from '../scripts/shipped-games.ts'
import { bundleReplay, goldenSaves } from './testing/golden-saves.ts'
import { replay } from './testing/replay.ts'

let quickJs
beforeAll(async () => {
  quickJs = (await getQuickJS()).newContext()
  quickJs.unwrapResult(quickJs.evalCode(await bundleReplay())).dispose()
  return () => quickJs.dispose()
}, 120_000)

describe.each(goldenSaves)('$name', ({ save }) => {
  test('replays to its recorded view, which may since have gained fields', () => {
    expect(JSON.parse(replay(save)).view).toMatchObject(readSave(save).note.view)
  })

  test('replays to the same state and hash in QuickJS', { timeout: 600_000 }, () => {
    const result = quickJs.unwrapResult(quickJs.evalCode(`orrery.replay(${JSON.stringify(save)})`))
    expect(result.consume(quickJs.getString)).toBe(replay(save))
  })
})

test('the saves cover every game, reseeds, forced draws and five minutes of real time', () => {
  const saves = goldenSaves.map(({ save }) => readSave(save))
  expect(new Set(saves.map(({ game }) => game.id))).toEqual(new Set(shippedGames.map(({ id }) => id)))
  expect(saves.flatMap(({ log }) => log.map(([tag]) => tag))).toEqual(
    expect.arrayContaining(['run', 'reseed', 'forced']),
  )
  expect(Math.max(...saves.map(({ result }) => result.steps))).toBeGreaterThanOrEqual(5 * 60 * 60)
})
