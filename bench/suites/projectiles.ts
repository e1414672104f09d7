import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'
import { startSite } from '../../apps/web/testing/site.ts'
import type { Engine } from '../page/main.ts'
import { contest } from './contest.ts'
import { figure, versus, type Suite } from './rows.ts'

export const projectiles: Suite = async function* () {
  const site = await startSite({ root: fileURLToPath(new URL('../page', import.meta.url)) })
  const inFreshPage = async <Result>(act: (page: Page) => Promise<Result>) => {
    const result = await act(await site.open())
    await site.closePages()
    return result
  }
  const timing = (engine: Engine) => () =>
    inFreshPage((page) => page.evaluate((name) => window.projectiles.measure(name), engine))
  const escaped = (engine: Engine) =>
    inFreshPage((page) => page.evaluate((name) => window.projectiles.countEscaped(name, 6000), engine))

  try {
    const { orrery, phaser } = await contest({ orrery: timing('orrery'), phaser: timing('phaser') })
    yield versus('10,000 projectiles on a tile map, a tick', orrery, 'Phaser Arcade', phaser, 10)
    const ours = await escaped('orrery')
    yield {
      work: 'The same at 6,000 px/s: through a wall after 2 s',
      ours: figure(ours),
      against: `Phaser Arcade: ${figure(await escaped('phaser'))}`,
      target: { text: 'none', met: ours === 0 },
    }
  } finally {
    await site.close()
  }
}
