import { afterEach, beforeAll, expect } from 'vitest'
import { startSite, type Site } from './site.ts'

export { takeCensus } from './census.ts'
export { doubleEnter, doubleTap } from './twice.ts'
export { frames, sceneTexts } from './scene.ts'
export { gameReady, scriptBytes } from './site.ts'

/** One site for a test file. A test fails on any page error, logged error or outside request that it has not taken. */
export function useSite(options?: { root?: string }): Pick<Site, 'url' | 'folder' | 'open' | 'takeFaults'> {
  let site: Site
  beforeAll(async () => {
    site = await startSite(options)
    return () => site.close()
  })
  afterEach(async () => {
    await site.closePages()
    expect(site.takeFaults()).toEqual([])
  })
  return {
    get url() {
      return site.url
    },
    get folder() {
      return site.folder
    },
    open: (address, openOptions) => site.open(address, openOptions),
    takeFaults: () => site.takeFaults(),
  }
}
