import { expect, test } from 'vitest'
import { useSite } from '../../apps/web/testing/index.ts'
import { oneTickAFrame } from '../arcade/testing/one-tick-a-frame.ts'

const site = useSite({ root: import.meta.dirname })

async function openGallery(device) {
  const page = await site.open('?seed=1', { device, init: oneTickAFrame })
  await page.getByRole('button', { name: 'Play' }).tap()
  return page
}

test('a tap turns the barrel to that point, and then fires', async () => {
  const page = await openGallery('phone')
  const { x, y, width, height } = await page.locator('#room').boundingBox()
  // The room is 12 by 15 tiles, and the cannon stands at 6, 13.3. This is four tiles left of it, and eight up.
  const tilePx = width / 12
  await page.touchscreen.tap(x + 2 * tilePx, y + height / 2 + (5.3 - 7.5) * tilePx)
  await page.waitForFunction(() => window.orrery.match.view().shots === 1)
  const played = await page.evaluate(() => window.orrery.match.history().map(({ action }) => action))
  // A lean of 0.5, at 0.03 a tick.
  expect(played.filter((action) => action !== 'wait')).toEqual([...Array(17).fill('left'), 'fire'])
})

test('the Lab is fetched when it is opened, and then rewinds, steps and simulates the gallery', async () => {
  const page = await openGallery('phone')
  const scripts = () => page.evaluate(() => performance.getEntriesByType('resource').length)
  const fetchedAtFirst = await scripts()
  await page.waitForFunction(() => document.getElementById('left').textContent !== '45 s')
  await page.getByRole('button', { name: 'Lab' }).tap()
  const lab = page.getByRole('complementary', { name: 'Lab' })
  await lab.getByRole('button', { name: 'Go to the start' }).tap()
  expect(await scripts()).toBeGreaterThan(fetchedAtFirst)
  await page.getByText('45 s').waitFor()

  await lab.getByRole('button', { name: 'Step forward' }).tap()
  await lab.getByText(/ 1 \/ \d+/).waitFor()

  await lab.getByRole('tab', { name: 'Inspector' }).tap()
  await lab.getByText('Planet').first().waitFor()

  await lab.getByRole('tab', { name: 'Odds' }).tap()
  await lab.getByRole('button', { name: 'Simulate' }).tap()
  await lab.getByRole('img', { name: /score/i }).first().waitFor()
})

test('the backquote key opens the Lab, and closes it from inside', async () => {
  const page = await openGallery('phone')
  const lab = page.getByRole('complementary', { name: 'Lab' })
  await page.keyboard.press('Backquote')
  await lab.getByRole('tab', { name: 'Inspector' }).press('Backquote')
  await expect.poll(() => lab.isVisible()).toBe(false)
})
