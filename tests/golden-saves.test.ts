import { readSave } from '@orrery/core'
import { createHash } from 'node:crypto'
import { getQuickJS } from 'quickjs-emscripten'
import { beforeAll, describe, expect, test } from 'vitest'
import { allGames } from './testing/all-games.ts'
import { bundleReplay, goldenSaves } from './testing/golden-saves.ts'
import { angles, replay } from './testing/replay.ts'

const faceDown = (cards) => cards.map(() => null)
const poker = (view, player) => ({
  ...view,
  deck: faceDown(view.deck),
  seats: view.seats.map(({ hand, stake }, seat) => ({ card: seat === player ? hand[0] : null, stake })),
})
const bySuit = (one, other) =>
  '♠♥♣♦'.indexOf(one[1]) - '♠♥♣♦'.indexOf(other[1]) ||
  'A23456789'.indexOf(one[0]) - 'A23456789'.indexOf(other[0])

/** These games' saves were recorded before their cards were a deck. Each gives today's view in the shape that it had. */
const BEFORE_DECKS = {
  'kuhn-poker': poker,
  'leduc-poker': poker,
  'crazy-eights': (view) => ({
    ...view,
    top: view.discard.at(-1),
    discard: view.discard.slice(0, -1).sort(bySuit),
  }),
}

let quickJs
beforeAll(async () => {
  quickJs = (await getQuickJS()).newContext()
  // The shooter imports the map reader, whose libraries make these as they load, and never use them here.
  quickJs
    .unwrapResult(quickJs.evalCode('globalThis.TextEncoder = globalThis.TextDecoder = class { decode() {} }'))
    .dispose()
  quickJs.unwrapResult(quickJs.evalCode(await bundleReplay())).dispose()
  return () => quickJs.dispose()
}, 120_000)

describe.each(goldenSaves)('$name', ({ save }) => {
  test('replays to its recorded views, which may since have gained fields', () => {
    const { game, note } = readSave(save)
    const now = JSON.parse(replay(save))
    const asRecorded = BEFORE_DECKS[game.id] ?? ((view) => view)
    expect({ ...now, view: asRecorded(now.view), views: now.views.map(asRecorded) }).toMatchObject(note)
  })

  test('replays to the same state and hash in QuickJS', { timeout: 600_000 }, () => {
    const result = quickJs.unwrapResult(quickJs.evalCode(`orrery.replay(${JSON.stringify(save)})`))
    expect(result.consume(quickJs.getString)).toBe(replay(save))
  })
})

test('the saves cover every game, reseeds, redeals, forced draws and five minutes of real time', () => {
  const saves = goldenSaves.map(({ save }) => readSave(save))
  expect(new Set(saves.map(({ game }) => game.id))).toEqual(new Set(allGames.map(({ id }) => id)))
  expect(saves.flatMap(({ log }) => log.map(([tag]) => tag))).toEqual(
    expect.arrayContaining(['run', 'reseed', 'forced']),
  )
  expect(saves.some(({ log }) => log.some((entry) => entry[0] === 'reseed' && entry.length === 3))).toBe(true)
  expect(Math.max(...saves.map(({ result }) => result.steps))).toBeGreaterThanOrEqual(5 * 60 * 60)
})

test('sin, cos and atan2 have the same bits in QuickJS, and in every release', () => {
  expect(quickJs.unwrapResult(quickJs.evalCode('orrery.angles()')).consume(quickJs.getString)).toBe(angles())
  // Users' saves rest on these bits, as the golden saves rest on the generator's.
  expect(createHash('sha1').update(angles()).digest('hex')).toBe('7ae34877fe427997619c63f30c9889e719b3cfd2')
})
