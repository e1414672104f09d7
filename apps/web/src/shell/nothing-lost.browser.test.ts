import { deflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { gameReady, useSite } from '../../testing/index.ts'
import { hashOf, openLab, press, reachesHash, sees, showTab, stepsOf } from '../lab/testing/lab-page.ts'
import { cautiousGame } from '../lab/testing/recordings.ts'
import firstRelease from './testing/first-release.json'
import secondRelease from './testing/second-release.json'

const site = useSite()
const hashAt = (steps) => cautiousGame(steps).match.hash()
const button = (page, name) => page.getByRole('button', { name, exact: true })
const question = (page) => page.getByRole('dialog', { name: 'Start a new game?' })

const rows = (page) => page.getByRole('dialog', { name: 'Your games' }).locator('.row')
const fragmentOf = (match) => `#replay=1.${deflateRawSync(match.save()).toString('base64url')}`

async function choose(page, hasText) {
  await button(page, 'Your games').tap()
  await rows(page).filter({ hasText }).tap()
}

async function pull(page, times) {
  for (let time = 0; time < times; time++) await button(page, 'Pull an orb').tap()
  return hashOf(page)
}

async function finish(page) {
  await page.evaluate(
    (all) => all.forEach((action) => window.orrery.match.step(action)),
    cautiousGame().actions,
  )
  await page.getByRole('region', { name: 'Result' }).waitFor()
}

async function reload(page) {
  await page.reload()
  await gameReady(page)
  return hashOf(page)
}

async function continueFromMenu(page) {
  await button(page, 'Menu').tap()
  await page.getByRole('link', { name: /New Moon/ }).tap()
  await gameReady(page)
  return hashOf(page)
}

async function visit(page, query) {
  await page.goto(site.url + query)
  await gameReady(page)
  return page
}

async function open(query = '?game=new-moon&seed=38', options = {}) {
  const page = await site.open(query, { device: 'phone', reducedMotion: true, ...options })
  await gameReady(page)
  return page
}

async function playTwoSteps(options?) {
  const page = await open(undefined, options)
  for (const key of ['Space', 'Space']) await page.keyboard.press(key)
  await reachesHash(page, hashAt(2))
  return page
}

async function climb(options?) {
  const page = await open('?game=crystal-climb&seed=1', options)
  await button(page, 'Level 1').tap()
  await page.waitForFunction(() => window.orrery.match.steps > 0)
  return page
}

test('Restart asks first, stands apart from Mute, and the old game comes back from the list, after a reload too', async () => {
  const page = await playTwoSteps()
  const [restart, mute] = [
    await button(page, 'Restart').boundingBox(),
    await button(page, 'Mute').boundingBox(),
  ]
  expect(mute.x - restart.x - restart.width).toBeGreaterThan(44)
  await button(page, 'Restart').tap()
  await page.keyboard.press('Space')
  await question(page).waitFor({ state: 'detached' })
  expect(await hashOf(page)).toBe(hashAt(2))

  for (const way of ['at once', 'after a reload']) {
    await button(page, 'Restart').tap()
    await button(page, 'New game').tap()
    expect(await stepsOf(page)).toBe(0)
    if (way === 'after a reload') await reload(page)
    await choose(page, '2 moves')
    expect(await hashOf(page)).toBe(hashAt(2))
  }
})

test('a level on the pause card asks first too', async () => {
  const page = await climb()
  await button(page, 'Pause').tap()
  const paused = await hashOf(page)
  await button(page, 'Level 6').tap()
  await question(page).waitFor()
  expect(await hashOf(page)).toBe(paused)
  await button(page, 'New game').tap()
  expect(await page.evaluate(() => window.orrery.match.config.startLevel)).toBe(6)
})

test('an older tab catches up, plays on from there, and shares mute', async () => {
  const older = await playTwoSteps()
  const newer = await visit(await older.context().newPage(), '?game=new-moon')
  await newer.keyboard.press('Space')
  await button(newer, 'Mute').tap()
  await older.locator('[aria-label=Mute][aria-pressed=true]').waitFor()
  await openLab(older)
  expect(await hashOf(older)).toBe(hashAt(3))
  await press(older, 'Close the Lab')
  await older.keyboard.press('Space')
  await reachesHash(newer, hashAt(4))
})

test('a link with a seed plays beside the player’s own game', async () => {
  const page = await visit(await playTwoSteps(), '?game=new-moon&seed=007')
  await page.keyboard.press('Space')
  expect(await page.evaluate(() => [window.orrery.match.seed, window.orrery.match.steps])).toEqual(['007', 1])
  expect(await hashOf(await visit(page, '?game=new-moon&seed=38'))).toBe(hashAt(2))
  expect(await stepsOf(await visit(page, '?game=new-moon&seed=007'))).toBe(1)
  await choose(page, '2 moves')
  expect([await hashOf(page), page.url()]).toEqual([hashAt(2), `${site.url}?game=new-moon`])
})

test('a new game after a link’s result, or after a look at an old one, is the one to continue, and erases none', async () => {
  const page = await open('?game=new-moon&seed=5')
  const oldest = await pull(page, 1)
  await finish(await visit(page, '?game=new-moon&seed=38'))
  // A seed on which two pulls do not lose.
  await page.evaluate(() => void (crypto.getRandomValues = (words) => words.fill(38)))
  await button(page, 'New game').tap()
  const afterLink = await pull(page, 1)
  expect(await continueFromMenu(page)).toBe(afterLink)

  await choose(page, 'Lost')
  await button(page, 'New game').tap()
  const afterLook = await pull(page, 2)
  expect(await continueFromMenu(page)).toBe(afterLook)

  await button(page, 'Your games').tap()
  expect(await rows(page).locator('small').allInnerTexts()).toEqual([
    '2 moves',
    '1 move',
    '35 moves',
    '1 move',
  ])
  await rows(page).last().tap()
  expect(await hashOf(page)).toBe(oldest)
})

test('a game on an edited config is in the list after the player has gone back to the standard rules', async () => {
  const page = await open()
  const editor = (await openLab(page)).getByLabel('Config as JSON')
  await showTab(page, 'Config')
  await editor.fill('{ "maxHealth": 99, "levels": [{ "milestone": 900, "bag": { "point5": 30 } }] }')
  await press(page, 'Restart with it')
  await sees(page, 'Restarted')
  await press(page, 'Close the Lab')
  const edited = await pull(page, 20)
  await button(page, 'Edited rules').tap()
  expect(await hashOf(page)).toBe(edited)
  await button(page, 'Your games').tap()
  await button(page, 'New game').tap()
  expect(await page.evaluate(() => window.orrery.match.config.maxHealth)).toBe(5)
  await reload(page)
  await choose(page, /Level 1 · 100 points.*20 moves · edited rules/)
  expect(await hashOf(page)).toBe(edited)
})

test('a reload brings back a finished game, from a replay link or from a seed', async () => {
  const { match } = cautiousGame()
  const linked = await site.open(fragmentOf(match), { device: 'phone', reducedMotion: true })
  await reachesHash(linked, match.hash())
  expect([await reload(linked), await reload(linked)]).toEqual([match.hash(), match.hash()])
  const played = await open()
  await finish(played)
  expect(await reload(played)).toBe(match.hash())
})

test('the list fits a turned phone however long it is, and a game that is forgotten can be had back', async () => {
  const page = await open(undefined, { context: { viewport: { width: 640, height: 360 } } })
  for (let game = 0; game < 7; game++) {
    await page.keyboard.press('Space')
    await button(page, 'Your games').tap()
    await button(page, 'New game').tap()
  }
  await button(page, 'Your games').tap()
  const { x, y, width, height } = await page.getByRole('dialog').boundingBox()
  expect(Math.min(x, y, 640 - x - width, 360 - y - height)).toBeGreaterThanOrEqual(0)
  expect(await rows(page).last().innerText()).toMatch(
    /Level 1 · \d+ points?\s+Under way\s+1 move\s+\w{3} \d+, \d\d:\d\d/,
  )
  for (const at of [0, 1])
    await page
      .getByRole('button', { name: /^Forget/ })
      .nth(at)
      .tap()
  await button(page, 'Undo').first().tap()
  await reload(page)
  await button(page, 'Your games').tap()
  expect(await rows(page).count()).toBe(6)
  await rows(page).last().tap()
  expect(await hashOf(page)).toBe(hashAt(1))
})

test('Keep playing lets a real-time game run on', async () => {
  const page = await climb()
  await button(page, 'Restart').tap()
  const stoppedAt = await stepsOf(page)
  await button(page, 'Keep playing').tap()
  await page.waitForFunction((steps) => window.orrery.match.steps > steps, stoppedAt)
})

test('after a replay link, the menu opens the player’s own game', async () => {
  const page = await playTwoSteps()
  await page.goto(site.url + fragmentOf(cautiousGame(9).match))
  await sees(page, 'step 9 / 9')
  await press(page, 'Close the Lab')
  expect(await continueFromMenu(page)).toBe(hashAt(2))
})

test('taps and keys that go on as a game ends leave its result standing, and it can be seen again', async () => {
  const page = await open()
  const { match, actions } = cautiousGame()
  await page.evaluate(
    (all) => all.forEach((action) => window.orrery.match.step(action)),
    actions.slice(0, -1),
  )
  // In the page, where a slow machine leaves no gap between two presses.
  await page.evaluate(async () => {
    for (let presses = 0; presses < 20; presses++) {
      for (const code of ['Space', 'Enter'])
        document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true, cancelable: true }))
      const card = document.querySelector('[aria-label=Result] button')?.getBoundingClientRect()
      if (card) document.elementFromPoint(card.x + card.width / 2, card.y + card.height / 2).click()
      await new Promise((resolve) => setTimeout(resolve, 100))
    }
  })
  expect(await hashOf(page)).toBe(match.hash())

  await button(page, 'New game').tap()
  expect(await stepsOf(page)).toBe(0)
  await choose(page, 'Lost')
  await page.getByRole('region', { name: 'Result' }).waitFor()
  expect(await hashOf(page)).toBe(match.hash())
})

