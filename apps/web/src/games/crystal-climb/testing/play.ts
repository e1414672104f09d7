import { createMatch } from '@orrery/core'
import { crystalClimb } from '@orrery/core/games'
import { gameReady } from '../../../../testing/index.ts'

/** Long enough that no timer runs out, however slow the machine. */
const AN_HOUR = { durationTicks: 3600 * 60 }
/** Software WebGL is paid for by the pixel, so only tests that ask for `drawn` get any. */
const SMALL_DESKTOP = { viewport: { width: 720, height: 520 } }
const SKIP_DRAWING = 'WebGL2RenderingContext.prototype.drawElements = () => {}'

/** Opens a one-floor map as a stored game, which is paused. The page logs every action and event in `played`. */
export async function openFloor(
  site,
  floor,
  { config, actions = [], device, init = '', drawn = false, context = device ? {} : SMALL_DESKTOP } = {},
) {
  const air = floor.replaceAll(/[^#]/g, '.')
  const maps = [[air, air, air, floor, '#'.repeat(floor.length)]]
  const match = createMatch(crystalClimb, { config: { maps, crystal: AN_HOUR, pendant: AN_HOUR, ...config } })
  for (const action of ['wait', ...actions]) match.step(action)
  const stored = JSON.stringify({ version: 1, value: { save: match.save(), touched: false } })
  const page = await site.open('?game=crystal-climb', {
    device,
    context,
    init: `if (location.host && !sessionStorage.stored) {
      sessionStorage.stored = true
      localStorage['orrery:game:crystal-climb'] = ${JSON.stringify(stored)}
    }
    ${drawn ? '' : SKIP_DRAWING}
    ${init}`,
  })
  await gameReady(page)
  await page.locator('.climb-hud').waitFor()
  await page.evaluate(() => {
    const { match } = window.orrery
    const step = match.step.bind(match)
    window.played = { actions: [], events: [] }
    match.step = (action) => {
      const events = step(action)
      played.actions.push(action)
      played.events.push(...events.map(({ type }) => type))
      return events
    }
  })
  return page
}

export async function playFloor(site, floor, options) {
  const page = await openFloor(site, floor, options)
  await page.getByRole('button', { name: 'Continue' }).click()
  return page
}

/** Lets some ticks pass, and returns the action of the last. */
export async function actionAfterTicks(page, ticks = 3) {
  const until = ticks + (await page.evaluate(() => played.actions.length))
  await page.waitForFunction((count) => played.actions.length >= count, until)
  return page.evaluate(() => played.actions.at(-1))
}

export function countOf(page, eventType) {
  return page.evaluate((wanted) => played.events.filter((type) => type === wanted).length, eventType)
}

export async function walkUntilTimer(page, kind) {
  await page.keyboard.down('ArrowRight')
  await page.waitForFunction((name) => orrery.match.view().timers[name] > 0, kind)
  await page.keyboard.up('ArrowRight')
}

export function framesPass(page, frames = 5) {
  return page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame)
  }, frames)
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}
