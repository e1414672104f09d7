import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { doubleEnter, doubleTap, useSite } from '../../../../apps/web/testing/index.ts'
import { actions, barriers, button, cell, phone, seatPeople, steps } from './testing/playing.ts'

const site = useSite()
const open = async (game, options = phone) => seatPeople(await site.open(`?game=${game}&seed=1`, options))
const overflow = (locator) => locator.evaluate((box) => box.scrollHeight - box.clientHeight)
const examples = readdirSync(new URL('../../../../examples/games', import.meta.url)).flatMap(
  (name) => /^([^.]+)\.ts$/.exec(name)?.[1] ?? [],
)

test.each(examples)(
  '%s says its goal, fits a phone, is played by keyboard, and has no barrier that axe finds',
  async (game) => {
    const page = await site.open(`?game=${game}&seed=1`, phone)
    expect(await page.locator('.lobby .goal').first().innerText()).toMatch(/\w\.$/)
    await seatPeople(page)
    // The first may only lift a cover.
    for (const key of ['Enter', 'Shift', 'Enter']) await page.keyboard.press(key)
    await steps(page, 1)
    expect(await page.locator('.felt').evaluate((felt) => felt.scrollWidth - felt.clientWidth)).toBe(0)
    expect(await barriers(page)).toEqual([])
  },
)

test('a grid is tapped, a taken cell says why not, and the winner and the line are shown', async () => {
  const page = await open('tic-tac-toe')
  await cell(page, 2, 0).tap()
  await page.locator('.orrery-spot').waitFor({ state: 'detached' })
  await cell(page, 2, 0).tap()
  await page.locator('.dock').getByText('Cell taken').waitFor()
  for (const [x, y] of [
    [0, 0],
    [2, 1],
    [0, 1],
    [2, 2],
  ])
    await cell(page, x, y).tap()
  await page.getByRole('heading', { name: 'Player 1 wins!' }).waitFor()
  expect(
    await page.locator('[data-line]').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel)),
  ).toEqual([1, 2, 3].map((row) => `Column 3, row ${row}: X`))
})

test('the options and the bots are chosen before a game, and Undo takes back a move with its answer', async () => {
  const page = await site.open('?game=connect-four&seed=7', phone)
  await page.getByLabel('Width').selectOption('9')
  await page.getByLabel('Who plays Player 2').selectOption('Easy bot')
  expect(await barriers(page)).toEqual([])
  await button(page, 'Play').tap()
  await cell(page, 8, 1).tap()
  await steps(page, 2)
  expect(await page.locator('.news > span').allInnerTexts()).toEqual([
    expect.stringMatching(/^Player 2: Drop column \d$/),
    'You: Drop column 9',
  ])
  expect(await page.evaluate(() => orrery.match.seed)).toBe(7)
  await button(page, 'Undo').tap()
  expect(await actions(page)).toEqual([])
})

test('dice are kept by tapping them, and each box shows what it would give, and then what it gave', async () => {
  const page = await open('yahtzee')
  await button(page, 'Roll').tap()
  const { dice } = await page.evaluate(() => orrery.match.view())
  for (const at of [0, 4]) await page.getByRole('group', { name: 'Dice' }).getByRole('button').nth(at).tap()
  await button(page, `Keep ${dice[0]}, ${dice[4]}`).tap()
  await button(page, 'Roll').tap()
  const sum = await page.evaluate(() => orrery.match.view().dice.reduce((a, b) => a + b))
  await button(page, `Chance +${sum}`).tap()
  await button(page, `Chance ${sum}`).waitFor()
  expect(await actions(page)).toEqual(['roll', `keep:${dice[0]}${dice[4]}`, 'roll', 'score:chance'])
})

test('a supply of 17 piles fits a phone, upright and turned; a card is read, and bought from its pile', async () => {
  const page = await open('market-town')
  await button(page, 'I am Player 1').tap()
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(viewport)
    await expect.poll(() => overflow(page.locator('.felt'))).toBe(0)
  }
  await button(page, 'Manor, 8').tap()
  expect(await page.getByRole('dialog', { name: 'Manor' }).innerText()).toMatch(/6 points[^]*Too few coins/)
  await button(page, 'Close').tap()
  await button(page, 'Sieve, 10').click({ button: 'right' })
  await page.getByRole('dialog').getByText('Discard any number').waitFor()
  await button(page, 'Close').tap()
  await button(page, 'Rules').tap()
  expect(await barriers(page)).toEqual([])
  await button(page, 'Close').tap()
  expect(await button(page, /^Go shopping/).count()).toBe(0)
  await button(page, 'Sieve, 10').tap()
  expect(await actions(page)).toEqual(['buy:sieve'])
})

test('an attacked player reads what the attacking card does', async () => {
  const page = await open('market-town')
  await page.evaluate(() => {
    const { match } = orrery
    while (!match.question()) {
      const legal = match.legalActions()
      match.step(
        legal.find((action) => action.endsWith(':ruffians')) ?? legal.find((action) => !action.includes(':')),
      )
    }
  })
  await page.locator('.news').getByText('Play Ruffians').waitFor()
  await button(page, /^I am/).tap()
  expect(await page.locator('.dock .cause').innerText()).toMatch(/^Ruffians: .*discards down to 3/)
})

