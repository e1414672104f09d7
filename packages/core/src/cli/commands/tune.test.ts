import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { built, expectRefusal, folderWith, orrery } from '../testing/orrery.js'

// With h hearts and b bombs, the point comes out in time h times in b + 1.
const CONFIG = '{\n  // Hearts.\n  "maxHealth": 1, /* few */\n}\n'
const LEVELS = '\uFEFFLevels;;;\r\nMilestone;bag.bomb1;bag.point5;Notes\r\n5;"9";1;=keep me\r\n'

function setUp() {
  const at = folderWith({ 'c.json': CONFIG, 'l.csv': LEVELS })
  const words = (line) => `tune new-moon --config @c.json --table levels=@l.csv ${line}`.split(' ')
  return {
    at,
    read: (name) => readFileSync(at(name), 'utf8'),
    tune: (line) => orrery(words(line).map((word) => word.replace(/@(.*)/, (_, name) => at(name)))),
  }
}

test('it writes the config with its comments, and the table with only its own cell changed', async () => {
  const { tune, read } = setUp()
  const axes = '--vary maxHealth=1..2 --vary levels.0.bag.bomb1=2..9'
  const { code, stdout } = await tune(`${axes} --target 66.7% --out @c.json --out-table levels=@new.csv`)
  expect([code, stdout]).toEqual([0, expect.stringMatching(/maxHealth +1 +2\n +levels.0.bag.bomb1 +9 +2/)])
  expect(read('c.json')).toBe(CONFIG.replace('1,', '2,'))
  expect([read('new.csv'), read('l.csv')]).toEqual([LEVELS.replace('"9"', '"2"'), LEVELS])
})

test('a target that is missed exits with 1, and replaces no input', async () => {
  const { tune, read } = setUp()
  const { code, stderr } = await tune('--vary maxHealth=1..3 --target winRate=0.9 --out @c.json')
  expect([code, stderr, read('c.json')]).toEqual([1, expect.stringContaining('as it was'), CONFIG])
  await tune('--vary maxHealth=1..3 --target winRate=0.9 --out @near.json')
  expect(read('near.json')).toBe(CONFIG.replace('1,', '3,'))
})

test('threads find the same config', async () => {
  const { at } = setUp()
  const line =
    'orrery tune new-moon --config c.json --table levels=l.csv --vary maxHealth=1..9 --target 0.5 --runs 300 --policy cautious --json'
  const one = await built(line, at())
  expect(JSON.parse(one.stdout).config.maxHealth).toBe(5)
  expect(await built(`${line} --workers 2`, at())).toEqual(one)
})

test('it takes a line-up, and a target for one of its policies', async () => {
  const { code, stdout } = await setUp().tune(
    '--vary maxHealth=1..9 --policies cautious --rotate --target policy.cautious=50% --runs 300',
  )
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/policy.cautious is [45]\d.\d%[^]*maxHealth +1 +5/),
  ])
})

test.each([
  ['--vary levels.0.milestone=1..5 --target 0.5 --out @new.json', 'Add --out-table levels=<file>'],
  ['--vary maxHealth=1..5 --target 0.5 --out-table levels=@l.csv', 'Add --out <file>'],
  ['--vary maxHealth=1..5 --target 0.5 --out-table cards=@new.csv', 'needs a --table'],
  ['--vary maxHealth=1..5 --target 0.5 --out @l.csv', 'uses that file for something else'],
  ['--vary maxHealth=1..5 --target stpes=9', /Invalid --target: .*Did you mean "steps"/],
  ['--vary maxHealth=1..5 --target steps=', 'must be a number'],
])('%s is refused before the search', async (line, message) => {
  expectRefusal(await setUp().tune(line), message)
})
