import { readFileSync } from 'node:fs'
import { createMatch, parseConfig } from '@orrery/core'
import { emojiZork } from '@orrery/core/games'
import { expect, test } from 'vitest'
import { doubleTap, gameReady, useSite } from '../../../testing/index.ts'
import type { OpenOptions } from '../../../testing/site.ts'
import {
  artAtHand,
  ATTACK,
  awkwardButtons,
  button,
  DRINK,
  EAST,
  emojiIn,
  lettersOn,
  matchOn,
  NORTH,
  pressAll,
  SOUTH,
  TAKE,
  toTheDungeon,
  UNLOCK,
  watchEmoji,
  WEST,
} from './testing/player.ts'

const site = useSite()

async function open(options: OpenOptions = {}) {
  const page = await site.open('?game=emoji-zork', { device: 'phone', reducedMotion: true, ...options })
  await gameReady(page)
  return page
}

async function openWith(config: object, options?: OpenOptions) {
  const page = await open(options)
  const stored = JSON.stringify({
    version: 1,
    value: { save: createMatch(emojiZork, { config }).save(), touched: false },
  })
  await page.evaluate((text) => localStorage.setItem('orrery:game:emoji-zork', text), stored)
  await page.reload()
  await gameReady(page)
  await artAtHand(page)
  return page
}

test('taps on a phone win by the classic route, and no letter is ever shown', async () => {
  const page = await open()
  const taps = [
    [
      'Take the sword',
      'Exit east',
      'Attack the bat, 1 heart',
      'Take',
      'Go east',
      'Take the diamond',
      'Go west',
    ],
    ['Go north', 'Attack', 'Attack', 'Take the key', 'Take', 'Go south', 'Go south', 'Take', 'Go south'],
    ['Attack', 'Attack', 'Take', 'Show the map', 'Close', 'potion', 'potion', 'Unlock', 'Go south'],
    ['Attack', 'Attack', 'Attack', 'Take the crown'],
  ]
  for (const name of taps.flat()) {
    await button(page, name).tap()
    expect(await lettersOn(page)).toBe('')
  }
  await button(page, 'Try again').waitFor()
  expect(await matchOn(page)).toMatchObject({ status: 'won', score: 260, health: 1 })
  expect(await emojiIn(page, '.zork-signs')).toBe('🏆🎉👑')
  expect(await page.locator('.zork-outcome').textContent()).toBe('260/335')
  expect(await lettersOn(page)).toBe('')
})

test('the keyboard alone makes the perfect run, across a reload, and starts again', async () => {
  const page = await open({ device: 'desktop' })
  await pressAll(page, toTheDungeon)
  await page.reload()
  await gameReady(page)
  const signs = await watchEmoji(page, '.zork-signs')
  await pressAll(page, ['KeyF', 'Space', 'KeyE', DRINK, 'KeyD', EAST, ATTACK, ATTACK, TAKE, TAKE, DRINK])
  await pressAll(page, [WEST, 'KeyA', UNLOCK, 'KeyS', ATTACK, ATTACK, ATTACK, TAKE])
  await page.getByRole('dialog', { name: 'You win, with 335 of 335 points.' }).getByRole('button').waitFor()
  expect(await signs()).toEqual(['🎉', '🏆', '👑', '🏆🎉👑'])
  await page.locator('.shield').waitFor({ state: 'detached' })
  await page.keyboard.press('Enter')
  await page.getByRole('img', { name: 'Room: house' }).waitFor()
})

test('the grue is seen coming, kills, and the player can try again', async () => {
  const page = await open({ reducedMotion: false })
  const signs = await watchEmoji(page, '.zork-signs')
  await pressAll(page, [EAST, 'KeyL'])
  expect(await emojiIn(page, '.zork-warning')).toBe('⚠️🌑🐺')
  await pressAll(page, [SOUTH, NORTH, TAKE])
  await button(page, 'Try again').waitFor()
  expect([...new Set(await signs())]).toEqual(['🌑', '👀', '😱', '💀'])
  expect(await matchOn(page)).toMatchObject({ status: 'lost', steps: 3 })
  await button(page, 'Try again').tap()
  await page.getByRole('img', { name: 'Health: 3 of 5 hearts' }).waitFor()
  expect(await matchOn(page)).toMatchObject({ status: 'playing', room: 'house', steps: 0 })
})

