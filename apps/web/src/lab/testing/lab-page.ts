import type { Locator, Page } from 'playwright-core'
import { gameReady } from '../../../testing/index.ts'

export const panelOf = (page: Page) => page.getByRole('complementary', { name: 'Lab' })
export const hashOf = (page: Page) => page.evaluate(() => window.orrery.match?.hash())
export const stepsOf = (page: Page) => page.evaluate(() => window.orrery.match?.steps)

export async function openLab(page: Page): Promise<Locator> {
  await gameReady(page)
  await page.getByRole('button', { name: 'Lab', exact: true }).click()
  await panelOf(page).waitFor()
  return panelOf(page)
}

export const press = (page: Page, name: string) =>
  panelOf(page).getByRole('button', { name, exact: true }).click()
export const showTab = (page: Page, name: string) => panelOf(page).getByRole('tab', { name }).click()
export const sees = (page: Page, text: string | RegExp) =>
  panelOf(page).getByText(text).filter({ visible: true }).first().waitFor()

export async function reachesHash(page: Page, hash: string): Promise<void> {
  await page.waitForFunction((wanted) => window.orrery.match?.hash() === wanted, hash)
}

/** Drops a file on the page. A number stands for that many zero bytes. */
export async function drop(page: Page, name: string, content: string | number): Promise<void> {
  await page.evaluate(
    ([fileName, data]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([typeof data === 'number' ? new Uint8Array(data) : data], fileName))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, content] as const,
  )
}

/** Presses a button, and gives the path of what it downloads. */
export async function downloadBy(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)])
  return download.path()
}

/** Moves the scrubber, and gives the hash that the page's match has within the same task. */
export function scrubTo(page: Page, step: number): Promise<string | undefined> {
  return page.getByRole('slider', { name: 'Timeline' }).evaluate((scrubber: HTMLInputElement, wanted) => {
    scrubber.valueAsNumber = wanted
    scrubber.dispatchEvent(new Event('input'))
    return window.orrery.match?.hash()
  }, step)
}

export async function nextFrames(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
}
