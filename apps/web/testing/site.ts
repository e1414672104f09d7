import { readFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import type { BrowserContextOptions, Page } from 'playwright-core'
import { buildSite } from './build.ts'
import { launchChromium } from './chromium.ts'
import { exposeRenderer } from './scene.ts'
import { serve } from './serve.ts'

const APP = fileURLToPath(new URL('..', import.meta.url))
const PATIENCE_MS = 90_000
const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
}

export interface OpenOptions {
  device?: keyof typeof DEVICES
  reducedMotion?: boolean
  /** Runs in the page before its own scripts, after a reload too. */
  init?: () => void
  /** Laid over the device's settings: another viewport, a pixel ratio, permissions. */
  context?: BrowserContextOptions
}

export interface Site {
  readonly url: string
  /** Where the build lies. */
  readonly folder: string
  /** Opens an address, relative to the site, in a fresh browser profile. */
  open(address?: string, options?: OpenOptions): Promise<Page>
  /** Returns and forgets the page errors, logged errors and outside requests so far. */
  takeFaults(): string[]
  closePages(): Promise<void>
  close(): Promise<void>
}

/** Builds a Vite project, serves it and starts a browser. The default project is the web app. */
export async function startSite({ root = APP }: { root?: string } = {}): Promise<Site> {
  const folder = await mkdtemp(join(tmpdir(), 'orrery-site-'))
  const removeBuild = () => rm(folder, { recursive: true, force: true })
  const browser = await buildSite(root, folder)
    .then(launchChromium)
    .catch(async (error: unknown) => {
      await removeBuild()
      throw error
    })
  const server = await serve(folder)
  const faults: string[] = []

  return {
    url: server.url,
    folder,
    async open(address = '', { device = 'desktop', reducedMotion = false, init, context: settings } = {}) {
      const context = await browser.newContext({
        ...DEVICES[device],
        reducedMotion: reducedMotion ? 'reduce' : 'no-preference',
        ...settings,
      })
      context.setDefaultTimeout(PATIENCE_MS)
      context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message))
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
      context.on('request', (request) => {
        const url = request.url()
        if (!url.startsWith(server.url) && !/^(data|blob):/.test(url)) faults.push(`Outside request: ${url}`)
      })
      await context.addInitScript(exposeRenderer)
      if (init) await context.addInitScript(init)
      const page = await context.newPage()
      await page.goto(new URL(address, server.url).href)
      return page
    },
    takeFaults: () => faults.splice(0),
    async closePages() {
      for (const context of browser.contexts()) await context.close()
    },
    async close() {
      await browser.close()
      await server.close()
      await removeBuild()
    },
  }
}

/** Waits until the app shows a game. */
export async function gameReady(page: Page): Promise<void> {
  await page.waitForFunction(() => window.orrery?.match !== undefined)
}

/** The gzipped size of all the script that a page has fetched. */
export async function scriptBytes(
  { url, folder }: Pick<Site, 'url' | 'folder'>,
  page: Page,
): Promise<number> {
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  const scripts = [...new Set(fetched)].filter((address) => address.endsWith('.js'))
  return scripts.reduce(
    (sum, address) => sum + gzipSync(readFileSync(join(folder, address.slice(url.length)))).length,
    0,
  )
}
