import { createMatch } from '@orrery/core'
import { expect, test } from 'vitest'
import {
  drop,
  openLab,
  panelOf,
  press,
  sees,
  showTab,
  stepsOf,
} from '../apps/web/src/lab/testing/lab-page.ts'
import { gameReady, useSite } from '../apps/web/testing/index.ts'
import pig from '../examples/games/pig.ts'
import { inRepository, listings, pageFor, siteProject } from './testing/manual-site.ts'

const from = (path) => `from ${JSON.stringify(inRepository(path))}`
const root = siteProject({
  ...listings('docs/page.md', 'docs/board.md'),
  'far.html': pageFor('far-seat.ts'),
  'card.html': pageFor('card.ts'),
  'card.ts': `
    import { mountGame } from '@orrery/page'
    import breakout ${from('examples/breakout/game.ts')}
    import screen from './screen.ts'
    mountGame(breakout, { screen })`,
  'game.ts': `export { default } ${from('examples/games/pig.ts')}`,
  'index.html': pageFor('main.ts'),
  'lab.html': pageFor('lab.ts', '<button>Lab</button><pre></pre>'),
  'seats.html': pageFor('seats.ts'),
  'rivals.ts': `
    import { bids } ${from('packages/page/src/lab/testing/bids.ts')}
    import ohHell ${from('examples/games/oh-hell.ts')}
    import ticTacToe ${from('examples/games/tic-tac-toe.ts')}
    const faulty = { ...bids, id: 'faulty', view: ({ state }) => (state.seats[0].hasBid ? {} : state.noSuch.field) }
    export const games = [bids, faulty, ohHell, ticTacToe]`,
  'seats-worker.ts': `
    import { serveLab } from '@orrery/page/worker'
    import { games } from './rivals.ts'
    serveLab({ games })`,
  'seats.ts': `
    import { mountGames } from '@orrery/page'
    import { games } from './rivals.ts'
    const screen = { mount: (host) => ((window.host = host), { show() {} }) }
    mountGames({
      games: games.map((game) => ({ id: game.id, title: game.id, load: async () => ({ game, screen }) })),
      worker: () => new Worker(new URL('./seats-worker.ts', import.meta.url), { type: 'module' }),
    })`,
})
const site = useSite({ root })

async function openLabOnSecrets(page) {
  await gameReady(page)
  for (const name of ['Lab', 'Open the Lab']) await page.getByRole('button', { name, exact: true }).click()
  return panelOf(page)
}

test('the manual’s seat is played over JSON alone', async () => {
  const page = await site.open('far.html')
  await page.getByRole('button', { name: 'Roll', exact: true }).click()
  await page.locator('.side').getByText('Rolled').waitFor()
})

test('the manual’s screen gets its card', async () => {
  const page = await site.open('card.html')
  await page.getByText('The arrows steer.').waitFor()
  await page.getByText('Score 0', { exact: true }).waitFor()
})

test('the manual’s page keeps its game, and the Lab solves it for a tally', async () => {
  const page = await site.open('?seed=1')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.getByRole('button', { name: 'Roll', exact: true }).click()
  await page.goto(site.url)
  const panel = await openLab(page)
  expect(await stepsOf(page)).toBe(1)
  await panel.getByLabel('Goal').selectOption('Least turns')
  await sees(page, '12.545 at the start')
})

test('the manual’s host puts the whole Lab beside a page of one’s own', async () => {
  const match = createMatch(pig)
  const page = await site.open('lab.html')
  await page.getByRole('button', { name: 'Lab' }).click()
  await panelOf(page)
    .getByRole('region', { name: 'After each action' })
    .getByRole('button', { name: 'roll' })
    .click()
  match.step('roll')
  expect(await page.locator('pre').textContent()).toBe(JSON.stringify(match.view()))

  match.step('roll')
  await drop(page, 'pig.json', match.save())
  await sees(page, 'step 2 / 2')
  await showTab(page, 'Replays')
  await press(page, 'Copy link')
  const friend = await site.open(await panelOf(page).getByLabel('Link to this replay').inputValue())
  await sees(friend, 'step 2 / 2')
  expect(await friend.locator('pre').textContent()).toBe(JSON.stringify(match.view()))
})

test('the inspector shows the state and typed fields, and a seat only what it may know', async () => {
  const page = await site.open('seats.html?game=bids')
  const panel = await openLabOnSecrets(page)
  await page.evaluate(() => window.host.step('bid:2', { player: 1 }))
  const textOf = (role, name) => panel.getByRole(role, { name, exact: true }).innerText()
  await showTab(page, 'Inspector')
  expect(await textOf('group', 'State')).toContain('"bid": 2')
  await panel.getByRole('combobox', { name: 'Look as' }).selectOption('Player 1')
  await sees(page, 'as Player 1')
  expect(await panel.innerText()).not.toMatch(/"bid": 2|bid:2|sealed|hash|seed/)
  await panel.getByRole('option', { name: 'Lot' }).click()
  expect(await textOf('group', 'Lot')).toMatch(/kind\s+clock\s+isSold\s+false/)

  await showTab(page, 'Events')
  expect(await textOf('group', 'Event log')).toMatch(/Player 2 bid$/)
  await panel.getByRole('combobox', { name: 'Look as' }).selectOption('Player 2')
  await sees(page, 'sealed')
})

test('a bot answers from the worker, is remembered, and waits while the Lab looks back', async () => {
  const page = await site.open('seats.html?game=tic-tac-toe')
  await gameReady(page)
  await page.evaluate(() => window.host.setBots([null, 'mcts:50']))
  await page.reload()
  await openLab(page)
  await panelOf(page)
    .getByRole('region', { name: 'After each action of Player 1' })
    .getByRole('button')
    .first()
    .click()
  await sees(page, 'step 2 / 2')
  await press(page, 'Step back')
  await sees(page, 'After each action of Player 2')
  await press(page, 'Play on')
  await sees(page, 'step 2 / 2')
})

test('a game that cannot be solved gets a bot’s estimate, marked as one', async () => {
  const page = await site.open('seats.html?game=oh-hell', { device: 'phone' })
  const estimate = (await openLabOnSecrets(page)).getByRole('group', { name: 'Estimate' })
  await estimate.getByText(/^≈/).waitFor()
  expect(await estimate.innerText()).toContain('a bot’s estimate')
  await estimate.getByRole('button', { name: 'The bot would play' }).tap()
  await sees(page, 'step 1 / 1')
})

test('a view that throws is told in the inspector’s place, until the match moves on', async () => {
  const page = await site.open('seats.html?game=faulty')
  const panel = await openLabOnSecrets(page)
  await showTab(page, 'Inspector')
  await panel
    .getByRole('alert')
    .getByText(/noSuch|field/)
    .waitFor()
  await page.evaluate(() => window.host.step('bid:1'))
  await panel.getByRole('group', { name: 'State' }).waitFor()
})
