import { readFileSync } from 'node:fs'
import { loadMatch, readSave } from '@orrery/core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../apps/web/testing/chromium.ts'
import { folderWith } from '../packages/core/src/cli/testing/orrery.js'
import { barriers, button } from '../packages/page/src/board/testing/playing.ts'
import { example, startServing } from './testing/online.js'

const NAMES = ['Ann', '<img src=x>Bo', 'Cy']
const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' }

let browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser.close())

async function serving(game, files = {}) {
  const path = folderWith({ 'config.json': {}, ...files })
  const server = await startServing([
    game(path),
    '--store',
    path('matches.sqlite'),
    '--config',
    path('config.json'),
  ])
  onTestFinished(server.kill)
  return server
}

/** A browser with storage of its own. */
async function phoneAt(address) {
  const context = await browser.newContext(PHONE)
  const page = await context.newPage()
  const faults = []
  context.on('weberror', (error) => faults.push(error.error().message))
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })
  context.setDefaultTimeout(90_000)
  await page.goto(address)
  return page
}

/** Three people, and a bot in the fourth seat. */
async function gather(server, bot) {
  const host = await phoneAt(server.address)
  await host.getByLabel('Your name').fill(NAMES[0])
  await host.getByLabel('Players').selectOption('4')
  await button(host, 'Start a room').click()
  const link = await host.getByLabel("This room's link", { exact: true }).inputValue()
  const pages = [host]
  for (const name of NAMES.slice(1)) {
    const page = await phoneAt(link)
    await page.getByLabel('Your name').fill(name)
    await button(page, 'Take a seat').click()
    await host.getByRole('listitem').getByText(name).waitFor()
    pages.push(page)
  }
  await host.getByLabel('Kind of bot').selectOption(bot)
  await button(host, 'Add a bot').click()
  return pages
}

/** Whoever's tab says that it is their turn presses any choice that is open. `between` is called after each press. */
async function playOut(pages, between) {
  const isOver = (page) => button(page, 'Rematch').isVisible()
  while (!(await Promise.all(pages.map(isOver))).every(Boolean)) {
    for (const page of pages) {
      if (!(await page.title()).includes('Your turn')) continue
      const canChoose = await page.evaluate(() => {
        const open = document.querySelectorAll('main [data-open]')
        open[Math.floor(Math.random() * open.length)]?.focus()
        return open.length > 0
      })
      if (!canChoose) continue
      await page.keyboard.press('Shift')
      await page.keyboard.press('Enter')
      await between(page)
    }
  }
}

async function downloadFrom(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()])
  return readFileSync(await download.path(), 'utf8')
}

test.each([
  ['love-note', {}, 'Bot'],
  ['market-town', { rounds: 3 }, 'Money bot'],
])('three browsers and a bot finish %s, through a reload and a killed server', async (name, config, bot) => {
  const server = await serving(() => example(name), { 'config.json': config })
  const pages = await gather(server, bot)
  const mishaps = [
    async (page) => {
      await server.kill()
      await page.getByText('Connecting again').waitFor()
      await server.restart()
      for (const each of pages) await each.getByText('Connecting again').waitFor({ state: 'detached' })
    },
    async (page) => {
      await page.reload()
      await button(page, /^Room/).waitFor()
    },
  ]
  await playOut(pages, (page) => mishaps.shift()?.(page))
  expect(mishaps).toEqual([])

  const saves = await Promise.all(pages.map(downloadFrom))
  expect(new Set(saves).size).toBe(1)
  const match = loadMatch((await import(example(name))).default, saves[0])
  expect([match.players, match.status]).toEqual([4, 'ended'])
  const movers = match.history().map(({ player }) => player)
  expect(readSave(saves[0]).note.botSteps).toEqual([...movers.keys()].filter((step) => movers[step] === 3))
  expect(await pages[0].locator('main').innerText()).toContain(NAMES[1])
  expect(await pages[0].locator('img[src=x]').count()).toBe(0)
})

test('a player comes back in a new tab, has a rematch, and opens the match in the Lab', async () => {
  const server = await serving(() => example('tic-tac-toe'))
  const first = await phoneAt(server.address)
  await button(first, 'Start a room').waitFor()
  expect(await barriers(first)).toEqual([])
  await button(first, 'Start a room').click()
  await button(first, 'Add a bot').waitFor()
  expect(await barriers(first)).toEqual([])
  const [page, link] = [await first.context().newPage(), first.url()]
  await first.close()
  await page.goto(link)
  await button(page, 'Return to your seat').click()
  await button(page, 'Add a bot').click()
  await playOut([page], () => {})
  await button(page, 'Rematch').click()
  await button(page, 'Rematch').waitFor({ state: 'detached' })
  await playOut([page], () => {})
  const { steps } = readSave(await downloadFrom(page)).result
  await button(page, 'Open in the Lab').click()
  await page.getByRole('tab', { name: 'Inspector' }).waitFor()
  await page.waitForFunction((steps) => window.orrery?.match?.steps === steps, steps)
})

test("a face's picture is served, and no other file is", async () => {
  const server = await serving((path) => path('game.ts'), {
    'star.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    'game.ts': `import { defineGame, grid, oneOf } from '@orrery/core'
    export default defineGame({
      id: 'sky', version: 1, state: { sky: grid(oneOf(['star']), { width: 1, height: 1 }) }, moves: { wish: { play() {} } },
      display: { fields: { sky: { faces: { star: { image: new URL('./star.svg', import.meta.url).href } } } } },
    })`,
  })
  const page = await phoneAt(server.address)
  await button(page, 'Start a room').click()
  await page.waitForFunction(() => document.querySelector('main img')?.naturalWidth === 7)
  for (const path of ['pictures/1.svg', 'pictures/..%2Fgame.ts', 'assets/..%2F..%2Findex.js', 'game.ts'])
    expect((await fetch(server.address + path)).status).toBe(404)
})
