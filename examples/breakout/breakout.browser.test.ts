import { expect, test } from 'vitest'
import { useSite } from '../../apps/web/testing/index.ts'
import { oneTickAFrame } from '../arcade/testing/one-tick-a-frame.ts'

const site = useSite({ root: import.meta.dirname })

test('the paddle goes to the mouse, and a click serves a ball that breaks a brick', async () => {
  const page = await site.open('?seed=1', { init: oneTickAFrame })
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.mouse.move(5, 400)
  await page.waitForFunction(() => window.orrery.match.view().paddleX === 42)
  // The page ignores a click that comes so soon on the spot of Play that it could be half of a double click.
  const serve = async () => {
    await page.mouse.click(640, 400)
    return page.evaluate(() => window.orrery.match.world.state.served)
  }
  await expect.poll(serve).toBe(true)
  await page.waitForFunction(() => window.orrery.match.score > 0)
  expect(await page.evaluate(() => window.orrery.match.view().paddleX)).toBeCloseTo(240, 6)
})
