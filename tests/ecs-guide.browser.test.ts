import { expect, test } from 'vitest'
import { sceneTexts, useSite } from '../apps/web/testing/index.ts'
import { filesOf } from './testing/follow.ts'
import { siteProject } from './testing/manual-site.ts'
import { blocksOf } from './testing/markdown.ts'

const site = useSite({ root: siteProject(filesOf(blocksOf('docs/ecs-game.md'))) })

test('the screen in the guide to an ECS game draws each body, and a slime that is shot scores and goes', async () => {
  const page = await site.open()
  const slimes = () =>
    page.evaluate(() => pixiRenderer.lastObjectRendered.children.filter(({ width }) => width === 48).length)
  await page.waitForFunction(() => window.pixiRenderer?.lastObjectRendered?.children.length === 6)
  expect([await sceneTexts(page), await slimes()]).toEqual([['Score 0'], 4])

  // The page fires for itself in every frame, so that the slimes' speed is no race against the machine's.
  await page.evaluate(() => {
    requestAnimationFrame(function fire() {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft', bubbles: true }))
      requestAnimationFrame(fire)
    })
  })
  await expect.poll(() => sceneTexts(page)).not.toEqual(['Score 0'])
  expect(await slimes()).toBeLessThan(4)
})