test('seven players, the trick and the hand all fit a phone, and a finished trick says who played what', async () => {
  const page = await site.open('?game=oh-hell', phone)
  await page.getByLabel('Players', { exact: true }).selectOption('7')
  await seatPeople(page)
  await page.evaluate(() => {
    while (orrery.match.steps < 14) orrery.match.step(orrery.match.legalActions()[0])
  })
  const played = (await actions(page))
    .slice(7)
    .map((action, seat) => expect.stringMatching(`^${action.slice('play:'.length)}.*Player ${seat + 1}$`))
  await expect
    .poll(() => page.getByRole('group', { name: 'Trick' }).getByRole('button').allTextContents())
    .toEqual(played)
  await button(page, /^I am/).tap()
  for (const part of ['.seats', '.felt', '.hands']) expect(await overflow(page.locator(part)), part).toBe(0)
})

test('a played card travels from the hand to the table', async () => {
  const page = await open('oh-hell', { device: 'phone' })
  await page.evaluate(() => {
    for (const bid of ['bid:0', 'bid:0', 'bid:0']) orrery.match.step(bid)
  })
  await page.locator('.news').getByText('Player 3').first().waitFor()
  await button(page, 'I am Player 1').tap()
  const card = page.getByRole('group', { name: 'Hand' }).getByRole('button').first()
  const name = await card.locator('.print').textContent()
  expect(await card.evaluate((card) => (card.click(), document.querySelector('.sky').textContent))).toBe(name)
})

test('arrow keys and swipes go the four ways, and a goal stays under the player', async () => {
  const page = await open('sokoban', {})
  const { x, y } = await page.locator('.grid').boundingBox()
  await page.keyboard.press('ArrowUp')
  await page.mouse.move(x + 50, y + 50)
  await page.mouse.down()
  await page.mouse.move(x + 200, y + 60)
  await page.mouse.up()
  expect(await actions(page)).toEqual(['walk:up', 'walk:right'])
  for (const way of ['Right', 'Right', 'Down', 'Right']) await page.keyboard.press(`Arrow${way}`)
  expect(await page.getByLabel('You on goal').locator('.piece').count()).toBe(2)
})

test.each([
  [360, 640],
  [640, 360],
])(
  'at %i × %i the arrows point the way in which they lie, and the Lab leaves the board whole',
  async (width, height) => {
    const page = await open('2048', { ...phone, context: { viewport: { width, height } } })
    const [left, up, down, right] = await Promise.all(
      ['Left', 'Up', 'Down', 'Right'].map((name) => button(page, name).boundingBox()),
    )
    expect([left.x < down.x, down.x < right.x, up.y <= down.y, left.y === right.y]).toEqual([
      true,
      true,
      true,
      true,
    ])
    await button(page, 'Lab').tap()
    await page.getByRole('tab', { name: 'Odds' }).waitFor()
    await expect.poll(() => overflow(page.locator('.felt'))).toBe(0)
    expect((await page.locator('.grid').boundingBox()).height).toBeGreaterThan(150)
  },
)

describe('people who share a device', () => {
  const cardsIn = async (page) =>
    [...new Set((await page.content()).match(/(?:10|[2-9JQKA])[♠♥♣♦]/g) ?? [])].map(String).sort()
  const handOf = (page, player) =>
    page.evaluate((player) => orrery.match.view({ player }).seats[player].hand.toSorted(), player)

  test('see only their own hand, and none between turns', async () => {
    const page = await open('oh-hell')
    for (const player of [0, 1, 2, 0]) {
      await button(page, `I am Player ${player + 1}`).waitFor()
      expect(await cardsIn(page)).toEqual([])
      await button(page, `I am Player ${player + 1}`).tap()
      expect(await cardsIn(page)).toEqual(await handOf(page, player))
      if ((await actions(page)).length < 3) await button(page, '1').tap()
    }
  })

  test.each([
    ['a double tap', doubleTap],
    ['Enter twice', doubleEnter],
  ])('do not lift the next cover by %s on a card', async (_, twice) => {
    const page = await open('oh-hell')
    for (const name of ['I am Player 1', '1', 'I am Player 2', '1', 'I am Player 3', '1', 'I am Player 1'])
      await button(page, name).tap()
    await twice(page, page.getByRole('group', { name: 'Hand' }).getByRole('button').nth(2))
    expect([(await actions(page)).length, await button(page, 'I am Player 2').count()]).toEqual([4, 1])
  })

  test('get a cover when the result is undone', async () => {
    const page = await open('leduc-poker')
    for (const name of ['I am Player 1', 'Raise', 'I am Player 2', 'Fold', 'Undo'])
      await button(page, name).tap()
    await button(page, 'I am Player 2').waitFor()
    expect(await page.locator('.board').innerHTML()).not.toMatch(/jack|queen|king/i)
  })

  test('are warned before the Lab opens or a seat changes hands, and the cover stays', async () => {
    const page = await open('oh-hell')
    for (const name of ['I am Player 1', '1', 'Lab']) await button(page, name).tap()
    await page.getByRole('dialog', { name: 'Open the Lab?' }).waitFor()
    for (const name of ['Keep playing', 'Players and options']) await button(page, name).tap()
    for (const seat of [1, 3]) await page.getByLabel(`Who plays Player ${seat}`).selectOption('Random bot')
    for (const name of ['Continue', 'Change the players']) await button(page, name).tap()
    await button(page, 'I am Player 2').waitFor()
    expect([await cardsIn(page), await page.getByRole('tab').count()]).toEqual([[], 0])
  })
})
