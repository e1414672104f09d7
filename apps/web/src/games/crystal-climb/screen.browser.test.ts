import { expect, test } from 'vitest'
import { gameReady, useSite } from '../../../testing/index.ts'
import {
  actionAfterTicks,
  centreOf,
  countOf,
  framesPass,
  openFloor,
  playFloor,
  walkUntilTimer,
} from './testing/play.ts'

const site = useSite()
const steps = (page) => page.evaluate(() => orrery.match.steps)
const walk = (ticks) => Array(ticks).fill('right')

test('with the ball, Q, E and a click on the yellow button each fire one shot', async () => {
  const page = await playFloor(site, 'P.o......#D')
  await page.keyboard.press('KeyQ')
  await actionAfterTicks(page)
  expect(await countOf(page, 'projectile-fired')).toBe(0)

  await walkUntilTimer(page, 'crystal')
  const yellow = page.getByRole('button', { name: 'Fire' })
  const triggers = [
    () => page.keyboard.press('KeyQ'),
    () => page.keyboard.press('KeyE'),
    () => yellow.click(),
  ]
  for (const [earlier, trigger] of triggers.entries()) {
    await trigger()
    await actionAfterTicks(page)
    expect(await countOf(page, 'projectile-fired')).toBe(earlier + 1)
  }
})

test('music plays with the game, and stops with it', async () => {
  const init = `window.notes = 0; AudioBufferSourceNode.prototype.start = () => notes++`
  const page = await playFloor(site, 'P.#D', { init })
  const notes = () => page.evaluate(() => window.notes)
  await expect.poll(notes).toBeGreaterThan(3)
  await page.keyboard.press('Escape')
  await framesPass(page)
  const heard = await notes()
  await framesPass(page, 40)
  expect(await notes()).toBe(heard)
})

test('a door opens on a tally, for which the next tower waits, and the last leads to the rooftop', async () => {
  const maps = [
    ['Pc.D.c', '######'],
    ['P..D', '####'],
  ]
  const page = await playFloor(site, '', { config: { maps } })
  await page.evaluate(() => {
    window.tallied = { texts: [], steps: new Set() }
    const postrender = () => {
      const text = document.querySelector('.climb-tally')?.textContent
      if (!text?.startsWith('Level 1')) return
      tallied.texts.push(text)
      tallied.steps.add(orrery.match.steps)
    }
    pixiRenderer.runners.postrender.add({ postrender })
  })
  await page.keyboard.down('ArrowRight')
  const summary = await page.getByRole('dialog', { name: 'You reached the top!' }).innerText()
  const seconds = String(Math.floor((await steps(page)) / 60)).padStart(2, '0')
  expect(summary.replaceAll(/\s+/g, ' ')).toContain(`50 points Towers 2 Time 0:${seconds} Lives left 3`)
  expect(await page.evaluate(() => [tallied.texts.at(-1), tallied.steps.size])).toEqual([
    'Level 1 cleared 1/2',
    1,
  ])
  expect(
    await page.evaluate(() => pixiRenderer.lastObjectRendered.getChildByLabel('rooftop', true).visible),
  ).toBe(true)
})

test('game over names the level beside a new best, and offers it first; arrows move between the buttons', async () => {
  const maps = [
    ['PcD', '###'],
    ['P.^D', '####'],
  ]
  const page = await playFloor(site, '', { config: { maps, player: { lives: 1 } }, actions: walk(40) })
  await page.keyboard.down('ArrowRight')
  expect(await page.getByRole('dialog', { name: 'Game over' }).innerText()).toMatch(/2 of 2.*A new best!/s)
  await page.keyboard.up('ArrowRight')
  const focused = () => page.locator(':focus').allTextContents()
  expect(await focused()).toEqual(['Level 2'])
  await page.keyboard.press('ArrowLeft')
  expect(await focused()).toEqual(['Level 1'])
  await page.getByRole('button', { name: 'Level 2' }).click()
  expect(await page.evaluate(() => [orrery.match.status, orrery.match.view().level])).toEqual(['playing', 2])
})

