import { createMatch } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { expect, test } from 'vitest'
import { frames, gameReady, sceneTexts, useSite } from '../../../testing/index.ts'

const site = useSite()

/** The first seed on which advancing as soon as possible ends as wanted, played out in Node. */
function cautiousGame(wanted) {
  for (let seed = 0; ; seed++) {
    const match = createMatch(newMoon, { seed })
    const actions = []
    while (match.status === 'playing') {
      actions.push(match.legalActions().at(-1))
      match.step(actions.at(-1))
    }
    if (wanted(match)) return { seed, actions, match }
  }
}

const win = cautiousGame(({ status }) => status === 'won')
const loss = cautiousGame((match) => match.stage === 2 && match.view().health === 0)

async function open(seed, options?) {
  const page = await site.open(`?game=new-moon&seed=${seed}`, { device: 'phone', ...options })
  await gameReady(page)
  return page
}

/** Stores a game at its start, and resumes it. */
async function openWith(config, options?) {
  const page = await site.open('', { device: 'phone', ...options })
  const value = { save: createMatch(newMoon, { config }).save(), touched: false }
  await page.evaluate(
    (text) => localStorage.setItem('orrery:game:new-moon', text),
    JSON.stringify({ version: 1, value }),
  )
  await page.getByRole('link', { name: /New Moon/ }).tap()
  await gameReady(page)
  return page
}

async function press(page, actions) {
  for (const action of actions) await page.keyboard.press(action === 'pull' ? 'Space' : 'Enter')
}

/** Waits until nothing has been drawn for longer than any event holds the next one back. */
function stillness(page) {
  return page.evaluate(async () => {
    for (let draws; draws !== pixiRenderer.tick;) {
      draws = pixiRenderer.tick
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 1200))
    }
  })
}

const hashOf = (page) => page.evaluate(() => window.orrery.match.hash())
const stepsOf = (page) => page.evaluate(() => window.orrery.match.steps)
const result = (page) => page.getByRole('region', { name: 'Result' })

test('quick keys win the game, with no press lost or doubled, and the best score is kept', async () => {
  const page = await open(win.seed, { device: 'desktop' })
  await press(page, win.actions)
  expect(await hashOf(page)).toBe(win.match.hash())
  const { score } = win.match
  expect(await result(page).innerText()).toMatch(
    new RegExp(`You win!\\s+Level\\s+5 of 5\\s+Score\\s+${score}\\s+New best\\s+${score}`),
  )

  await page.locator('.shield').waitFor({ state: 'detached' })
  await page.keyboard.press('Enter')
  expect(await stepsOf(page)).toBe(0)
  await page.goto(site.url)
  expect(await page.getByRole('link', { name: /New Moon/ }).innerText()).toContain(String(score))
})

test('taps play the game to a loss, and then a new one', async () => {
  const page = await open(loss.seed)
  for (const action of loss.actions) {
    await page.getByRole('button', { name: action === 'pull' ? 'Pull an orb' : 'Next level' }).tap()
  }
  expect(await hashOf(page)).toBe(loss.match.hash())
  expect(await result(page).innerText()).toMatch(
    new RegExp(`Blown up\\s+Level\\s+2 of 5\\s+Score\\s+${loss.match.score}`),
  )
  await page.getByRole('button', { name: 'New game' }).tap()
  expect(await stepsOf(page)).toBe(0)
})

test('the way on names the head start and the refill, and the board shows the best score', async () => {
  const levels = [12, 30].map((milestone) => ({ milestone, bag: { point9: 3 } }))
  const page = await openWith({ levels }, { reducedMotion: true })
  await press(page, ['pull', 'pull'])
  await page.getByRole('button', { name: 'Next level +6 head start · hearts refill' }).waitFor()
  await press(page, ['pull'])
  await page.getByRole('button', { name: '+15 head start' }).tap()
  await press(page, ['pull', 'advance'])
  await page.getByRole('button', { name: 'New game' }).tap()
  await expect.poll(() => sceneTexts(page)).toContain('Best\n36')
})

test.each([
  ['a win', { milestone: 9, bag: { point9: 1 } }, ['pull', 'advance']],
  ['a loss', { milestone: 10, bag: { point9: 1 } }, ['pull']],
])('after %s the old best gives way to the new one', async (_, level, actions) => {
  const init = `if (location.host) localStorage['orrery:best:new-moon'] ??= '{"version":1,"value":5}'`
  const page = await openWith({ levels: [level] }, { reducedMotion: true, init })
  await expect.poll(() => sceneTexts(page)).toContain('Best\n5')
  // What counts is the last picture drawn, which a later change of the scene does not reach.
  await page.evaluate(() => {
    const hasBest = (object) => object.visible && (object.text === 'Best\n5' || object.children.some(hasBest))
    pixiRenderer.runners.postrender.add({
      postrender: ({ container }) => (window.showsBest = hasBest(container)),
    })
  })
  await press(page, actions)
  expect(await result(page).innerText()).toMatch(/New best\s+9/)
  await page.waitForFunction(() => window.showsBest === false)
})

