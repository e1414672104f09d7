import { readFileSync } from 'node:fs'
import { parseXml } from '@rgrove/parse-xml'
import { expect, test } from 'vitest'
import { built, folderWith, orrery } from '../testing/orrery.js'
import { coinModule, tinyMoon } from '../testing/samples.js'

async function pageOf(line, config = tinyMoon) {
  const at = folderWith({ 'tiny.json': config })
  await orrery([...line.split(' '), '--config', at('tiny.json'), '--html', at('page.html')])
  return readFileSync(at('page.html'), 'utf8')
}

test.each([
  ['solve new-moon', ['Win chance by policy', '66.7%', 'Where runs ended']],
  ['simulate new-moon --runs 50', ['Where runs ended', 'Final score', 'Length of a run']],
  [
    'sweep new-moon --vary maxHealth=1..3 --target 0.6',
    ['33.3%', '66.7%', 'target 60%', 'nearest to the target: 2'],
  ],
  ['sweep new-moon --vary maxHealth=1,2 --runs 20', ['95% interval']],
  ['sweep new-moon --vary maxHealth=2', ['66.7%']],
  ['sweep new-moon --vary levels.0.milestone=8,9', ['0%']],
  ['sweep new-moon --vary maxHealth=1,2 --vary levels.0.bag.bomb1=2,3', ['33.3%', '25.0%', '66.7%', '50.0%']],
  ['sweep new-moon --vary maxHealth=2 --vary levels.0.milestone=5', ['66.7%']],
])('the page of %s draws its result and stands alone', async (line, labels) => {
  const page = await pageOf(line)
  for (const label of labels) expect(page).toContain(`>${label}</text>`)
  expect(page.replace(/base64,[^"]*/g, '')).not.toMatch(
    /NaN|Infinity|undefined|<script|src=|url\(|href="(?!data:)/,
  )
})

test("a bar's length is its share", async () => {
  const page = await pageOf('simulate new-moon --runs 400 --policy cautious')
  const bars = [...page.matchAll(/<rect[^>]* width="([\d.]+)"[^>]*><title>([\d.]+)%</g)]
  const [[, lost, lostShare], [, won, wonShare]] = bars
  expect(won / lost).toBeCloseTo(wonShare / lostShare, 2)
  expect(Number(wonShare)).toBeGreaterThan(Number(lostShare))
})

test('a chart can be saved as the very picture that the page shows', async () => {
  const page = await pageOf('sweep new-moon --vary maxHealth=1..3')
  const saved = Buffer.from(/base64,([^"]+)/.exec(page)[1], 'base64').toString()
  expect(saved).toBe(/<svg.*<\/svg>/.exec(page)[0])
})

test('a name stays text in a chart, and its picture stays XML', async () => {
  const stage = "stage: () => '<b>&\\u00a0\\u0007\"',\n  invariants:"
  const at = folderWith({ 'coin.mjs': coinModule().replace('invariants:', stage) })
  await built('orrery simulate coin.mjs --runs 9 --html page.html', at())
  const page = readFileSync(at('page.html'), 'utf8')
  const picture = parseXml(Buffer.from(/base64,([^"]+)/.exec(page)[1], 'base64').toString())
  expect(picture.text).toContain('<b>&\u00a0\\u0007"')
  expect(page).not.toContain('<b>')
})
