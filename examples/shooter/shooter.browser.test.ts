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

test.each([
  [360, 640, /:0:-1:false$/],
  [640, 360, /:1:0:false$/],
  [568, 280, /:1:0:false$/],
])(
  'at %i × %i the whole arena is large and uncovered, and right is right',
  async (width, height, toTheRight) => {
    const page = await site.open('?seed=1', {
      device: 'phone',
      context: { viewport: { width, height } },
      init: oneTickAFrame,
    })
    const card = await page.getByRole('dialog', { name: 'Shooter' }).innerText()
    expect(card).toMatch(/every wave.*the pad/s)
    expect(card).not.toMatch(/WASD|Space|mouse/)
    await page.getByRole('button', { name: 'Play', exact: true }).tap()
    await page.keyboard.down('ArrowRight')
    await expect.poll(() => page.evaluate(() => orrery.match.history().at(-1)?.action)).toMatch(toTheRight)

    const { arena, covers } = await page.evaluate(() => {
      const { minX, minY, maxX, maxY } = pixiRenderer.lastObjectRendered.getBounds()
      const boxOf = (part) => document.querySelector(part).getBoundingClientRect()
      const { x, y } = boxOf('canvas')
      const arena = { left: x + minX, right: x + maxX, top: y + minY, bottom: y + maxY }
      const covers = ['.arcade header', '[data-pad]'].filter((part) => {
        const { left, right, top, bottom } = boxOf(part)
        return Math.min(right - arena.left, arena.right - left, bottom - arena.top, arena.bottom - top) > 1
      })
      return { arena, covers }
    })
    expect(covers).toEqual([])
    expect(
      Math.min(arena.left, arena.top, width - arena.right, height - arena.bottom),
    ).toBeGreaterThanOrEqual(0)
    expect(Math.max(arena.right - arena.left, arena.bottom - arena.top)).toBeGreaterThan(380)
  },
)
