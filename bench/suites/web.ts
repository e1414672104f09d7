import { createMatch } from '@orrery/core'
import { crystalClimb } from '@orrery/core/games'
import { gameReady, scriptBytes, startSite, type Site } from '../../apps/web/testing/site.ts'
import { under, type Suite } from './rows.ts'

const SHOTS = 200
const FRAMES = 600

/** A stored game in which one shot fired in each tick stays in flight for just over 200. */
function storedShootingRange(): string {
  const [air, floor] = ['.'.repeat(16), '#'.repeat(16)]
  const shot = { ...createMatch(crystalClimb).config.projectiles[0], bounces: 99, rangeTiles: 13.4 }
  const maps = [[air, air, air, 'oP.............D', floor, air, '.1.2.3.4.ccccccg', floor]]
  const match = createMatch(crystalClimb, {
    config: { maps, crystal: { durationTicks: 99_999 }, projectiles: [shot] },
  })
  for (let tick = 0; tick < 15; tick++) match.step('left')
  match.step('right')
  return JSON.stringify({ version: 1, value: { save: match.save(), touched: false } })
}

/** Runs the real app's frames back to back on a 60 Hz clock of our own, with Pixi's `render` taken out. */
async function millisecondsAFrame(site: Site): Promise<number> {
  const page = await site.open()
  await page.evaluate(
    (stored) => localStorage.setItem('orrery:game:crystal-climb', stored),
    storedShootingRange(),
  )
  await page.goto(`${site.url}?game=crystal-climb`)
  await page.locator('.climb-hud').waitFor()
  const { milliseconds, shots } = await page.evaluate(async (frames) => {
    await new Promise(requestAnimationFrame)
    await new Promise(requestAnimationFrame)
    const waiting: FrameRequestCallback[] = []
    window.requestAnimationFrame = waiting.push.bind(waiting)
    Object.assign(pixiRenderer, { render: Function.prototype })
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Escape' }))

    let start = 0
    for (let frame = -frames; frame < frames; frame++) {
      if (frame === 0) start = performance.now()
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'KeyQ' }))
      for (const callback of waiting.splice(0)) callback(((frames + frame) * 1000) / 60)
    }
    const milliseconds = (performance.now() - start) / frames
    return {
      milliseconds,
      shots: (window.orrery.match!.view() as { projectiles: unknown[] }).projectiles.length,
    }
  }, FRAMES)
  if (shots < SHOTS) throw new Error(`Only ${shots} shots are in flight.`)
  return milliseconds
}

export const web: Suite = async function* () {
  const site = await startSite()
  try {
    yield under(
      `Crystal Climb with ${SHOTS} shots: script in a frame`,
      await millisecondsAFrame(site),
      2,
      'ms',
    )
    for (const game of ['new-moon', 'emoji-zork', 'crystal-climb']) {
      await site.closePages()
      const page = await site.open(`?game=${game}`)
      await gameReady(page)
      yield under(
        `First load of \`${game}\`: gzipped script`,
        (await scriptBytes(site, page)) / 1000,
        300,
        'kB',
      )
    }
  } finally {
    await site.close()
  }
}
