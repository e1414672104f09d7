import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../apps/web/testing/chromium.ts'
import { serve } from '../apps/web/testing/serve.ts'
import { emptyProject, packed } from './testing/project.js'

// pearl-diver/ is a user's project as the first release's guide wrote it. It must never need a change.
const project = emptyProject(packed('core'), packed('pixi'))
cpSync(join(import.meta.dirname, 'pearl-diver'), project.folder, { recursive: true })

beforeAll(async () => {
  const { code, output } = await project.run(`npm init -y
    npm pkg set type=module
    npm install ./orrery-core-0.1.0.tgz ./orrery-pixi-0.1.0.tgz zod pixi.js
    npm install --save-dev typescript vite@8
    npx tsc
    npx vite build --base ./`)
  expect(code, output).toBe(0)
})

test('it passes the fuzzer, and solves to what it did', async () => {
  const { code, output } = await project.run('npx orrery fuzz diver.ts --runs 50\nnpx orrery solve diver.ts')
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(/0\.468750000000[^]*24,515 \(of 62,114 running states/),
  ])
})

test.each(['nodenext', 'preserve'])(
  'with module %s, wrong actions and event fields do not compile',
  async (module) => {
    project.write(
      'types/wrong.ts',
      `import { createMatch } from '@orrery/core'
    import { playthrough } from '@orrery/core/arbitraries'
    import { emojiZork, newMoon } from '@orrery/core/games'
    import { fuzz, solve } from '@orrery/core/lab'
    import { createStage } from '@orrery/pixi'
    import diver from '../diver.js'

    export const typed: Function[] = [playthrough, createStage]
    createMatch(emojiZork).step('take:anything')
    void fuzz(newMoon).then(({ failure }) => failure && createMatch(newMoon, { config: failure.config }).step(failure.actions[0]))
    const winChance: number = solve(diver, { config: { air: 3 } }).winChance
    // @ts-expect-error
    createMatch(diver).step('sideways')
    // @ts-expect-error
    createMatch(emojiZork).step('go:up')
    // @ts-expect-error
    createMatch(newMoon, { config: { maxHelth: winChance } })
    // @ts-expect-error
    createMatch(newMoon).view().hearts
    // @ts-expect-error
    for (const event of createMatch(newMoon).step('pull')) if (event.type === 'scored') event.orb
    `,
    )
    project.write(
      'types/tsconfig.json',
      JSON.stringify({ extends: '../tsconfig.json', compilerOptions: { module } }),
    )
    expect(await project.run('npx tsc -p types')).toEqual({ code: 0, output: '' })
  },
)

test('the built site draws the game and plays it by keyboard', async () => {
  const [browser, server] = await Promise.all([launchChromium(), serve(join(project.folder, 'dist'))])
  onTestFinished(() => browser.close().then(() => server.close()))
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } })
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  await page.goto(`${server.url}?seed=1`)
  await page.getByText('Air 40, hearts 3, score 0.').waitFor()

  const patchAt = (depth) => page.screenshot({ clip: { x: 110, y: 100 + depth * 55, width: 20, height: 20 } })
  const isDrawnAt = async (depth) => !(await patchAt(depth)).equals(await patchAt(8))
  const drawn = () => expect.poll(async () => [await isDrawnAt(0), await isDrawnAt(1)])
  await drawn().toEqual([true, false])
  await page.keyboard.press('ArrowDown')
  await page.getByText('Air 39').waitFor()
  await drawn().toEqual([false, true])
  await page.keyboard.press('ArrowUp')
  await page.getByText('You lost.').waitFor()
  expect(faults).toEqual([])
})
