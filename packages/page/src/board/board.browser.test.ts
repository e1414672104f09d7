import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { useSite } from '../../../../apps/web/testing/index.ts'
import { actions, button, cell, phone, seatPeople, steps } from './testing/playing.ts'

// Kinds of game that no example is.

const site = useSite({ root: fileURLToPath(new URL('testing', import.meta.url)) })

test('with no display and none of its code, every kind of question is put in words and answered', async () => {
  const page = await site.open('?remote', { device: 'phone' })
  const dock = page.getByRole('region', { name: 'Your choices' })
  expect(await dock.innerText()).toMatch(/^Pay the toll\s+Pick 2 to 3\. Tap a card in your hand\./)
  await button(page, 'Silk').last().tap()
  expect(await button(page, 'Confirm').isDisabled()).toBe(true)
  for (const name of ['Thief', '<b>tea', 'Thief']) await button(page, name).tap()
  expect(await actions(page)).toEqual([])
  await button(page, 'Confirm').tap()

  // The forced answer plays itself.
  await dock.getByText('Bribe the guard?').waitFor()
  await page
    .getByRole('region', { name: 'Ann' })
    .getByRole('button', { name: 'Constructor', exact: true })
    .first()
    .tap()
  await page
    .getByRole('region', { name: 'You', exact: true })
    .getByRole('button', { name: 'Constructor' })
    .waitFor()
  await button(page, 'Choose Ann').tap()
  await button(page, 'Yes').tap()
  await page.getByRole('heading', { name: 'You win!' }).waitFor()
  expect(await actions(page)).toEqual([
    'discard:silk',
    'discard:<b>tea',
    'discard',
    'bribe',
    'take:constructor',
    'player:1',
    'rest:true',
  ])
  await button(page, /^What has happened/).tap()
  expect(await page.getByRole('dialog').getByRole('listitem').allInnerTexts()).toEqual([
    'You: Rest? Yes',
    'You: Choose Ann',
    'You: Take Constructor',
    'You: Bribe nothing',
    'You: Discard Silk, <b>tea',
  ])
})

test('in a draft, what was taken in secret is told once it is laid down, and all piles keep their names and stay in sight', async () => {
  const page = await seatPeople(await site.open('?game=sushi&seed=1', phone))
  const taken = await page.evaluate(() =>
    Array.from({ length: 16 }, (_, step) => {
      const [action] = orrery.match.legalActions({ player: step % 4 }).slice(-1 - (step >> 2))
      orrery.match.step(action, { player: step % 4 })
      return action.slice('take:'.length).replace('-', ' ')
    }),
  )
  await page
    .getByRole('button', { name: /^Plate/ })
    .nth(3)
    .waitFor()
  await button(page, 'I am Player 1').tap()
  expect((await page.locator('.side li').first().textContent()).toLowerCase()).toBe(
    `player 4: take · ${taken[15]} went to their plate`,
  )
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 1280, height: 720 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport)
    const hidden = (boxes) => boxes.map((box) => Math.max(box.scrollHeight - box.clientHeight - 1, 0))
    await expect.poll(() => page.locator('.seats, .felt, .hands').evaluateAll(hidden)).toEqual([0, 0, 0])
    expect(await page.locator('.seats .caption:visible').count()).toBe(6)
    const clipped = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length
    expect(await page.locator('.print .name').evaluateAll(clipped)).toBe(0)
  }
  await page.getByRole('button', { name: 'Hand, as far as you know it' }).first().tap()
  await page.getByRole('dialog').getByText('you saw them, or can work them out').waitFor()
})