test('a real-time game pauses for another window, a turned phone, and a second finger on Pause', async () => {
  const page = await climb()
  const devTools = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints })
  async function secondFinger() {
    const { x, y } = await button(page, 'Pause').boundingBox()
    const first = { id: 0, x: 200, y: 150 }
    await touch('touchStart', first)
    await touch('touchStart', first, { id: 1, x: x + 22, y: y + 22 })
    await touch('touchEnd')
  }
  const leaveWindow = () => page.evaluate(() => dispatchEvent(new Event('blur')))
  for (const interrupt of [
    leaveWindow,
    secondFinger,
    () => page.setViewportSize({ width: 640, height: 360 }),
  ]) {
    await interrupt()
    await page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name: 'Continue' }).tap()
  }
})

test('a notice lies beside the game, and covers none of it', async () => {
  const page = await open(`?game=new-moon&seed=${'x'.repeat(1001)}`)
  const [notice, game] = [
    await page.getByRole('alert').boundingBox(),
    await page.getByRole('main').boundingBox(),
  ]
  expect(notice.y).toBeGreaterThanOrEqual(game.y + game.height)
})

test('the menu does not offer to continue a game with no move', async () => {
  const page = await open()
  await button(page, 'Restart').tap()
  await button(page, 'Menu').tap()
  expect(await page.getByRole('link', { name: /New Moon/ }).innerText()).not.toContain('Continue')
})

