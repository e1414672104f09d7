import type { Page } from 'playwright-core'
import type { View } from '../types.ts'

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

/** A room whose art is still on its way is hidden, and is drawn anew when that has come. */
export const artAtHand = (page: Page) => page.locator('.zork[aria-busy=false]').waitFor()

export async function pressAll(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key)
  await artAtHand(page)
}

export function matchOn(page: Page) {
  return page.evaluate(() => {
    const match = window.orrery.match!
    return { status: match.status, steps: match.steps, ...(match.view() as View) }
  })
}

/** The emoji that are shown in a part of the page, in order. */
export function emojiIn(page: Page, selector: string): Promise<string> {
  return page.evaluate((part) => {
    const images = [...document.querySelectorAll<HTMLElement>(`${part} img`)]
    return images.map((image) => (image.checkVisibility() ? image.dataset.emoji : '')).join('')
  }, selector)
}

/** The letters that a sighted player can see. */
export function lettersOn(page: Page): Promise<string> {
  return page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    let shown = ''
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement
      const seen =
        holder?.checkVisibility({ visibilityProperty: true }) && !holder.closest('.visually-hidden')
      if (seen) shown += texts.currentNode.textContent
    }
    return shown.replace(/\P{L}/gu, '')
  })
}

/** The names of the buttons that are under 44 px, off the screen, or over another. */
export function awkwardButtons(page: Page): Promise<(string | null)[]> {
  return page.locator('.zork button:visible').evaluateAll((all) => {
    const boxes = all.map((each) => each.getBoundingClientRect())
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1
    const isAwkward = (box: DOMRect) =>
      Math.min(box.width, box.height) < 44 ||
      Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < 0 ||
      boxes.some((other) => other !== box && overlap(box, other))
    return all.filter((_, at) => isAwkward(boxes[at])).map(({ ariaLabel }) => ariaLabel)
  })
}

/** From now on, notes every emoji that is put into a part of the page, however briefly. */
export async function watchEmoji(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle((part) => {
    const emoji: string[] = []
    const note = (records: MutationRecord[]) => {
      for (const node of records.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof HTMLElement)
          emoji.push([...node.querySelectorAll('img')].map(({ dataset }) => dataset.emoji).join(''))
    }
    new MutationObserver(note).observe(document.querySelector(part)!, { childList: true })
    return emoji
  }, selector)
  return () => seen.jsonValue()
}

export const [NORTH, SOUTH, EAST, WEST] = ['ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowLeft']
export const [TAKE, ATTACK, DRINK, UNLOCK] = ['Digit1', 'Digit2', 'Digit3', 'Digit4']

/** By way of the river and the temple, to stand before the dungeon's troll with 2 hearts and a potion. */
export const toTheDungeon = [
  [TAKE, EAST, ATTACK, TAKE, EAST, TAKE, WEST],
  [NORTH, ATTACK, ATTACK, TAKE, TAKE],
  [SOUTH, SOUTH, TAKE, SOUTH],
].flat()
