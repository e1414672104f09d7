import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { built, expectRefusal, folderWith, orrery } from '../testing/orrery.js'
import { coinModule, tinyMoon } from '../testing/samples.js'

const MINE = '{ /* a week of work */ }'

function setUp() {
  const at = folderWith({ 'tiny.json': tinyMoon, 'mine.json': MINE })
  const run = (line, ...more) => {
    const [command, ...flags] = line.split(' ')
    return orrery([command, 'new-moon', '--config', at('tiny.json'), ...flags, ...more])
  }
  return { at, run, read: (name) => readFileSync(at(name), 'utf8') }
}

test.each([
  'config --out',
  'config --export-table levels --out',
  'simulate --runs 5 --out',
  'simulate --runs 5 --html',
  'solve --html',
  'balance --runs 5 --policy random --ladder random --html',
  'sweep --vary maxHealth=1,2 --target 0.3 --out',
  'tune --vary maxHealth=1,2 --target 0.333 --out',
])('%s replaces only its own unedited output, unless it is forced', async (line) => {
  const { at, run, read } = setUp()
  expectRefusal(await run(line, at('mine.json')), /mine\.json .*would be lost.*--force/)
  expect(read('mine.json')).toBe(MINE)

  expect((await run(line, at('own'))).code).toBe(0)
  const first = read('own')
  writeFileSync(at('tiny.json'), JSON.stringify(tinyMoon).replace('"milestone":5', '"milestone":4'))
  expect((await run(line, at('own'))).code).toBe(0)
  const second = read('own')
  expect(second).not.toBe(first)

  appendFileSync(at('own'), ' ')
  expectRefusal(await run(line, at('own')), 'would be lost')
  expect([(await run(line, at('own'), '--force')).code, read('own')]).toEqual([0, second])
})

test("one command does not replace another's output, nor force an input", async () => {
  const { at, run } = setUp()
  await run('simulate --runs 5 --out', at('result.json'))
  for (const line of ['config --out', 'fuzz --out', 'play --out', 'solve --html'])
    expectRefusal(await run(line, at('result.json')), 'would be lost')
  expectRefusal(await run('simulate --runs 5 --force --out', at('tiny.json')), 'uses that file')
})

test("a config that was tuned in place is still its author's", async () => {
  const { at, run } = setUp()
  const tune = 'tune --vary maxHealth=1,2 --target 0.333'
  expect((await run(tune, '--out', at('tiny.json'))).code).toBe(0)
  expectRefusal(
    await orrery(['tune', 'new-moon', ...tune.split(' ').slice(1), '--out', at('tiny.json')]),
    'would be lost',
  )
})

test('a schema that would not change may be written again, whoever brought it', async () => {
  const schema = ['config', 'new-moon', '--schema']
  const at = folderWith({ 'schema.json': (await orrery(schema)).stdout })
  expect((await orrery([...schema, '--out', at('schema.json')])).code).toBe(0)
})

test('a file that the game imports is kept, even if the command wrote it', async () => {
  const at = folderWith({ 'coin.ts': coinModule() })
  await built('orrery config coin.ts --out usual.json', at())
  writeFileSync(at('coin.ts'), coinModule({ top: "import './usual.json'" }))
  expectRefusal(await built('orrery config coin.ts --out usual.json --force', at()), 'uses that file')
})

test('a file that appears during the work is kept', async () => {
  const top = "import { writeFileSync } from 'node:fs'"
  const at = folderWith({ 'coin.mjs': coinModule({ top, onToss: "writeFileSync('late.json', 'mine')" }) })
  const { code, stdout } = await built('orrery simulate coin.mjs --runs 1 --out late.json', at())
  expect([code, stdout, readFileSync(at('late.json'), 'utf8')]).toEqual([
    2,
    expect.stringContaining('Win rate'),
    'mine',
  ])
})
