import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { useSite } from '../../../../apps/web/testing/index.ts'

const phone = { device: 'phone', reducedMotion: true }
const button = (page, name) => page.getByRole('button', { name, exact: true })
const cell = (page, x, y) => page.getByRole('button', { name: `Column ${x}, row ${y}:` })
const actions = (page) => page.evaluate(() => orrery.match.history().map(({ action }) => action))
const steps = (page, count) => page.waitForFunction((count) => orrery.match.steps >= count, count)

describe('the examples', () => {
  const site = useSite()

  test('each opens from the menu, fits a phone, and is played by its buttons', async () => {
    const files = readdirSync(new URL('../../../../examples/games', import.meta.url))
    const page = await site.open('', phone)
    for (const file of files.filter((name) => /^[^.]+\.ts$/.test(name))) {
      await page.locator(`a[data-game="${file.replace('.ts', '')}"]`).tap()
      await page.locator('.board').waitFor()
      while ((await actions(page)).length === 0)
        await page.locator('.veil button, .dock [aria-disabled=false]').last().tap()
      expect(
        await page.locator('.table').evaluate((table) => table.scrollWidth - table.clientWidth),
        file,
      ).toBe(0)
      await page.goBack()
    }
  })

  test('a grid is tapped, a taken cell says why not, and the winner is named', async () => {
    const page = await site.open('?game=tic-tac-toe', phone)
    await cell(page, 2, 0).tap()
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
    expect(await actions(page)).toEqual(['mark:2:0', 'mark:0:0', 'mark:2:1', 'mark:0:1', 'mark:2:2'])
  })

  test('a bot answers from its worker, and Undo takes back both moves', async () => {
    const page = await site.open('?game=connect-four', phone)
    await page.getByLabel('Who plays Player 2').selectOption('Easy bot')
    await cell(page, 5, 1).tap()
    await steps(page, 2)
    expect(await page.locator('.log li').allInnerTexts()).toEqual([
      expect.stringMatching(/^Player 2: drop \d$/),
      'Player 1: drop 5',
    ])
    await button(page, 'Undo').tap()
    expect(await actions(page)).toEqual([])
  })

  test('people who share a device see only their own hand, and none between turns', async () => {
    const page = await site.open('?game=oh-hell&seed=1', phone)
    const cardsInPage = async () =>
      [...new Set((await page.content()).match(/(?:10|[2-9JQKA])[♠♥♣♦]/g))].sort()
    for (const player of [0, 1, 2, 0]) {
      await button(page, `I am Player ${player + 1}`).waitFor()
      expect(await cardsInPage()).toEqual([])
      await button(page, `I am Player ${player + 1}`).tap()
      const { seats } = await page.evaluate((player) => orrery.match.view({ player }), player)
      expect(await cardsInPage()).toEqual(seats[player].hand.toSorted())
      if ((await actions(page)).length < 3) await button(page, '1').tap()
    }
    const card = page.getByRole('region', { name: 'Hand' }).getByRole('button').first()
    const name = await card.innerText()
    await card.tap()
    expect((await actions(page)).at(-1)).toBe(`play:${name}`)
  })

  test('arrow keys and swipes go the four ways', async () => {
    const page = await site.open('?game=sokoban')
    const { x, y } = await page.locator('.grid').boundingBox()
    await page.keyboard.press('ArrowUp')
    await page.mouse.move(x + 50, y + 50)
    await page.mouse.down()
    await page.mouse.move(x + 200, y + 60)
    await page.mouse.up()
    expect(await actions(page)).toEqual(['walk:up', 'walk:right'])
  })
})

describe('other kinds of game', () => {
  const site = useSite({ root: fileURLToPath(new URL('testing', import.meta.url)) })

  test('a piece is moved by tapping two cells', async () => {
    const page = await site.open('?game=pawns', phone)
    await cell(page, 0, 2).tap()
    await cell(page, 2, 1).tap()
    expect(await actions(page)).toEqual(['push:0:2:5'])
  })

  test('squares that are named as in chess are tapped too, and a tap on another piece chooses that one', async () => {
    const page = await site.open('?game=draughts', phone)
    await page.getByRole('region', { name: 'Player 2' }).getByLabel('Plays black-man').waitFor()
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
    await page.getByRole('button', { name: 'Column 2, row 1: goblin' }).tap()
    await button(page, 'Walk goblin #2').tap()
    await cell(page, 4, 2).tap()
    expect(await actions(page)).toEqual(['walk:2:4:2'])
  })

  test('a real-time grid is drawn, its arrows turn, and with no key held it only ticks', async () => {
    const page = await site.open('?game=snake')
    await button(page, 'Play').click()
    await page.getByLabel('Column 2, row 0: snake').waitFor()
    await page.keyboard.press('ArrowDown')
    await page.waitForFunction(() => orrery.match.history().some(({ action }) => action !== 'tick'))
    expect(new Set(await actions(page))).toEqual(new Set(['tick', 'turn:down']))
  })

  test('nothing of a secret move is left in the page for the next person', async () => {
    const page = await site.open('?game=sealed-bids', phone)
    for (const name of ['bid', '4321', 'seal', 'I am Player 2']) await button(page, name).tap()
    expect(await actions(page)).toEqual(['bid', 'seal'])
    expect(await page.content()).not.toContain('4321')
  })

  test('entities are shown, and wide arguments are typed, with their text kept as text', async () => {
    const page = await site.open('?game=siege', phone)
    await page.getByText('cross').waitFor()
    await page.getByRole('group', { name: 'Orc', exact: true }).getByRole('button').first().tap()
    await page.getByLabel('Value').fill('270')
    await button(page, 'OK').tap()
    await page.getByRole('searchbox').fill('4321')
    await page.getByText('<b>4321').tap()
    expect(await actions(page)).toEqual([expect.stringMatching(/^fire:\d:270:<b>4321$/)])
  })

  test('a game of actions and a view of its own is played too, and a refused move says why', async () => {
    const page = await site.open('?game=new-moon', phone)
    await button(page, 'pull').tap()
    await button(page, 'advance: milestone not reached').waitFor()
    expect(await page.locator('.log').innerText()).toContain('Orb drawn')
  })

  test('a real-time game is drawn as shapes, and keys work its move', async () => {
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
  })
})
