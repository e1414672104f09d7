import type { Locator, Page } from 'playwright-core'

/**
 * Two taps, a few pixels apart. All four touches are sent without waiting for the page, as a finger's are, so a slow
 * machine does not part them.
 */
export async function doubleTap(page: Page, target: Locator): Promise<void> {
  await target.tap({ trial: true })
  const box = (await target.boundingBox())!
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
  await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x + 3, y + 2)])
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
}

/** Two presses that are stamped a tenth of a second apart, however long the page takes over the first. */
export async function doubleEnter(page: Page, target: Locator): Promise<void> {
  // A person would have come to it by some other key.
  await target.press('Shift')
  const devTools = await page.context().newCDPSession(page)
  const key = { code: 'Enter', key: 'Enter', windowsVirtualKeyCode: 13 }
  const nowSeconds = Date.now() / 1000
  for (const timestamp of [nowSeconds, nowSeconds + 0.1]) {
    await devTools.send('Input.dispatchKeyEvent', { ...key, type: 'keyDown', text: '\r', timestamp })
    await devTools.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp', timestamp })
  }
}