test('after the network has dropped during a load, the next try starts the game', async () => {
  const page = await site.open('', { device: 'phone', reducedMotion: true })
  const card = page.getByRole('link', { name: /New Moon/ })
  await card.waitFor()
  await page.context().setOffline(true)
  await card.tap()
  await page.getByRole('alert').getByText('Check your connection').waitFor()
  await page.context().setOffline(false)
  await card.tap()
  await gameReady(page)
  expect(site.takeFaults().filter((fault) => !/fetch|preload|ERR_INTERNET/i.test(fault))).toEqual([])
})

test.each(['new-moon', 'emoji-zork', 'crystal-climb'])("%s plays under script-src 'self'", async (game) => {
  const page = await site.open('', { device: 'phone', reducedMotion: true })
  await page.route(`${site.url}?*`, async (route) => {
    const response = await route.fetch()
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': "script-src 'self'" },
    })
  })
  await visit(page, `?game=${game}`)
  await page.keyboard.press('Space')
  await page.waitForFunction(() => pixiRenderer.lastObjectRendered?.children.length > 0)
})

test('the games, the best score, mute and a replay link of the first release all open', async () => {
  const page = await site.open('', { device: 'phone', reducedMotion: true })
  await page.evaluate((stored) => void Object.assign(localStorage, stored), firstRelease.storage)
  await page.reload()
  expect(await page.getByRole('link', { name: /New Moon/ }).innerText()).toMatch(/Continue\s+123/)
  for (const [game, steps] of Object.entries(firstRelease.steps)) {
    expect(await stepsOf(await visit(page, `?game=${game}`))).toBe(steps)
    expect(await page.locator('[role=alert], .standing button').count()).toBe(0)
  }
  expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true')
  await page.goto(site.url + firstRelease.link)
  await sees(page, '60 / 90')
  await press(page, 'Go to the end')
  expect(await page.evaluate(() => window.orrery.match.view().player.x)).toBe(firstRelease.linkedPlayerX)
})

test('every game, the best score and the bots of the second release are carried over', async () => {
  const { storage, games } = secondRelease
  const page = await site.open('', { device: 'phone', reducedMotion: true })
  const shown = () =>
    page.evaluate(() => {
      const { seed, steps, score, status } = window.orrery.match
      return { seed, steps, score, status }
    })
  await page.evaluate((stored) => void Object.assign(localStorage, stored), storage)
  await page.reload()
  expect(await page.getByRole('link', { name: /New Moon/ }).innerText()).toMatch(/Continue\s+128/)
  await visit(page, '?game=new-moon')
  expect(await shown()).toEqual(games.game)
  for (const [at, name] of ['link', 'beside', 'aside3', 'aside2', 'aside1', 'finished'].entries()) {
    await button(page, 'Your games').tap()
    expect(await rows(page).count()).toBe(7)
    await rows(page)
      .nth(at + 1)
      .tap()
    expect([await shown(), await button(page, 'Edited rules').count()]).toEqual([
      games[name],
      Number(name === 'beside'),
    ])
  }
  await visit(page, '?game=crystal-climb')
  expect(await shown()).toEqual(games.climb)
  await visit(page, '?game=tic-tac-toe')
  await button(page, 'Players and options').tap()
  expect([await shown(), await page.getByLabel('Who plays Player 2').inputValue()]).toEqual([
    games.ttt,
    'mcts:50',
  ])
})
