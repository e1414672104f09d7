import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../apps/web/testing/chromium.ts'
import { serve } from '../apps/web/testing/serve.ts'
import { linkZod } from '../packages/core/src/cli/testing/orrery.js'
import { CARDS_CSV, cardsModule } from '../packages/core/src/cli/testing/samples.js'
import { inRepository } from './testing/manual-site.ts'
import { emptyProject } from './testing/project.js'

const orrery = `node "${inRepository('packages/core/bin/orrery.js')}"`
const counting = ({ head = '', refuse = 'false', play = '', goal = 9 } = {}) => `${head}
import { defineGame, int } from '@orrery/core'

export default defineGame({
  id: 'counting',
  version: 1,
  state: { count: int() },
  moves: {
    add: {
      refuse: ({ state }) => ${refuse},
      play({ state, end }) {
        ${play}
        if (++state.count === ${goal}) end('won')
      },
    },
  },
  systems: [function tidyUp({ state }) { if (state.count === 7) throw new Error('Seven!') }],
})`

let browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser.close())

async function open(address) {
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  page.setDefaultTimeout(60_000)
  await page.goto(address)
  return page
}
const add = (page, clickCount) => page.getByRole('button', { name: 'add' }).click({ clickCount })
const alert = (page, hasText) => page.getByRole('alert').filter({ hasText }).first().waitFor()
const shows = (page, steps, status = 'playing') =>
  page.waitForFunction(
    (moment) => `${window.orrery?.match?.steps} ${window.orrery?.match?.status}` === moment,
    `${steps} ${status}`,
  )

test('dev replays the match on saved rules, says where it stops, and keeps the rest until play goes on', async () => {
  const project = emptyProject()
  project.write('my game.mjs', counting())
  const page = await open(await project.serve(`${orrery} dev "my game.mjs"`))
  await add(page, 4)
  await shows(page, 4)

  project.write('my game.mjs', counting({ refuse: "state.count === 2 && 'enough'" }))
  await alert(page, 'Replayed 2 of 4 steps on the new rules. Step 3, “add”, is no longer legal: enough.')
  await shows(page, 2)

  project.write('my game.mjs', counting({ goal: 5 }))
  await shows(page, 4)
  await add(page, 1)
  await shows(page, 5, 'won')
  project.write('my game.mjs', counting({ goal: 6 }))
  await shows(page, 5)
})

test('dev shows each kind of mistake with its file and line, and loses no match to it', async () => {
  const project = emptyProject()
  const head = 'interface Erased {\n  lines: 3\n}'
  project.write('game.ts', counting({ head, play: 'const = 1' }))
  project.write('rules/cost.ts', `${head}\nexport function cost() {\n  throw new Error('Too dear')\n}`)
  const page = await open(await project.serve(`${orrery} dev game.ts`))
  await alert(page, /^game.ts:14Unexpected token/)

  project.write('game.ts', counting({ head, play: 'if (state.count === 1) state.count = 0.5' }))
  await add(page, 2)
  await alert(page, /^game.ts:14Move "add" failed at step 2/)

  for (const [rules, shown] of [
    [{ head: "import { cost } from './rules/cost.ts'", play: 'cost()' }, /^rules.cost.ts:5.*Too dear/],
    [{ head, refuse: 'state.cuont.size' }, /^game.ts:12/],
    [{ head: `${head}\nundefinedName()` }, /^game.ts:4undefinedName is not defined/],
    [{ head: `${head}\nimport { itn } from '@orrery/core'\nitn()` }, /^game.ts:4.*export named 'itn'/],
    [{ head: `${head}\nimport 'not-installed'` }, /^game.ts:4The package not-installed is missing/],
  ]) {
    project.write('game.ts', counting(rules))
    await alert(page, shown)
  }
  project.write('game.ts', counting())
  await shows(page, 1)
  await expect.poll(() => page.getByRole('alert').count()).toBe(0)
})