test('the ball is taught on sight, and firing once it can be done, by the keys of an AZERTY keyboard', async () => {
  const init = `if (navigator.keyboard) navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a'], ['KeyE', 'e']])`
  const page = await openFloor(site, 'P..o..#D', { init })
  expect(await page.locator('.climb-legend kbd').allTextContents()).toEqual([
    'Arrows',
    'Space',
    'A',
    'E',
    'Esc',
  ])
  await page.getByRole('button', { name: 'Continue' }).click()
  const coach = page.locator('.climb-coach')
  await coach.getByText('Take the crystal ball').waitFor()
  expect(await page.locator('.climb-fire').isVisible()).toBe(false)
  await walkUntilTimer(page, 'crystal')
  await coach.getByText('Press A or E to fire!').waitFor()
  expect(await page.getByRole('button', { name: 'Fire' }).innerText()).toBe('A or E')
  await page.keyboard.press('KeyQ')
  await actionAfterTicks(page)
  expect(await coach.isVisible()).toBe(false)
})

test('a hint lasts only while it is true, and one tells that ladders stop shots', async () => {
  const maps = [['...D', '###H', '...H', '...H', 'PopH', '####']]
  const page = await playFloor(site, '', {
    config: { maps, pendant: { durationTicks: 200 } },
    actions: walk(64),
  })
  const coach = page.locator('.climb-coach')
  await coach.getByText('to fire!').waitFor()
  await page.keyboard.down('ArrowUp')
  await page.waitForFunction(() => orrery.match.view().player.y < 270)
  await page.keyboard.up('ArrowUp')
  expect(await coach.textContent()).toBe('You cannot fire from a ladder.')

  const charged = await playFloor(site, 'Pp#D', {
    config: { pendant: { durationTicks: 120 } },
    actions: walk(20),
  })
  await charged.getByText('Nothing can hurt you now').first().waitFor()
  await charged.waitForFunction(() => orrery.match.view().timers.pendant === 0)
  expect(await charged.locator('.climb-coach').isVisible()).toBe(false)
})

test('the furthest level outlasts a reload and a later game, and is offered on every card', async () => {
  const maps = [
    ['PD.', '###'],
    ['PD.', '###'],
    ['P^D', '###'],
  ]
  const page = await playFloor(site, '', { config: { maps, player: { lives: 1 } }, actions: walk(16) })
  await page.keyboard.down('ArrowRight')
  await page.getByRole('dialog', { name: 'Game over' }).waitFor()
  await page.keyboard.up('ArrowRight')

  await page.goto(`${site.url}?game=crystal-climb&seed=1`)
  const offered = (name) => page.getByRole('dialog', { name }).getByRole('button').allTextContents()
  await page.getByText('Furthest 3').waitFor()
  expect(await offered('Crystal Climb')).toEqual(['Level 1', 'Level 2', 'Level 3', 'Level 6'])
  await page.getByRole('button', { name: 'Level 1' }).click()
  await page.waitForFunction(() => orrery.match.steps > 0)
  await page.keyboard.press('Escape')
  expect(await offered('Paused')).toEqual(['Continue', 'Level 1', 'Level 3', 'Level 6', 'Map'])

  for (const name of ['Map', 'Level 2', 'Keep playing'])
    await page.getByRole('button', { name }).press('Enter', { delay: 600 })
  const pausedAt = await steps(page)
  await page.waitForFunction((from) => orrery.match.steps > from, pausedAt)
})