test("with reduced motion the grue's signs are left out", async () => {
  const page = await open()
  const signs = await watchEmoji(page, '.zork-signs')
  await pressAll(page, [EAST, SOUTH, SOUTH])
  await button(page, 'Try again').waitFor()
  expect([...new Set(await signs())]).toEqual(['💀'])
})

test('going back from a death leaves nothing of it on the screen', async () => {
  const page = await open()
  await pressAll(page, [EAST, SOUTH, SOUTH])
  await page.getByRole('dialog').waitFor()
  await page.evaluate(() => window.orrery.match?.undo())
  await page.getByRole('img', { name: 'Room: forest' }).waitFor()
  expect(await page.getByRole('dialog').count()).toBe(0)
  expect(await page.getByRole('img', { name: 'Health: 3 of 5 hearts' }).count()).toBe(1)
  await button(page, 'Go west').tap()
  expect((await matchOn(page)).room).toBe('house')
})

test('input during an animation is neither lost nor doubled', async () => {
  const page = await open({ reducedMotion: false })
  // All in one task, so that each comes before the effect of the last has had a single frame.
  await page.evaluate((codes) => {
    for (const code of codes)
      for (const repeat of [false, true]) dispatchEvent(new KeyboardEvent('keydown', { code, repeat }))
  }, toTheDungeon)
  expect(await matchOn(page)).toMatchObject({ steps: toTheDungeon.length, room: 'dungeon', health: 2 })

  const { x, y } = (await button(page, 'Attack').boundingBox())!
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20)
  await page.getByRole('img', { name: 'Health: 1 of 5 hearts' }).waitFor()
  expect(await matchOn(page)).toMatchObject({ steps: toTheDungeon.length + 2, enemy: null, score: 110 })
  await page.locator('.zork-flash').first().waitFor({ state: 'detached' })
})

test('a second tap where an item lay does not take its neighbour', async () => {
  const page = await open()
  await pressAll(page, [TAKE, EAST, NORTH, ATTACK, ATTACK])
  const { x, y } = (await button(page, 'Take the potion').boundingBox())!
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 30, y + 20)
  expect(await matchOn(page)).toMatchObject({ items: ['key'], steps: 6 })
})

test('the house points at the sword and then the exit, and its mailbox gives hints', async () => {
  const page = await open()
  const pointedAt = () =>
    page
      .locator('button:has(.zork-pointer), .suggested')
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))
  expect(await pointedAt()).toEqual(['Take the sword', 'Take'])
  await button(page, 'Take').tap()
  expect(await pointedAt()).toEqual(['Exit east', 'Go east'])
  await button(page, 'Open the mailbox').tap()
  expect(await emojiIn(page, '.zork-leaflet')).toBe('📜🗡️➡️👹🔦➡️🌑🕳️🔑➡️🚪')
  await page.keyboard.press('Escape')
  expect(await page.getByRole('dialog').count()).toBe(0)
})

test('a refusal flashes ❌, shows what is needed, is told in words, and takes no step', async () => {
  const page = await open()
  const keyless = [TAKE, EAST, ATTACK, TAKE, SOUTH, SOUTH]
  await pressAll(page, keyless)
  const flashes = await watchEmoji(page, '.zork')
  await button(page, 'Take').tap()
  expect(await emojiIn(page, '.zork-tip')).toBe('⚔️👹➡️🖐️')
  await button(page, 'Go south').tap()
  expect(await emojiIn(page, '.zork-tip')).toBe('🔑➡️🔒')
  expect(await flashes()).toEqual(['❌', '❌', '❌'])
  await page.getByText('The door is locked.').waitFor({ state: 'attached' })
  await page.keyboard.press('Digit6')
  expect(await emojiIn(page, '.zork-tip')).toBe('🗺️❓')
  expect((await matchOn(page)).steps).toBe(keyless.length)
})

