import type { Page } from 'playwright-core'

/** How to reach an object of each kind. All that share its topmost class below `EventEmitter` are counted. */
const SAMPLES = {
  displayObjects: 'pixiRenderer.lastObjectRendered',
  textures: 'pixiRenderer.view.texture',
  textureSources: 'pixiRenderer.view.texture.source',
}

/** Counts what is alive in the page's heap after a garbage collection, whether or not it is on the screen. */
export async function takeCensus(page: Page): Promise<Record<string, number>> {
  const devTools = await page.context().newCDPSession(page)
  const census: Record<string, number> = {}
  for (const [kind, sample] of Object.entries(SAMPLES)) {
    const { result: prototype } = await devTools.send('Runtime.evaluate', {
      expression: `(${topPrototype.toString()})(${sample})`,
      objectGroup: 'census',
    })
    const { objects } = await devTools.send('Runtime.queryObjects', {
      prototypeObjectId: prototype.objectId!,
      objectGroup: 'census',
    })
    const { result } = await devTools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: 'function () { return this.length }',
    })
    census[kind] = result.value
    await devTools.send('Runtime.releaseObjectGroup', { objectGroup: 'census' })
  }
  await devTools.send('HeapProfiler.collectGarbage')
  census.listeners = (await devTools.send('Memory.getDOMCounters')).jsEventListeners
  census.elements = await page.evaluate(() => document.querySelectorAll('*').length)
  await devTools.detach()
  return census
}

function topPrototype(sample: object): object {
  let prototype = Object.getPrototypeOf(sample)
  while (!Object.hasOwn(Object.getPrototypeOf(prototype), 'emit'))
    prototype = Object.getPrototypeOf(prototype)
  return prototype
}
