import { createRequire } from 'node:module'
import type { Page } from 'playwright-core'

export const phone = { device: 'phone', reducedMotion: true } as const
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
/** Counted from 0, as the rules do. */
export const cell = (page: Page, x: number, y: number) =>
  page.getByRole('button', { name: `Column ${x + 1}, row ${y + 1}:` })
export const actions = (page: Page) =>
  page.evaluate(() => window.orrery.match!.history({ player: 0 }).map(({ action }) => action))
export const steps = (page: Page, count: number) =>
  page.waitForFunction((count) => window.orrery.match!.steps >= count, count)

/** Leaves the card before a game, with people at every seat. */
export async function seatPeople(page: Page): Promise<Page> {
  await page.locator('.lobby').waitFor()
  for (const sitter of await page.getByLabel('Who plays').all()) await sitter.selectOption('Person')
  await button(page, 'Play').press('Enter')
  // Another key, so that the next Enter is no second press.
  await page.keyboard.press('Shift')
  return page
}

/** What axe finds wrong with the page as it is. */
export async function barriers(page: Page): Promise<string[]> {
  const axe = createRequire(import.meta.url)('axe-core') as typeof import('axe-core')
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate<import('axe-core').AxeResults>('axe.run()')
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)
}