test('at 568 × 280 every button of every card is in view', async () => {
  const context = { viewport: { width: 568, height: 280 } }
  const init = `if (location.host) localStorage['orrery:furthest:crystal-climb'] = '{"version":1,"value":3}'`
  const maps = [['P^D'], ['PD.'], ['PD.']]
  for (const [startLevel, end] of [
    [1, 'Game over'],
    [3, 'You reached the top!'],
  ]) {
    const page = await openFloor(site, '', {
      device: 'phone',
      context,
      init,
      config: { maps, startLevel, player: { lives: 1 } },
    })
    const cutOff = (name) =>
      page.getByRole('dialog', { name }).evaluate((card) =>
        [...card.querySelectorAll('button')].flatMap((button) => {
          const { left, top, right, bottom } = button.getBoundingClientRect()
          return Math.min(left, top, 568 - right, 280 - bottom) < 0 ? [button.textContent] : []
        }),
      )
    expect(await cutOff('Paused')).toEqual([])
    await page.getByRole('button', { name: 'Map' }).tap()
    expect(await cutOff('Crystal Climb')).toEqual([])
    await page.evaluate(() => {
      while (orrery.match.status === 'playing') orrery.match.step('right')
    })
    expect(await cutOff(end)).toEqual([])
  }
})

test('the HUD shows hourglasses and the height, and the fire button is dark on a ladder', async () => {
  const maps = [['...D', '###H', '...H', '...H', 'PohH', '####']]
  const page = await openFloor(site, '', { config: { maps }, actions: walk(64) })
  const height = () => page.getByRole('meter', { name: 'Height' }).getAttribute('aria-valuenow')
  expect(await page.getByRole('img', { name: 'Hourglasses: 1' }).isVisible()).toBe(true)
  expect(await page.locator('.climb-level').textContent()).toBe('Level 1 of 1')
  expect([await height(), await page.locator('.climb-fire.armed').count()]).toEqual(['0', 1])
  // Two of the four tiles, at 2 px a tick.
  await page.evaluate(() => Array.from({ length: 64 }, () => orrery.match.step('up')))
  await expect.poll(async () => Number(await height())).toBeGreaterThan(47)
  expect(Number(await height())).toBeLessThan(53)
  expect(await page.locator('.climb-fire.armed').count()).toBe(0)
})

test('a combo is shown from its second stomp', async () => {
  const config = { enemies: { caterpillar: { speed: 0 } } }
  const page = await openFloor(site, 'P11#D', { config, actions: ['right+jump', ...walk(20)] })
  const shownAt = async (stomps, action) => {
    await page.evaluate(
      ([count, held]) => {
        for (let tick = 0; tick < 90 && orrery.match.view().combo < count; tick++) orrery.match.step(held)
      },
      [stomps, action],
    )
    // The first stomp scores 50, and the second twice that.
    await page
      .locator('.climb-score')
      .getByText(['50', '150'][stomps - 1], { exact: true })
      .waitFor()
    return page.locator('.climb-combo').textContent()
  }
  expect([await shownAt(1, 'wait'), await shownAt(2, 'right')]).toEqual(['', 'Combo ×2'])
})

test('on a turned phone, ten tiles round the hero are clear of the thumbs', async () => {
  const page = await openFloor(site, 'P..............D', { device: 'phone' })
  await page.setViewportSize({ width: 640, height: 360 })
  await framesPass(page)
  const [canvas, pad, fire, jump] = await Promise.all(
    ['canvas', '.climb-pad', '.climb-fire', '.climb-jump'].map((part) =>
      page.locator(part).evaluate((node) => node.getBoundingClientRect().toJSON()),
    ),
  )
  const world = await page.evaluate(() => {
    const { x, scale } = pixiRenderer.lastObjectRendered.getChildByLabel('player', true).parent
    return { left: x, tenTiles: 640 * scale.x }
  })
  expect(canvas.left + world.left).toBeGreaterThanOrEqual(pad.right)
  expect(pad.right + world.tenTiles).toBeLessThanOrEqual(Math.min(fire.left, jump.left))
})

