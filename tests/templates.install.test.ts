import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../apps/web/testing/chromium.ts'
import { serve } from '../apps/web/testing/serve.ts'
import { CARDS_CSV, cardsModule } from '../packages/core/src/cli/testing/samples.js'
import { inRepository } from './testing/manual-site.ts'
import { emptyProject } from './testing/project.js'

const create = (words) => `npm --prefix "${inRepository('')}" run create -- ${words}`
const steps = (page, count) => page.waitForFunction((count) => window.orrery?.match?.steps >= count, count)
const succeeds = ({ code, output }) => expect(code, output).toBe(0)

let browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser.close())

async function againstBots(page) {
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.locator('button[data-open]').first().click()
  await steps(page, 2)
}

async function runRight(page) {
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.keyboard.down('ArrowRight')
  await page.waitForFunction(() => orrery.match.score > 0)
}

describe.each([
  ['cards', againstBots],
  ['board', againstBots],
  ['arcade', runRight],
])('the template %s', (template, play) => {
  const outside = emptyProject()
  const run = (script) => outside.run(`cd "my game"\n${script}`)
  beforeAll(async () => succeeds(await outside.run(create(`"my game" --template ${template}`))))

  test('passes its tests', async () => succeeds(await run('npm test')))

  test('builds a site that plays under a sub-path, and asks nobody else for anything', async () => {
    succeeds(await run('npm run build'))
    const server = await serve(join(outside.folder, 'my game/site'))
    onTestFinished(() => server.close())
    const page = await browser.newPage()
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()))
    await page.goto(`${server.url}?seed=1`)
    await play(page)
    await page.close()
    expect(faults).toEqual([])
  })

  if (template !== 'board') return

  test('is served by npm start, and the Lab opens there without a reload', async () => {
    const page = await browser.newPage()
    await page.goto(await outside.serve('cd "my game"\nnpm start'))
    await play(page)
    await page.evaluate(() => (window.isFirstPage = true))
    await page.getByRole('button', { name: 'Lab' }).click()
    await page.getByRole('tab', { name: 'Inspector' }).click()
    expect(await page.evaluate(() => window.isFirstPage)).toBe(true)
    await page.close()
  })

  test('is served to friends by npm run serve', async () => {
    const page = await browser.newPage()
    await page.goto(await outside.serve('cd "my game"\nnpm run serve -- --port 0'))
    await page.getByRole('button', { name: 'Start a room' }).click()
    await page.getByRole('button', { name: 'Add a bot' }).click()
    await expect.poll(() => page.title()).toContain('Your turn')
    await page.close()
  })

  test('takes a game with a CSV file to its tests, the command and the page', async () => {
    outside.write('my game/cards.csv', CARDS_CSV)
    outside.write('my game/cards.ts', cardsModule)
    outside.write(
      'my game/cards.test.ts',
      `import { createMatch } from '@orrery/core'
      import { expect, test } from 'vitest'
      import game from './cards.ts'
      test('silver', () => expect(createMatch(game).config.cards.silver.gold + 1).toBe(3))`,
    )
    succeeds(
      await run(
        'npx tsc\nnpx vitest run cards\nnpx orrery build cards.ts --out cards-site\nrm -r cards-site',
      ),
    )
    const page = await browser.newPage()
    await page.goto(await outside.serve('cd "my game"\nnpx orrery dev cards.ts --table cards=cards.csv'))
    await page.getByRole('button', { name: 'silver' }).click()
    await page.waitForFunction(() => orrery.match.score === 2)
    await page.close()
  })

  test('has lint rules that refuse inexact arithmetic', async () => {
    outside.write('my game/more.ts', 'export const luck = Math.random() ** 2')
    const { code, output } = await run('npm run lint')
    expect(code).not.toBe(0)
    expect(output).toContain('no-restricted-properties')
    expect(output).toContain('no-exponent-operator')
  })

  test('names the packages that it lacks', async () => {
    const { code, output } = await run('rm -r node_modules/vite node_modules/@orrery/page\nnpm start')
    expect(code).toBe(2)
    expect(output).toMatch(/vite is missing.*@orrery\/page is missing/)
    expect((await run('rm -r node_modules/@orrery/online\nnpm run serve')).output).toContain(
      '@orrery/online is missing',
    )
  })
})

test.each([
  ['taken --template cards', /taken is not empty/],
  ['taken/notes.txt --template cards', /notes.txt is a file/],
  ['fresh --template chess', /no template "chess".*cards\|board\|arcade/],
  ['--template cards', /Name one folder/],
  [`"${inRepository('fresh')}" --template cards`, /inside Orrery's clone/],
])('create %s is refused, and nothing is touched', async (words, cause) => {
  const outside = emptyProject()
  outside.write('taken/notes.txt', 'mine')
  const { code, output } = await outside.run(create(words))
  expect([code, output]).toEqual([2, expect.stringMatching(cause)])
  expect(readdirSync(outside.folder, { recursive: true })).toEqual(['taken', 'taken/notes.txt'])
})