test('a double tap on a doorway walks one room, and the way into the dark warns before it is taken', async () => {
  const page = await open()
  const doubleTapSouth = async () => {
    await doubleTap(page, button(page, /^Exit south/))
  }
  await pressAll(page, [EAST, NORTH])
  await doubleTapSouth()
  expect(await matchOn(page)).toMatchObject({ room: 'forest', steps: 3 })

  await doubleTapSouth()
  await button(page, /^Exit south/).tap({ trial: true })
  await page.locator('.zork-warning').tap()
  expect(await matchOn(page)).toMatchObject({ room: 'forest', status: 'playing' })
  await button(page, /^Exit south/).tap()
  expect((await matchOn(page)).status).toBe('lost')
})

test.each(['pad', 'keyboard'])(
  'the %s too warns before the dark, clear of the enemy’s hearts',
  async (means) => {
    const page = await open()
    const goSouth = () => (means === 'pad' ? button(page, 'Go south').tap() : page.keyboard.press(SOUTH))
    await pressAll(page, [EAST])
    if (means === 'pad') await doubleTap(page, button(page, 'Go south'))
    else await goSouth()
    expect(await matchOn(page)).toMatchObject({ room: 'forest', status: 'playing' })
    const [warning, hearts] = await Promise.all(
      ['.zork-warning', '.zork-foe-hearts'].map((part) => page.locator(part).boundingBox()),
    )
    expect(warning.x + warning.width).toBeLessThan(hearts.x)
    await goSouth()
    expect((await matchOn(page)).status).toBe('lost')
  },
)

test('the first two rooms need no later art, and a room that does waits for it unseen', async () => {
  const page = await open()
  let release
  const held = new Promise((resolve) => (release = resolve))
  await page.route('**/depths-*.js', (route) => held.then(() => route.continue()))
  // A page that is already open hears of a route late, and its next request can slip past.
  await page.reload()
  await gameReady(page)
  const opacity = () => page.locator('.zork').evaluate((root) => getComputedStyle(root).opacity)
  await pressAll(page, [TAKE, EAST, ATTACK, TAKE])
  expect(await opacity()).toBe('1')
  await page.keyboard.press(NORTH)
  expect(await opacity()).toBe('0')
  release()
  await expect.poll(opacity).toBe('1')
})

test('a double tap opens a sheet or closes it, and does no more, while one on an enemy strikes twice', async () => {
  const page = await open()
  await doubleTap(page, button(page, 'Open the mailbox'))
  await doubleTap(page, button(page, 'Close'))
  expect([await page.getByRole('dialog').count(), (await matchOn(page)).steps]).toEqual([0, 1])
  await pressAll(page, [TAKE, EAST, NORTH])
  await doubleTap(page, button(page, /^Attack the troll/))
  expect((await matchOn(page)).enemy).toBeNull()
})

test('a tap on the locked door turns the key, and one on the big crown reaches for it', async () => {
  const page = await open()
  await pressAll(page, [...toTheDungeon, ATTACK, ATTACK, DRINK])
  await button(page, 'Exit south, locked').tap()
  await button(page, 'Exit south').tap()
  await button(page, 'Reach for the crown').tap()
  expect(await emojiIn(page, '.zork-tip')).toBe('⚔️🐉➡️🖐️')
  await pressAll(page, [ATTACK, ATTACK, ATTACK])
  await button(page, 'Reach for the crown').tap()
  expect((await matchOn(page)).status).toBe('won')
})

test.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 568, height: 280 },
])('the backpack and all eight kinds of item fit in their bar at $width × $height', async (viewport) => {
  const items = ['sword', 'shield', 'flashlight', 'key', 'map', 'potion', 'diamond', 'egg']
  const page = await openWith(
    { rooms: { house: { emoji: '🏠', items: [...items, 'crown'] } } },
    { context: { viewport } },
  )
  await pressAll(page, Array(items.length).fill(TAKE))
  const parts = await page.locator('.zork-bag').evaluate((bag) => {
    const bar = bag.getBoundingClientRect()
    return [...bag.querySelectorAll(':scope > img, button')].map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect()
      return Math.min(left - bar.left, top - bar.top, bar.right - right, bar.bottom - bottom) >= 0
    })
  })
  expect(parts).toEqual(Array(9).fill(true))
  expect(await awkwardButtons(page)).toEqual([])
})