test.each([undefined, 'phone'])(
  'the timers are centred under the score, the crystal left of the pendant (device: %s)',
  async (device) => {
    // The pendant comes first, so the order cannot be that of collection.
    const page = await playFloor(site, 'o.P.p#D', { device })
    const crystal = page.getByRole('timer', { name: 'Crystal ball' })
    const pendant = page.getByRole('timer', { name: 'Pendant' })
    const middle = (await centreOf(page.locator('canvas'))).x
    const score = await page.locator('.climb-score').boundingBox()
    expect(score.x + score.width / 2).toBeCloseTo(middle, 0)
    expect(await page.getByRole('timer').count()).toBe(0)

    await walkUntilTimer(page, 'pendant')
    expect((await centreOf(pendant)).x).toBeCloseTo(middle, 0)
    expect(await crystal.count()).toBe(0)

    await page.keyboard.down('ArrowLeft')
    const [left, right] = [await crystal.boundingBox(), await pendant.boundingBox()]
    expect(left.x + left.width).toBeLessThan(right.x)
    expect((left.x + right.x + right.width) / 2).toBeCloseTo(middle, 0)
    expect(left.y).toBe(right.y)
    expect(left.y).toBeGreaterThanOrEqual(score.y + score.height)
    expect(await crystal.evaluate((dial) => getComputedStyle(dial).color)).toBe('rgb(68, 208, 167)')
  },
)

test('a timer sweeps, flashes only in its last 2 seconds, and disappears', async () => {
  const page = await openFloor(site, 'Po..#D', { config: { crystal: {} }, actions: walk(20) })
  const dial = page.locator('.climb-timer').first()
  async function opacityWith(ticksLeft) {
    await page.evaluate((left) => {
      while (orrery.match.view().timers.crystal > left) orrery.match.step('wait')
    }, ticksLeft)
    const sweep = () => dial.evaluate((node) => Number(node.style.getPropertyValue('--left')))
    await expect.poll(sweep).toBeCloseTo(ticksLeft / 600, 3)
    return dial.evaluate((node) => Number(getComputedStyle(node).opacity))
  }
  expect([await opacityWith(300), await opacityWith(132)]).toEqual([1, 1])
  expect(await opacityWith(108)).toBeLessThan(0.7)
  expect(await opacityWith(96)).toBe(1)
  await page.evaluate(() => Array.from({ length: 96 }, () => orrery.match.step('wait')))
  await dial.waitFor({ state: 'hidden' })
})

test('the start screen waits, offers level 6 on the same seed, and a reload comes back paused', async () => {
  const page = await site.open('?game=crystal-climb&seed=7', { device: 'phone' })
  await page.getByRole('button', { name: 'Level 1' }).waitFor()
  await framesPass(page)
  expect(await steps(page)).toBe(0)

  await page.getByRole('button', { name: 'Level 6' }).tap()
  await page.waitForFunction(() => orrery.match.steps > 5)
  expect(await page.evaluate(() => [orrery.match.view().level, String(orrery.match.seed)])).toEqual([6, '7'])

  const before = await steps(page)
  await page.reload()
  await page.getByRole('dialog', { name: 'Paused' }).waitFor()
  const stored = await steps(page)
  await framesPass(page)
  expect(stored).toBeGreaterThanOrEqual(before)
  expect(await steps(page)).toBe(stored)

  await page.keyboard.press('Space')
  await page.waitForFunction((from) => orrery.match.steps > from, stored)
  await page.keyboard.press('Escape')
  await page.getByRole('dialog', { name: 'Paused' }).waitFor()
})

test('the browser remembers Crystal Hunter after the game is won', async () => {
  const config = { crystalHunter: { kills: 1 }, enemies: { caterpillar: { speed: 0 } } }
  const page = await playFloor(site, 'Po..1.D', { config, actions: walk(20) })
  await page.keyboard.press('KeyQ')
  await page.waitForFunction(() => played.events.includes('achievement-earned'))
  await page.keyboard.down('ArrowRight')
  await page.getByRole('dialog', { name: 'You reached the top!' }).waitFor()
  await page.goto(`${site.url}?game=crystal-climb&seed=1`)
  await gameReady(page)
  expect(await page.getByRole('dialog', { name: 'Crystal Climb' }).textContent()).toContain('Crystal Hunter')
})

