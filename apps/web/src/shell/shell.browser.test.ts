import { describe, expect, test } from 'vitest'
import { frames, gameReady, scriptBytes, useSite } from '../../testing/index.ts'

const site = useSite()
const GAMES = ['new-moon', 'emoji-zork', 'crystal-climb']

async function open(address = '?game=new-moon&seed=1', options = {}) {
  const page = await site.open(address, { device: 'phone', ...options })
  await gameReady(page)
  return page
}

const matchOf = (page) =>
  page.evaluate(() => ({ seed: window.orrery.match.seed, steps: window.orrery.match.steps }))
const button = (page, name) => page.getByRole('button', { name, exact: true })

describe('the address', () => {
  test('the notice about an unknown game goes when a game is chosen', async () => {
    const page = await site.open('?game=chess', { device: 'phone' })
    await page.getByRole('alert').waitFor()
    await page.getByRole('link', { name: /New Moon/ }).tap()
    await gameReady(page)
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  test('the menu opens a game, Back returns to it, and the game can be continued', async () => {
    const page = await site.open('', { device: 'phone' })
    const card = page.getByRole('link', { name: /New Moon/ })
    await card.tap()
    await gameReady(page)
    expect(page.url()).toBe(`${site.url}?game=new-moon`)
    await page.keyboard.press('Space')
    const played = await matchOf(page)
    await page.goBack()
    await card.getByText('Continue').waitFor()
    expect(await page.evaluate(() => window.orrery.match)).toBeUndefined()
    await page.keyboard.press('Enter')
    await gameReady(page)
    expect(await matchOf(page)).toEqual(played)
  })

  test('a reload after a restart resumes the new game, not the seed of the link', async () => {
    const page = await open()
    await button(page, 'Restart').tap()
    await page.keyboard.press('Space')
    const played = await matchOf(page)
    await page.reload()
    await gameReady(page)
    expect(await matchOf(page)).toEqual({ seed: played.seed, steps: 1 })
    expect(played.seed).not.toBe(1)
  })

  test('a seed past the limit is refused with the cause, and the game still opens', async () => {
    const page = await open(`?game=new-moon&seed=${'x'.repeat(1001)}`)
    expect(await page.getByRole('alert').innerText()).toContain('1000 characters')
  })
})

describe('keys', () => {
  test('a held key acts once, and shortcuts and typing not at all', async () => {
    const page = await open()
    await page.keyboard.down('Space')
    await page.keyboard.down('Space')
    await page.keyboard.up('Space')
    await page.keyboard.press('Control+Space')
    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus())
    await page.keyboard.type('a `')
    expect(await page.locator('body > input').inputValue()).toBe('a `')
    expect((await matchOf(page)).steps).toBe(1)
  })

  test('Space on a focused button presses only that button, and mute is remembered', async () => {
    const page = await open()
    await button(page, 'Mute').focus()
    await page.keyboard.press('Space')
    expect((await matchOf(page)).steps).toBe(0)
    await page.reload()
    await gameReady(page)
    expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true')
  })
})

describe('the stage', () => {
  test('it has one pixel for each of the display, when the size or the ratio changes', async () => {
    const page = await open(undefined, { context: { deviceScaleFactor: 2 } })
    const hasPixels = (size) =>
      page.waitForFunction(
        ([width, height]) => pixiRenderer.canvas.width === width && pixiRenderer.canvas.height === height,
        size,
      )
    await hasPixels([360 * 2, (640 - 48) * 2])
    await page.setViewportSize({ width: 640, height: 360 })
    await hasPixels([(640 - 48) * 2, 360 * 2])
    // Emulation re-evaluates media queries only when the window's size changes too, so the app's is pinned.
    await page.addStyleTag({ content: '.app { width: 640px; height: 360px }' })
    const devTools = await page.context().newCDPSession(page)
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width: 700,
      height: 360,
      deviceScaleFactor: 3,
      mobile: true,
    })
    await hasPixels([(640 - 48) * 3, 360 * 3])
  })

  test('it can draw the same kinds of object, whichever game was opened first', async () => {
    const kinds = []
    for (const game of GAMES) {
      const page = await open(`?game=${game}`)
      kinds.push(await page.evaluate(() => Object.keys(pixiRenderer.renderPipes).sort()))
      await page.close()
    }
    expect(kinds[0]).toEqual(expect.arrayContaining(['particle', 'sprite']))
    expect(kinds).toEqual(GAMES.map(() => kinds[0]))
  })

  test('it draws nothing while nothing changes', async () => {
    const page = await open()
    await frames(page, 3)
    const draws = await page.evaluate(() => pixiRenderer.tick)
    await frames(page, 10)
    expect(await page.evaluate(() => pixiRenderer.tick)).toBe(draws)
  })
})

