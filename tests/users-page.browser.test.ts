import { describe, expect, test } from 'vitest'
import { stepsOf } from '../apps/web/src/lab/testing/lab-page.ts'
import { doubleEnter, doubleTap, frames, gameReady, useSite } from '../apps/web/testing/index.ts'
import { pageFor, siteProject } from './testing/manual-site.ts'

// What the shell does for games and screens that it has never seen.

const root = siteProject({
  'index.html': pageFor('main.ts'),
  'main.ts': `
    import { defineGame, grid, int, perPlayer, range, secret } from '@orrery/core'
    import { mountGames } from '@orrery/page'

    // What the site is serving now.
    const { version = 1, worth = 1 } = JSON.parse(localStorage.deployed ?? '{}')
    const counting = (id, more) => defineGame({
      id, version, migrations: { 1: () => ({}) }, state: { count: int() },
      moves: { add: { play: ({ state, end }) => void (++state.count === 5 && end('won')) } },
      score: ({ state }) => state.count * worth,
      ...more,
    })
    const running = (id) => counting(id, {
      ticksPerSecond: 30,
      display: { about: 'Jump <b>five</b> times.' },
      moves: { wait: { play() {} }, up: { play: ({ state, end }) => void (++state.count === 5 && end('won')) } },
    })
    // Each has a secret.
    const covered = defineGame({
      id: 'covered', version: 1, players: 2,
      state: { turn: int(), board: grid(int(), { width: 3, height: 3 }), seats: perPlayer({ luck: secret(int()) }) },
      setup: ({ state }) => state.seats.forEach((seat, at) => (seat.luck = at + 1)),
      toAct: ({ state }) => state.turn % 2,
      moves: { mark: { args: { x: range(0, 2), y: range(0, 2) }, play: ({ state }, { x, y }) => state.board.set(x, y, ++state.turn) } },
      display: { taps: { mark: ({ x, y }) => ({ field: 'board', x, y }) } },
    })
    // One button as large as the screen, drawn anew at every step, which Enter presses too.
    const wall = {
      mount(host) {
        const press = () => (host.match.status === 'playing' ? host.step('add') : host.restart())
        host.element.onclick = press
        const onKey = ({ code, target }) => code === 'Enter' && target === document.body && press()
        addEventListener('keydown', onKey, { signal: host.signal })
        const label = () => (host.match.status === 'playing' ? 'Add' : 'Again')
        return { show: () => (host.element.innerHTML = '<button style="width: 100%; height: 100%">' + label()) }
      },
    }
    const ownPause = {
      mount(host) {
        const onKey = ({ code }) => code === 'Escape' && host.setPaused(!host.pausedBy)
        addEventListener('keydown', onKey, { signal: host.signal })
        return { show() {} }
      },
    }
    const all = [[counting('plain')], [counting('wall'), wall], [covered], [running('arena')], [running('own'), ownPause]]
    mountGames({ games: all.map(([game, screen]) => ({ id: game.id, title: game.id, load: async () => ({ game, screen }) })) })`,
})
const site = useSite({ root })
const button = (page, name) => page.getByRole('button', { name, exact: true })
const storedIn = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))
const deploy = (page, rules) =>
  page.evaluate((text) => void (localStorage.deployed = text), JSON.stringify(rules))

async function open(game, device = 'phone') {
  const page = await site.open(`?game=${game}&seed=1`, { device, reducedMotion: true })
  await gameReady(page)
  return page
}

async function visit(page, game) {
  await page.goto(`${site.url}?game=${game}`)
  await gameReady(page)
  return page
}

async function add(page, times) {
  for (let time = 0; time < times; time++) await page.getByRole('button', { name: /^add/i }).tap()
}

describe('a new deployment', () => {
  test('a tab of the old version says that it is out of date, touches nothing, and reloads into the game', async () => {
    const old = await open('wall')
    await add(old, 2)
    await deploy(old, { version: 2 })
    const newer = await visit(await old.context().newPage(), 'wall')
    const notice = old.getByRole('dialog', { name: 'This tab is out of date' })
    await notice.waitFor()
    await add(newer, 1)
    const stored = await storedIn(newer)

    await old.keyboard.press('Escape')
    await old.keyboard.press('Escape')
    await notice.waitFor()
    await old.evaluate(() => (window.orrery.match.step('add'), dispatchEvent(new Event('blur'))))
    expect([await storedIn(old), await stepsOf(newer)]).toEqual([stored, 3])
    await Promise.all([old.waitForEvent('load'), button(old, 'Reload').tap()])
    await gameReady(old)
    expect(await stepsOf(old)).toBe(3)
  })

  test.each([{ worth: 2 }, { version: 3 }])(
    'a game that the rules %j cannot open is back when they are put back',
    async (rules) => {
      const page = await open('plain')
      await add(page, 3)
      await deploy(page, rules)
      await visit(page, 'plain')
      await page.getByRole('alert').getByText('stays in your list').waitFor()
      await add(page, 1)
      await deploy(page, {})
      await page.reload()
      await gameReady(page)
      expect(await stepsOf(page)).toBe(3)
      await button(page, 'Your games').tap()
      expect(await page.locator('.row').count()).toBe(2)
    },
  )
})