function cardsProject() {
  const project = emptyProject()
  linkZod(project.folder)
  project.write('game.ts', cardsModule)
  project.write('cards.csv', CARDS_CSV)
  project.write('more/cards.csv', CARDS_CSV.replace(',2,', ',20,'))
  project.write('more/config.json', '{ "bonus": 100, /* mine */ }')
  return project
}
const FLAGS = '--table cards=more/cards.csv --config more/config.json'
const scores = (page, score) => page.waitForFunction((score) => window.orrery?.match?.score === score, score)
const takeSilver = (page) => page.getByRole('button', { name: 'silver' }).click()

test.each([
  ['', 'cards.csv', 0, /^game.ts:11Table, row 3, column B/],
  [FLAGS, 'more/cards.csv', 100, /^more.cards.csv.*row 3, column B/],
])('dev %s plays the match again when %s is saved', async (flags, file, bonus, mistake) => {
  const project = cardsProject()
  const page = await open(await project.serve(`${orrery} dev game.ts ${flags}`))
  await takeSilver(page)
  await shows(page, 1, 'won')
  project.write(file, CARDS_CSV.replace(',2,', ',many,'))
  await alert(page, mistake)
  // A spreadsheet saves by putting a new file in the old one's place.
  project.write('draft', CARDS_CSV.replace(',2,', ',7,'))
  renameSync(join(project.folder, 'draft'), join(project.folder, file))
  await scores(page, bonus + 7)
})

test.each([
  ['', 2, 0],
  [`${FLAGS} --lab`, 120, 1],
])('build %s puts the table in the site, and the Lab only if asked', async (flags, score, labs) => {
  const project = cardsProject()
  expect(await project.run(`${orrery} build game.ts ${flags}`)).toMatchObject({ code: 0 })
  const server = await serve(join(project.folder, 'site'))
  onTestFinished(() => server.close())
  const page = await open(server.url)
  expect(
    await page
      .locator('.board')
      .waitFor()
      .then(() => page.getByRole('button', { name: 'Lab' }).count()),
  ).toBe(labs)
  const assets = join(project.folder, 'site', 'assets')
  expect(
    readdirSync(assets).filter((name) => readFileSync(join(assets, name)).includes('Restart with it')),
  ).toHaveLength(labs)
  await takeSilver(page)
  await scores(page, score)
})

test('build replaces only what it wrote, takes a screen, and keeps the names of systems', async () => {
  const project = emptyProject()
  project.write('game.js', counting({ goal: 1 }))
  project.write('screen.ts', 'export default { mount: (host) => ((window.host = host), { show() {} }) }')
  const assets = () => readdirSync(join(project.folder, 'site/assets'))
  await project.run(`${orrery} build game.js`)
  const first = assets()
  project.write('site/CNAME', 'mine')
  project.write('game.js', counting())
  expect((await project.run(`${orrery} build game.js --out site --screen screen.ts`)).code).toBe(0)
  expect([project.read('site/CNAME'), first.every((name) => assets().includes(name))]).toEqual([
    'mine',
    false,
  ])

  const server = await serve(join(project.folder, 'site'))
  onTestFinished(() => server.close())
  const page = await open(server.url)
  await shows(page, 0)
  await page.evaluate(() => Array.from({ length: 7 }, () => host.step('add')))
  await alert(page, 'System "tidyUp" failed at step 7: Seven!')
})

test.each([
  ['game.js --out mine', {}, /mine is not empty, and "orrery build" did not write it/],
  ['game.js --out .', {}, /is not empty/],
  ['game.js --out mine/index.html', {}, /Cannot write mine.index.html/],
  ['none.js', {}, /Cannot read none.js/],
  ['game.js', { head: "import 'not-installed'" }, /not-installed/],
  ['game.js', { head: "import { cwd } from 'node:process'\ncwd()" }, /game.js imports node:process/],
])('build %s with %j is refused, and writes nothing', async (words, rules, cause) => {
  const project = emptyProject()
  project.write('game.js', counting(rules))
  project.write('mine/index.html', 'mine')
  expect(await project.run(`${orrery} build ${words}`)).toEqual({
    code: 2,
    output: expect.stringMatching(cause),
  })
  expect([project.read('mine/index.html'), existsSync(join(project.folder, 'site'))]).toEqual(['mine', false])
})
