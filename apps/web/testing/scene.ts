import type { Container, Renderer } from 'pixi.js'
import type { Page } from 'playwright-core'

declare global {
  /** The page's WebGL renderer, for tests. */
  var pixiRenderer: Renderer
}

/** Runs in every page. Pixi calls this hook for its developer tools. */
export function exposeRenderer(): void {
  Object.assign(globalThis, {
    __PIXI_RENDERER_INIT__(renderer: Renderer) {
      globalThis.pixiRenderer = renderer
    },
  })
}

/** The visible texts of the Pixi scene, from back to front. */
export function sceneTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const textsIn = (object: Container): string[] => {
      if (!object.visible) return []
      return 'text' in object && object.text !== '' ? [String(object.text)] : object.children.flatMap(textsIn)
    }
    return textsIn(pixiRenderer.lastObjectRendered)
  })
}

/** Waits until the page has drawn that many more frames. */
export async function frames(page: Page, count = 2): Promise<void> {
  for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame))
}