describe.each([
  ['a double tap', doubleTap],
  ['Enter twice', doubleEnter],
])('%s', (_, twice) => {
  test('on Keep playing plays no move beneath', async () => {
    const page = await open('wall')
    await add(page, 1)
    await button(page, 'Restart').tap()
    await twice(page, button(page, 'Keep playing'))
    expect([await page.getByRole('dialog').count(), await stepsOf(page)]).toEqual([0, 1])
  })

  test.each([
    ['wall', 'Again'],
    ['plain', 'Play again'],
  ])('on the result of the game %s plays no move in the next', async (game, name) => {
    const page = await open(game)
    await add(page, 5)
    await page.locator('.shield').waitFor({ state: 'detached' })
    await twice(page, button(page, name))
    expect(await stepsOf(page)).toBe(0)
  })

  test('on a cover plays no move, and on the move before one does not lift it', async () => {
    const page = await open('covered')
    await button(page, 'Play').tap()
    await twice(page, button(page, 'I am Player 1'))
    expect(await stepsOf(page)).toBe(0)
    const cell = page.getByRole('button', { name: 'Column 2, row 3' })
    await cell.tap({ trial: true })
    await twice(page, cell)
    expect([await stepsOf(page), await button(page, 'I am Player 2').count()]).toEqual([1, 1])
  })

  test('on the tool that opens the list leaves it open, and on a row plays no move', async () => {
    const page = await open('wall')
    await add(page, 1)
    await twice(page, button(page, 'Your games'))
    await twice(page, page.locator('.row'))
    expect([await page.getByRole('dialog').count(), await stepsOf(page)]).toEqual([0, 1])
  })
})

test.each(['wall', 'plain'])(
  'a double tap on a button of the game %s that stays what it is counts twice',
  async (game) => {
    const page = await open(game)
    await doubleTap(page, page.getByRole('button', { name: /^add/i }))
    expect(await stepsOf(page)).toBe(2)
  },
)

describe('a real-time game', () => {
  const card = (page, name) => page.getByRole('dialog', { name })

  test('with no screen names its goal, is started and paused by keys, and shows its best score', async () => {
    const page = await open('arena', 'desktop')
    expect(await card(page, 'arena').innerText()).toMatch(/Jump <b>five<\/b> times.*Space or Enter/s)
    for (const [start, stop] of [
      ['Space', 'Escape'],
      ['Enter', 'KeyP'],
      ['Escape', 'Enter'],
    ]) {
      const steps = await stepsOf(page)
      await page.keyboard.press(start)
      await page.waitForFunction((before) => window.orrery.match.steps > before, steps)
      await page.keyboard.press(stop)
      await card(page, 'Paused').waitFor()
    }
    await page.keyboard.down('ArrowUp')
    expect(await card(page, 'You won!').innerText()).toContain('Score 5 · a new best!')
    await page.keyboard.up('ArrowUp')
    await page.locator('.shield').waitFor({ state: 'detached' })
    await page.keyboard.press('Space')
    await card(page, 'You won!').waitFor({ state: 'detached' })
    await page.goto(`${site.url}?game=arena&seed=2`)
    expect(await card(page, 'arena').innerText()).toContain('Best 5')
  })

  test('tells a phone of no key, and keeps the height of a turned one', async () => {
    const page = await open('arena')
    await page.setViewportSize({ width: 640, height: 360 })
    await frames(page)
    expect(await page.getByRole('main').innerText()).not.toMatch(/Space|Enter|Esc/)
    expect((await page.locator('.scene').boundingBox()).height).toBeGreaterThan(290)
  })

  test('with a screen that answers Escape itself is paused once, and gets no card', async () => {
    const page = await open('own', 'desktop')
    await page.keyboard.press('Space')
    await button(page, 'Pause').waitFor()
    await page.keyboard.press('Escape')
    expect([await button(page, 'Resume').count(), await page.getByRole('dialog').count()]).toEqual([1, 0])
  })
})
