import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { built, expectRefusal, folderWith, linkCore, start } from '../testing/orrery.js'
import { CARDS_CSV, cardsModule, coinModule } from '../testing/samples.js'

const shard = (at, game, part) =>
  built(`orrery simulate ${game} --runs 4 --shard ${part}/2 --out ${part}.json`, at())

describe.each([true, false])('with the core in the project: %s', (hasCore) => {
  // No run comes to the number, so only the sources can show that it changed.
  test.each([
    ['coin.mjs', "import './a.mjs'", 'deep/b.mjs', 'export const rare = 1'],
    ['coin.js', "import './a.mjs'", 'deep/b.mjs', 'export const rare = 1'],
    ['coin.ts', "import './rare'", 'rare.ts', 'export const rare: number = 1'],
    ['coin.mjs', "import './rare.cjs'", 'rare.cjs', 'exports.rare = 1'],
    ['coin.mjs', "import './a.cjs'", 'deep/b.mjs', 'export const rare = 1'],
    ['coin.mjs', "import './rare.json' with { type: 'json' }", 'rare.json', '[1]'],
    ['coin.mjs', "import './rare.csv?raw'", 'rare.csv', 'rare\n1'],
    ['coin.ts', "import 'bots'", 'node_modules/bots/index.js', 'exports.rare = 1'],
    ['coin.mjs', "import { readFileSync } from 'node:fs'\nreadFileSync('weights')", 'weights', '1'],
  ])('shards of %s with `%s` do not merge once %s has changed', async (game, top, file, content) => {
    const files = {
      'package.json': { type: 'module' },
      'a.mjs': "import './deep/b.mjs'",
      'a.cjs': "require('./a.mjs')",
      [file]: content,
    }
    const at = folderWith({ ...files, [game]: coinModule({ top }) })
    if (hasCore) linkCore(at())
    await shard(at, game, 1)
    writeFileSync(at(file), content.replace('1', '2'))
    await shard(at, game, 2)
    expectRefusal(
      await built('orrery merge 1.json 2.json', at()),
      /2\.json comes from other rules than 1\.json/,
    )
  })
})

test('shards of the same sources merge, wherever and however the project is installed', async () => {
  const files = { 'cards.csv': CARDS_CSV, 'extra.mjs': '' }
  const text = `import './extra.mjs'\n${cardsModule}`
  const [one, other] = ['cards.ts', 'copy.ts'].map((game) => folderWith({ ...files, [game]: text }))
  linkCore(one())
  await Promise.all([shard(one, 'cards.ts', 1), shard(other, 'copy.ts --workers 2', 2)])
  renameSync(other('2.json'), one('2.json'))
  expect(await built('orrery merge 1.json 2.json --json', one())).toEqual(
    await built('orrery simulate cards.ts --runs 4 --json', one()),
  )
})

test('compiled code is kept in the cache of the user, and not in the temporary folder', async () => {
  const at = folderWith({ 'src/coin.ts': coinModule(), 'tmp/keep': '' })
  const env = { TMPDIR: at('tmp'), TEMP: at('tmp') }
  expect(await once(start(['config', 'src/coin.ts'], { cwd: at(), env }), 'exit')).toEqual([0, null])
  expect([readdirSync(at('tmp')), existsSync(at('node_modules/.cache'))]).toEqual([['keep'], false])
})

describe("a game's own table", () => {
  test.each(['game.ts', 'game.js', 'game.mjs'])('reaches %s, and an edit counts at once', async (name) => {
    const at = folderWith({
      'package.json': { type: 'module' },
      [`src/${name}`]: cardsModule,
      'src/cards.csv': CARDS_CSV,
    })
    const best = async () =>
      JSON.parse((await built(`orrery solve src/${name} --maximize score --json`, at())).stdout).value
    expect(await best()).toBe(2)
    writeFileSync(at('src/cards.csv'), `${CARDS_CSV}gold,3,Three coins\n`)
    expect(await best()).toBe(3)
  })

  test('is tuned in place with no --table', async () => {
    const at = folderWith({ 'game.ts': cardsModule, 'cards.csv': CARDS_CSV })
    const tune = 'orrery tune game.ts --vary cards.silver.gold=1..9 --maximize score --target score=7'
    expectRefusal(await built(`${tune} --out cards.csv --force`, at()), 'uses that file')
    expect((await built(`${tune} --out-table cards=cards.csv`, at())).code).toBe(0)
    expect(readFileSync(at('cards.csv'), 'utf8')).toBe(CARDS_CSV.replace(',2,', ',7,'))
  })

  test.each([
    [{ 'cards.csv': CARDS_CSV.replace(',2,', ',two,') }, /row 3, column B \("Gold"\).*game\.ts:11/],
    [{}, /Cannot find module '.\/cards\.csv'/],
  ])('with the files %j is refused with the place', async (files, message) => {
    expectRefusal(
      await built('orrery config game.ts', folderWith({ 'game.ts': cardsModule, ...files })()),
      message,
    )
  })
})
