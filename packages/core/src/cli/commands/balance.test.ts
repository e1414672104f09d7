import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { built, expectRefusal, folderWith, orrery } from '../testing/orrery.js'

const DECK = readFileSync(
  fileURLToPath(new URL('../../../../../examples/games/deck-builder.ts', import.meta.url)),
  'utf8',
)

test('a report leads with its findings, keeps names as text, and is the same from threads', async () => {
  const cards = 'Name;Cost;Coins;Attack;Start\ncopper;1;1;;5\ndagger;1;;1;3\n<b>=crown;99;;;\nsword;3;;4;\n'
  const at = folderWith({ 'deck.ts': DECK, 'cards.csv': cards })
  const line =
    'orrery balance deck.ts --table cards=cards.csv --runs 100 --policy greedy --ladder greedy --moves buy --json'
  const one = await built(`${line} --html page.html`, at())
  expect(JSON.parse(one.stdout).findings).toContainEqual(
    expect.objectContaining({ headline: 'buy:<b>=crown is out of reach' }),
  )
  expect(await built(`${line} --workers 2`, at())).toEqual(one)
  const page = readFileSync(at('page.html'), 'utf8')
  expect(page.split('<svg')[0]).toMatch(/policy greedy.*buy:&#60;b&#62;=crown is out of reach/s)
  expect(page).not.toMatch(/<b>|NaN|undefined/)
})

test('its table for a spreadsheet has a row for each move, seat and bot', async () => {
  const { stdout } = await orrery(
    'balance new-moon --runs 20 --policy cautious --ladder cautious --csv'.split(' '),
  )
  const kinds = stdout
    .trim()
    .split('\n')
    .map((row) => row.split(',')[0])
  expect([...new Set(kinds)]).toEqual(['table', 'move', 'seat', 'skill', 'forced'])
})

test('a misspelt move is refused', async () => {
  const outcome = await orrery('balance new-moon --runs 5 --policy random --moves pul'.split(' '))
  expectRefusal(outcome, /Invalid --moves: .*Did you mean "pull"\?/)
})