describe('with rows that nobody sees', () => {
  const open = async () => seatPeople(await site.open('?game=memory&seed=1', phone))
  const tap = async (page, ...names) => {
    for (const name of names) await button(page, name).tap()
  }

  test('a rival’s place is tapped, and its card is looked at before the device is passed', async () => {
    const page = await open()
    const rival = page.getByRole('region', { name: 'Player 2' })
    await rival.getByRole('button', { name: 'Face down' }).nth(2).tap()
    const card = await page.evaluate(() => orrery.match.view({ player: 0 }).seats[1].row[2])
    await page.getByRole('heading', { name: 'Have a look' }).waitFor()
    expect(await rival.locator('.print').allTextContents()).toEqual(['', '', String(card), ''])
    expect(await button(page, 'Undo').count()).toBe(0)
    await tap(page, 'Done', 'I am Player 2')
    expect(await page.locator('.board').textContent()).not.toContain(String(card))
    expect(await page.locator('.side li').textContent()).toBe('Player 1: Spy place 3 of Player 2’s row')
  })

  test('a drawn card is told to the one who drew it, and to nobody else', async () => {
    const page = await open()
    await tap(page, 'Draw', 'I am Player 2')
    expect(await page.locator('.side li').textContent()).toBe('Player 1: Draw')
    await tap(page, 'Wait', 'I am Player 1')
    const [card] = await page.evaluate(() => orrery.match.view({ player: 0 }).seats[0].hand)
    expect(await page.locator('.side li').last().textContent()).toBe(
      `Player 1: Draw · ${card} went to their hand`,
    )
  })

  test('nobody takes back a draw, or another’s step', async () => {
    const page = await open()
    const undos = async (cover) => (await button(page, cover).waitFor(), button(page, 'Undo').count())
    await tap(page, 'Draw')
    expect(await undos('I am Player 2')).toBe(0)
    await tap(page, 'I am Player 2', 'Wait')
    expect(await undos('I am Player 1')).toBe(1)
    await tap(page, 'I am Player 1')
    expect(await undos('Wait')).toBe(0)
  })

  test('a move at a player is named first, a refused one says why, and the asked seat reads what led to it', async () => {
    const page = await open()
    await button(page, 'Surrender… Too early').waitFor()
    expect(await button(page, 'Choose Player 2').count()).toBe(0)
    await tap(page, 'Dare…', 'Choose Player 2')
    // A press that comes just after the forced answer has played itself answers nothing.
    await page.evaluate(() =>
      new MutationObserver((_, watcher) => {
        const chip = document.querySelector('.dock .chip')
        if (chip) watcher.disconnect()
        chip?.click()
      }).observe(document.body, { childList: true, subtree: true }),
    )
    await button(page, 'Back down').waitFor()
    expect(await page.locator('.cause').textContent()).toBe('Player 1: Dare Player 2')
    await tap(page, 'Back down')
    expect(await page.locator('.side li').first().textContent()).toBe('Player 2: Back down')
  })
})

test('a piece is moved by tapping two cells', async () => {
  const page = await site.open('?game=pawns', phone)
  await cell(page, 0, 2).tap()
  await cell(page, 2, 1).tap()
  expect(await actions(page)).toEqual(['push:0:2:5'])
})

test('a tap on another piece chooses that one', async () => {
  const page = await seatPeople(await site.open('?game=draughts', phone))
  await page.getByRole('heading', { name: /^Player 2\s?, Black man/ }).waitFor()
  for (const [x, y] of [
    [0, 7],
    [2, 7],
    [3, 5],
  ])
    await cell(page, x, y).tap()
  expect(await actions(page)).toEqual(['slide:c1:d3'])
})

test('entities with an x and a y stand on a map, and a tap that two moves could mean asks which', async () => {
  const page = await site.open('?game=skirmish', phone)
  await button(page, 'Column 3, row 2: Goblin').tap()
  await button(page, 'Walk #2…').tap()
  await cell(page, 4, 2).tap()
  expect(await actions(page)).toEqual(['walk:2:4:2'])
})

test('nothing of a secret move is left in the page for the next person', async () => {
  const page = await seatPeople(await site.open('?game=sealed-bids', phone))
  for (const name of ['4321', 'I am Player 1', 'Seal', 'I am Player 2']) await button(page, name).tap()
  expect(await actions(page)).toEqual(['bid:4321', 'seal'])
  expect(await page.locator('.bar, .side, [role=status]').allTextContents()).not.toContainEqual(
    expect.stringContaining('4321'),
  )
})

test('entities are shown, and wide arguments are typed, with their text kept as text', async () => {
  const page = await site.open('?game=siege', phone)
  await button(page, 'Cross #2').tap()
  await page.getByLabel('Value').fill('270')
  await button(page, 'OK').tap()
  await page.getByRole('searchbox').fill('4321')
  await page.getByText('<b>4321').tap()
  expect(await actions(page)).toEqual(['fire:2:270:<b>4321'])
})

test('a game with a view of its own is played too, and a refused move says why', async () => {
  const page = await site.open('?game=new-moon', phone)
  await button(page, 'Pull').tap()
  await button(page, 'Advance Milestone not reached').waitFor()
  expect(await page.locator('.news').innerText()).toContain('Orb drawn')
})

test('a real-time grid is drawn, its arrows turn, and with no key held it only ticks', async () => {
  const page = await site.open('?game=snake')
  await button(page, 'Play').click()
  await page.getByLabel('Column 3, row 1: snake').waitFor()
  await page.keyboard.press('ArrowDown')
  await page.waitForFunction(() => orrery.match.history().some(({ action }) => action !== 'tick'))
  expect(new Set(await actions(page))).toEqual(new Set(['tick', 'turn:down']))
})

test('a real-time game is drawn as shapes in its display’s colours, and keys work its move', async () => {
  const page = await site.open('?game=runner')
  await button(page, 'Play').waitFor()
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL())
  const before = await picture()

  await page.keyboard.down('ArrowRight')
  await steps(page, 10)
  await page.keyboard.press('Space')
  await page.waitForFunction(() => orrery.match.view().jumps > 0)
  expect(new Set(await actions(page))).toEqual(new Set(['steer:1:false', 'steer:1:true']))
  expect(await picture()).not.toBe(before)
  expect(await page.locator('.legend span').evaluate(({ style }) => style.backgroundColor)).toBe('tomato')
})