test('an item explains itself at the first tap and is used at the second', async () => {
  const page = await open()
  await pressAll(page, [EAST, TAKE, NORTH, TAKE])
  await button(page, 'potion').tap()
  expect(await emojiIn(page, '.zork-tip')).toBe('🧪➡️❤️❤️')
  expect((await matchOn(page)).health).toBe(2.5)
  await button(page, 'potion').tap()
  const fills = await page
    .locator('.zork-health .zork-heart')
    .evaluateAll((all) => all.map(({ style }) => style.getPropertyValue('--fill')))
  expect(fills).toEqual(['1', '1', '1', '1', '0.5'])
})

test('every button on a phone is 44 px or more, on the screen, and clear of the others', async () => {
  const page = await open()
  await pressAll(page, [...toTheDungeon, ATTACK, ATTACK, TAKE, DRINK, UNLOCK, EAST, EAST])
  expect(await page.locator('.zork button:visible').count()).toBeGreaterThan(15)
  expect(await awkwardButtons(page)).toEqual([])
})

test.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
])('the last of twelve items can be tapped, and no two overlap, at $width × $height', async (viewport) => {
  const items = [...Array(11).fill('potion'), 'egg']
  const rooms = {
    house: { emoji: '🏠', items, exits: { east: 'throne' } },
    throne: { emoji: '👑', items: ['crown'] },
  }
  const page = await openWith({ rooms }, { context: { viewport } })
  while (!(await button(page, 'Take the egg').isVisible())) {
    expect(await awkwardButtons(page)).toEqual([])
    await button(page, 'More items').tap()
  }
  await button(page, 'Take the egg').tap()
  expect(await matchOn(page)).toMatchObject({ steps: 1, inventory: ['egg'] })
})

test('the bag keeps the order of taking through a reload', async () => {
  const page = await open()
  await pressAll(page, [EAST, EAST, TAKE, WEST, WEST, TAKE])
  expect(await emojiIn(page, '.zork-carried')).toBe('💎🗡️')
  await page.reload()
  await gameReady(page)
  expect(await emojiIn(page, '.zork-carried')).toBe('💎🗡️')
})

test('the second dungeon is drawn with its map, names stay text, and an emoji without art gets the fallback', async () => {
  const file = readFileSync(
    new URL('../../../../../examples/dungeon/sunken-ship.json', import.meta.url),
    'utf8',
  )
  const changed = file
    .replaceAll('"deep"', '"<b>x</b>"')
    .replace('🌀', '🥨')
    .replace('["trident"]', '["trident", "compass"]')
  const config = parseConfig(emojiZork, changed)
  const page = await openWith(config)
  await button(page, 'Take the compass').tap()

  const placeholders = () =>
    page.locator('.zork-map img').evaluateAll((all) => {
      const fallback = all.find(({ dataset }) => dataset.emoji === '🥨')?.getAttribute('src')
      return all.filter((each) => each.getAttribute('src') === fallback).length
    })
  await button(page, 'Show the map').tap()
  await expect.poll(placeholders).toBe(1)

  const map = page.getByRole('dialog', { name: 'Map' })
  expect(await map.getByRole('img').count()).toBe(Object.keys(config.rooms).length)
  expect(await map.locator('path').count()).toBe(
    Object.values(config.rooms).flatMap(({ exits }) => Object.keys(exits)).length,
  )
  const [deck, deep] = await Promise.all(
    [/^deck:/, '<b>x</b>: west to deck'].map((name) => map.getByRole('img', { name }).boundingBox()),
  )
  expect([deep!.x > deck!.x, deep!.y]).toEqual([true, deck!.y])
  expect(await lettersOn(page)).toBe('')
})