describe.each(GAMES)('%s', (game) => {
  test('its first load is under 300 kB of gzipped script, and on a phone its buttons are 44 px and in view', async () => {
    const page = await open(`?game=${game}`, { reducedMotion: true })
    const bytes = await scriptBytes(site, page)

    expect(bytes).toBeGreaterThan(100_000)
    expect(bytes).toBeLessThan(300_000)

    for (const name of ['Menu', 'Restart', 'Your games', 'Mute', 'Lab'])
      expect(await button(page, name).isVisible()).toBe(true)
    for (const each of await page.getByRole('button').all()) {
      const { x, y, width, height } = await each.boundingBox()
      const name = await each.evaluate((node) => node.ariaLabel ?? node.textContent)
      expect(Math.round(Math.min(width, height)), name).toBeGreaterThanOrEqual(44)
      expect(Math.min(x, y, 360 - x - width, 640 - y - height), name).toBeGreaterThanOrEqual(0)
    }
  })
})

test('the real-time examples open from the menu with their own screens, after another game too', async () => {
  const page = await open('?game=new-moon', { reducedMotion: true })
  for (const title of ['Breakout', 'Gallery', 'Shooter']) {
    await button(page, 'Menu').click()
    await page.getByRole('link', { name: title }).click()
    await button(page, 'Play').click()
    await page.waitForFunction(() => window.orrery.match.steps > 3)
    expect(await page.evaluate(() => Object.keys(pixiRenderer.renderPipes))).toContain('graphics')
  }
})

test('a phone on its side shows the three games at once, and each example has a picture and a line', async () => {
  const context = { viewport: { width: 640, height: 360 } }
  const page = await site.open('', { device: 'phone', context })
  await page.getByRole('link', { name: /Crystal Climb/ }).waitFor()
  await page
    .locator('.example-art img')
    .last()
    .evaluate((image) => image.decode())
  await page.evaluate(() => document.fonts.ready)
  const { y, height } = await page.getByRole('navigation', { name: 'Games' }).boundingBox()
  expect(y + height).toBeLessThan(320)
  const tiles = await page.locator('.examples a').evaluateAll((links) =>
    links.map((link) => ({
      id: link.dataset.game,
      isWhole: link.querySelector('small').innerText !== '' && link.querySelector('img').naturalWidth > 0,
      right: link.getBoundingClientRect().right,
    })),
  )
  expect(tiles.length).toBeGreaterThanOrEqual(14)
  expect(
    tiles.filter(({ isWhole, right }) => !isWhole || right > 640),
    'Add a line to examples.emoji',
  ).toEqual([])
})

test.each([
  { width: 640, height: 360 },
  { width: 568, height: 280 },
])('at $width × $height the menu shows twelve examples or more, and counts the rest', async (viewport) => {
  const page = await site.open('', { device: 'phone', context: { viewport } })
  const more = page.locator('.more-examples span')
  await more.waitFor()
  await page.evaluate(() => document.fonts.ready)
  const middles = await page
    .locator('.examples a')
    .evaluateAll((links) =>
      links.map((link) => link.getBoundingClientRect()).map(({ y, height }) => y + height / 2),
    )
  const seen = middles.filter((y) => y <= viewport.height).length
  expect(seen).toBeGreaterThanOrEqual(12)
  await expect.poll(() => more.innerText()).toBe(`${middles.length - seen} more`)
  await more.tap()
  await more.waitFor({ state: 'hidden' })
})

test('the menu links to the licences of the art, the font and the libraries in the build', async () => {
  const page = await site.open()
  await page.getByRole('link', { name: 'Credits and licences' }).click()
  await page.waitForURL('**/credits.txt')
  const text = await page.locator('body').innerText()
  for (const notice of ['Copyright (c) Microsoft', 'SIL OPEN FONT LICENSE', 'Mozilla Public License'])
    expect(text).toContain(notice)
  for (const name of ['pixi.js', 'eventemitter3', 'zod', 'zzfx', 'uplot'])
    expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'))
  expect(text).not.toContain('commander')
})