test('a reload in mid-game shows the very same picture, pulled orbs and all, and the game goes on', async () => {
  const half = win.actions.lastIndexOf('advance', -2) + 3
  const page = await open(win.seed, { reducedMotion: true })
  await press(page, win.actions.slice(0, half))
  await stillness(page)
  const before = { hash: await hashOf(page), texts: await sceneTexts(page), picture: await page.screenshot() }

  await page.reload()
  await gameReady(page)
  await frames(page)
  expect({ hash: await hashOf(page), texts: await sceneTexts(page) }).toEqual({
    hash: before.hash,
    texts: before.texts,
  })
  expect((await page.screenshot()).equals(before.picture)).toBe(true)
  await press(page, win.actions.slice(half))
  expect(await hashOf(page)).toBe(win.match.hash())
})

test('points are shown as their sum, land in the score, and are told to screen readers', async () => {
  const page = await openWith({ levels: [{ milestone: 50, bag: { multiplier2: 2, point9: 2 } }] })
  await page.evaluate(() => {
    for (const draws of [[0], [0]]) window.orrery.match.step('pull', { draws })
    window.everDrawn = new Set()
    const note = (object) => object.visible && (everDrawn.add(object.text), object.children.forEach(note))
    pixiRenderer.runners.postrender.add({ postrender: ({ container }) => note(container) })
  })
  await press(page, ['pull'])
  await expect.poll(() => sceneTexts(page)).toEqual(['1', 'Level 1 of 1', '36', '/ 50', '×4'])
  expect(await page.evaluate(() => everDrawn.has('9 ×4 = 36'))).toBe(true)
  expect(await page.getByRole('log').textContent()).toBe('Pulled sparkles 9. 36 points, score 36 of 50.')
  expect(await page.locator('.moon-summary').textContent()).toBe(
    'Level 1 of 1. Score 36 of 50. 5 of 5 hearts. Multiplier 4. 1 orb left. Pulled: cross 2, cross 2, sparkles 9.',
  )
})

test.each([
  ['shakes the board', false, true],
  ['moves nothing under reduced motion', true, false],
])('a bomb %s', async (_, reducedMotion, shakes) => {
  const page = await openWith({ levels: [{ milestone: 1, bag: { bomb5: 1 } }] }, { reducedMotion })
  await page.evaluate(() => {
    window.shaken = false
    const note = (object) => (shaken ||= object.pivot.x !== 0) || object.children.forEach(note)
    pixiRenderer.runners.postrender.add({ postrender: ({ container }) => note(container) })
  })
  await press(page, ['pull'])
  await result(page).waitFor()
  expect(await page.evaluate(() => shaken)).toBe(shakes)
})

test('Enter short of the milestone does nothing, and after a click on the bag it does not pull', async () => {
  const page = await open(win.seed, { device: 'desktop' })
  await page.getByRole('button', { name: 'Pull an orb' }).click()
  await page.keyboard.press('Enter')
  expect(await stepsOf(page)).toBe(1)
  expect(await page.getByRole('button', { name: 'Next level' }).count()).toBe(0)
})

test('with the focus on the bag, Enter advances once it can, and no head start of 0 is named', async () => {
  const levels = [9, 18].map((milestone) => ({ milestone, bag: { point9: 3 } }))
  const page = await openWith({ levels }, { reducedMotion: true })
  const bag = page.getByRole('button', { name: 'Pull an orb' })
  await bag.press('Space')
  expect(await page.getByRole('button', { name: 'Next level' }).innerText()).not.toContain('head start')
  await bag.press('Enter')
  expect(await page.evaluate(() => window.orrery.match.view())).toMatchObject({ level: 2, score: 9 })
})

test('a resize in the middle of an effect leaves the board as the match is', async () => {
  const page = await openWith({ maxHealth: 100, levels: [{ milestone: 7, bag: { collector: 1_000_000 } }] })
  await press(page, ['pull', 'pull'])
  await page.setViewportSize({ width: 640, height: 360 })
  await expect
    .poll(() => sceneTexts(page))
    .toEqual(['999998', 'Level 1 of 1', String(999_999 + 999_998), '/ 7', '100 / 100'])
  await page.getByRole('button', { name: 'Finish' }).tap()
  expect(await result(page).innerText()).toContain('You win!')
})