test('Pause is off once the game is over, and on again when its last step is undone', async () => {
  const page = await playFloor(site, 'P.D')
  const pause = page.getByRole('button', { name: 'Pause' })
  expect(await pause.isEnabled()).toBe(true)
  await page.keyboard.down('ArrowRight')
  await page.getByRole('dialog', { name: 'You reached the top!' }).waitFor()
  await page.keyboard.up('ArrowRight')
  expect(await pause.isEnabled()).toBe(false)
  await page.evaluate(() => Array.from({ length: 10 }, () => orrery.match.undo()))
  await expect.poll(() => pause.isEnabled()).toBe(true)
})

test('chosen on the menu, the game starts from the keyboard', async () => {
  const page = await site.open('', { device: 'phone' })
  await page.getByRole('link', { name: /Crystal Climb/ }).press('Enter')
  await gameReady(page)
  expect(await page.locator(':focus').allTextContents()).toEqual(['Level 1'])
  await page.keyboard.press('Space')
  await page.waitForFunction(() => orrery.match.steps > 0)
})

test('the start screen offers the level on which the config puts the first crystal ball', async () => {
  const config = { maps: undefined, towers: { crystalFromLevel: 3 } }
  const page = await openFloor(site, 'P.D', { config })
  await page.evaluate(() => orrery.match.undo())
  const card = page.getByRole('dialog', { name: 'Crystal Climb' })
  expect(await card.textContent()).toContain('waits on level 3.')
  expect(await card.getByRole('button').allTextContents()).toEqual(['Level 1', 'Level 3'])
})

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, a bite shakes the view and pixels orbit: %s', async (reducedMotion, moves) => {
  const page = await openFloor(site, '#Po.1#D', {
    actions: [...walk(20), 'wait'],
    config: { knockBack: { ticks: 0 } },
  })
  await page.emulateMedia({ reducedMotion })
  await page.evaluate(() => {
    window.seen = { views: new Set(), orbits: new Set() }
    const postrender = () => {
      const player = pixiRenderer.lastObjectRendered.getChildByLabel('player', true)
      const inFront = player.parent.getChildAt(player.parent.getChildIndex(player) + 1)
      seen.views.add(`${player.parent.x} ${player.parent.y}`)
      seen.orbits.add(inFront.getLocalBounds().x)
    }
    pixiRenderer.runners.postrender.add({ postrender })
  })
  await page.getByRole('button', { name: 'Continue' }).click()
  await page.waitForFunction(() => played.events.includes('damaged'))
  await framesPass(page)
  expect(await page.evaluate(() => [seen.views.size > 1, seen.orbits.size > 1])).toEqual([moves, moves])
})

const WITHOUT_WEBGL = `const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === '2d' ? getContext.call(this, kind, options) : null
  }`

test.each([
  ['WebGL', ''],
  ['a plain canvas', WITHOUT_WEBGL],
])('a moment is drawn the same after later ones have been shown, with %s', async (_, init) => {
  const page = await openFloor(site, 'Po.c..p.1.....#D', {
    actions: [...walk(20), 'fire', ...walk(9)],
    init,
    drawn: true,
  })
  await page.addStyleTag({ content: '.climb-veil { opacity: 0 }' })
  await page.evaluate(() => (window.moment = orrery.match.snapshot()))
  const picture = () => framesPass(page, 2).then(() => page.locator('.screen').screenshot())
  const first = await picture()

  await page.keyboard.press('Escape')
  await walkUntilTimer(page, 'pendant')
  for (const key of ['KeyQ', 'Space', 'KeyE']) await page.keyboard.press(key)
  await actionAfterTicks(page)
  await page.keyboard.press('Escape')
  expect((await picture()).equals(first)).toBe(false)

  await page.evaluate(() => orrery.match.restore(moment))
  await page.getByRole('timer', { name: 'Pendant' }).waitFor({ state: 'hidden' })
  expect((await picture()).equals(first)).toBe(true)
})
