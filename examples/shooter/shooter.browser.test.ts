import { expect, test } from 'vitest'
import { useSite } from '../../apps/web/testing/index.ts'
import { oneTickAFrame } from '../arcade/testing/one-tick-a-frame.ts'

const site = useSite({ root: import.meta.dirname })

test('the keys move the player, who aims at the mouse and fires while it is held', async () => {
  const page = await site.open('?seed=1', { init: oneTickAFrame })
  const lastAction = () => page.evaluate(() => window.orrery.match.history().at(-1)?.action)
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.mouse.move(20, 380)
  await page.mouse.down()
  await expect.poll(lastAction).toMatch(/^act:1[78]\d:0:0:true$/)
  await page.mouse.up()
  await page.keyboard.down('KeyS')
  await expect.poll(lastAction).toMatch(/:0:1:false$/)
})

test('on a turned phone the arena has the whole height, and the card tells the goal and no key', async () => {
  const page = await site.open('?seed=1', {
    device: 'phone',
    context: { viewport: { width: 640, height: 360 } },
  })
  const card = await page.getByRole('dialog', { name: 'Shooter' }).innerText()
  expect(card).toMatch(/every wave.*the pad/s)
  expect(card).not.toMatch(/WASD|Space|mouse/)
  expect((await page.locator('#room').boundingBox()).height).toBeGreaterThan(340)
})
