import { readdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import { createMatch } from '@orrery/core'
import { crystalClimb, emojiZork, newMoon } from '@orrery/core/games'
import { expect, test } from 'vitest'
import { gameReady, useSite } from '../../testing/index.ts'
import {
  drop,
  hashOf,
  nextFrames,
  openLab,
  panelOf,
  press,
  reachesHash,
  sees,
  showTab,
  stepsOf,
} from './testing/lab-page.ts'
import { buttonMashing, cautiousGame } from './testing/recordings.ts'

const site = useSite()
const fragmentOf = (save: string | Uint8Array) => `#replay=1.${deflateRawSync(save).toString('base64url')}`
const inProgress = cautiousGame(2).match.hash()

async function playTwoSteps(options?: Parameters<typeof site.open>[1]) {
  const page = await site.open('?game=new-moon&seed=38', { reducedMotion: true, ...options })
  await gameReady(page)
  await page.keyboard.press('Space')
  await page.keyboard.press('Space')
  await reachesHash(page, inProgress)
  return page
}

test('none of the Lab’s script is fetched until it is opened', async () => {
  const scripts = (await readdir(site.folder, { recursive: true })).filter((file) => file.endsWith('.js'))
  const labScripts: string[] = []
  for (const file of scripts) {
    // Words of the panel, of its charts, of its worker and of the solver.
    if (
      /Close the Lab|u-over|This page has no game|SolveLimitError/.test(
        await readFile(join(site.folder, file), 'utf8'),
      )
    )
      labScripts.push(basename(file))
  }
  const page = await playTwoSteps()
  const fetched = async () => {
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    )
    return labScripts.filter((script) => addresses.some((address) => address.endsWith(script)))
  }
  expect([await fetched(), page.workers()]).toEqual([[], []])

  await openLab(page)
  expect(await fetched()).not.toEqual([])
})

test('solving and simulating show progress and can be cancelled, while the game plays on', async () => {
  const page = await playTwoSteps()
  const panel = await openLab(page)
  const level = {
    milestone: 400,
    bag: { bomb1: 9, point5: 9, point7: 9, point8: 9, point9: 9, health1: 9, collector: 3 },
  }
  await drop(
    page,
    'large.json',
    createMatch(newMoon, { config: { maxHealth: 9, levels: [level, level] } }).save(),
  )
  await sees(page, 'Opened large.json')
  await sees(page, /Solving… [\d,]+ states/)
  await page.getByRole('button', { name: 'Pull an orb' }).click()
  await sees(page, 'step 1 / 1')
  await press(page, 'Cancel')
  await sees(page, 'Solving was cancelled.')

  await panel.getByLabel('Runs').fill('1000000000')
  await press(page, 'Simulate')
  await sees(page, /Simulating… [\d,]+ of 1,000,000,000 runs/)
  await page.getByRole('button', { name: 'Pull an orb' }).click()
  await sees(page, 'step 2 / 2')
  await press(page, 'Cancel')
  await panel.getByRole('progressbar').waitFor({ state: 'hidden' })

  const [worker] = await Promise.all([page.waitForEvent('worker'), press(page, 'Solve')])
  await Promise.all([worker.waitForEvent('close'), press(page, 'Close the Lab')])
})

test('a damaged or oversized file or link gets a clear message, and the game is as it was', async () => {
  const page = await playTwoSteps()
  const { match } = cautiousGame(9)
  const save = match.save()
  const files: [string | number, string][] = [
    [save.slice(0, 200), 'the text is cut short'],
    [save.replace('"seed":38', '"seed":39'), 'checksum'],
    [save.replace(/"format":\d+/, '"format":99'), 'format 99'],
    [save.replace(/"pull",\d+/, '"pull",9000000'), 'limit of 2,000,000'],
    [createMatch({ ...newMoon, id: 'chess' }).save(), 'no game "chess"'],
    ['', 'it is empty'],
    ['{ "maxHelth": 3 }', 'Did you mean "maxHealth"?'],
    [200_000_001, 'the limit is 200 MB'],
  ]
  for (const [content, cause] of files) {
    await drop(page, 'bad.json', content)
    await sees(page, cause)
  }
  const links = [
    [fragmentOf(save).slice(0, 90), 'This link is damaged'],
    [fragmentOf(new Uint8Array(50_000_000)), 'This link is too large'],
    [fragmentOf('hello'), 'This link is damaged: it holds no replay'],
  ]
  for (const [fragment, cause] of links) {
    await page.evaluate((hash) => void (location.hash = hash), fragment)
    await sees(page, cause)
  }
  expect(await hashOf(page)).toBe(inProgress)
  await page.reload()
  await reachesHash(page, inProgress)
})

test('a good link does not lose the game in progress, even after playing on and a reload', async () => {
  const page = await playTwoSteps()
  const linked = cautiousGame(9).match
  await page.goto(site.url + fragmentOf(linked.save()))
  await reachesHash(page, linked.hash())
  await press(page, 'Back to your game')
  await reachesHash(page, inProgress)

  await page.goto(site.url + fragmentOf(linked.save()))
  await reachesHash(page, linked.hash())
  await page.getByRole('button', { name: 'Pull an orb' }).click()
  await page.reload()
  const panel = await openLab(page)
  expect(await stepsOf(page)).toBe(10)
  await showTab(page, 'Replays')
  await panel.getByRole('button', { name: /2 steps.*your game/ }).click()
  await reachesHash(page, inProgress)
})

test('a reload while looking back opens the whole game, and another action offers it back', async () => {
  const page = await playTwoSteps()
  await openLab(page)
  await press(page, 'Step back')
  await page.reload()
  await openLab(page)
  expect(await hashOf(page)).toBe(inProgress)

  await press(page, 'Go to the start')
  await press(page, 'Play on')
  await press(page, 'Back to your game')
  await reachesHash(page, inProgress)
})

test('a forgotten game, and a config text that a file or Default replaced, can be had back', async () => {
  const page = await playTwoSteps()
  const panel = await openLab(page)
  await press(page, 'Step back')
  await showTab(page, 'Replays')
  await press(page, 'Forget this game')
  await press(page, 'Undo')
  await panel.getByRole('button', { name: /2 steps.*your game/ }).click()
  await reachesHash(page, inProgress)

  const typed = '{ "maxHealth": 4 } // mine'
  const editor = panel.getByLabel('Config as JSON')
  await showTab(page, 'Config')
  await sees(page, 'in play')
  await editor.fill(typed)
  await drop(page, 'package.json', '{\r\n"name": "x" }')
  await sees(page, 'unknown key')
  await press(page, 'Default')
  await press(page, 'Undo')
  await press(page, 'Undo')
  expect(await editor.inputValue()).toBe(typed)
  expect(await panel.getByRole('button', { name: 'Undo' }).count()).toBe(0)
})

test('on a phone, a failure’s step takes the fuzzer’s draws, and four entities fit under its banner', async () => {
  const page = await site.open('?game=new-moon&seed=38', { device: 'phone', reducedMotion: true })
  const match = createMatch(newMoon, { seed: 38 })
  const note = { fuzz: { invariant: 'no step throws', message: 'Oh.', step: 1, action: 'pull', draws: [0] } }
  await gameReady(page)
  await drop(page, 'failure.json', match.save({ note }))
  await sees(page, 'Breaks at the next step')
  expect((await page.locator('.entities').boundingBox()).height).toBeGreaterThan(4 * 44)
  await press(page, 'Step forward')
  match.step('pull', { draws: [0] })
  expect(match.view()).not.toEqual(cautiousGame(1).match.view())
  expect(await hashOf(page)).toBe(match.hash())
})

test('with storage blocked, the replaced game is still there, and the panel says for how long', async () => {
  const page = await playTwoSteps({
    init: () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
    },
  })
  await drop(page, 'other.json', buttonMashing(5).save())
  await sees(page, 'Download the kept games')
  await press(page, 'Back to your game')
  await reachesHash(page, inProgress)
})

test('a save from other rules opens only when asked', async () => {
  const page = await playTwoSteps()
  const other = createMatch({ ...newMoon, score: () => 1234 }, { seed: 5 })
  other.step('pull')
  await drop(page, 'old.json', other.save())
  await sees(page, 'The rules have changed')
  expect(await hashOf(page)).toBe(inProgress)
  await press(page, 'Open anyway')
  await reachesHash(page, other.hash())
})

test('a failure whose save ends before its step offers that step, and the names in it stay text', async () => {
  const markup = '<b id="injected">x</b>'
  const match = createMatch(newMoon, { seed: markup })
  const note = { fuzz: { invariant: markup, message: markup, step: 1, action: markup } }
  const page = await site.open('')
  await page.getByRole('heading').first().waitFor()
  await drop(page, markup, match.save({ note }))
  await sees(page, `Breaks at the next step: ${markup}`)
  await panelOf(page).getByRole('group', { name: 'Match' }).getByText(markup).waitFor()
  await press(page, 'Step forward')
  await sees(page, /Cannot play "<b id=/)
  await showTab(page, 'Config')
  await sees(page, 'in play')
  await panelOf(page)
    .getByLabel('Config as JSON')
    .fill(`{ ${JSON.stringify(markup)}: 1 }`)
  await sees(page, 'line 1, column 3')
  expect(await page.locator('#injected').count()).toBe(0)
})

test('the panel works by keyboard, and its keys never reach the game', async () => {
  const page = await playTwoSteps()
  const panel = panelOf(page)
  const keys = async (...names: string[]) => {
    for (const name of names) {
      await page.keyboard.press(name)
      await nextFrames(page)
    }
  }
  await keys('Backquote')
  await panel.waitFor()
  await keys('ArrowRight', 'Tab', 'Tab', 'Tab', 'ArrowDown')
  await panel.getByRole('heading', { name: '#1 player' }).waitFor()
  await page.locator('.mark.picked').waitFor()

  await keys('Tab', 'Tab', 'Home', 'Space')
  expect(await stepsOf(page)).toBe(0)
  await keys('ArrowRight', 'End')
  expect(await hashOf(page)).toBe(inProgress)

  await showTab(page, 'Events')
  await keys('Tab', 'Tab', 'Tab', 'Enter')
  expect(await stepsOf(page)).toBe(1)
  await showTab(page, 'Config')
  await panel.getByLabel('Config as JSON').pressSequentially('` \n')
  expect([await panel.isVisible(), await stepsOf(page)]).toEqual([true, 1])

  await drop(page, 'empty.json', '')
  await panel.getByRole('button', { name: 'Dismiss' }).press('Enter')
  await nextFrames(page)
  await keys('Space', 'Escape')
  expect([await panel.isVisible(), await stepsOf(page)]).toEqual([false, 1])
  await keys('Space')
  expect(await hashOf(page)).toBe(inProgress)
})

test('a real-time game pauses for the Lab, takes new ticks and a policy, and runs again when it closes', async () => {
  const page = await site.open('?game=crystal-climb&seed=1', {
    context: { viewport: { width: 900, height: 500 } },
  })
  const panel = await openLab(page)
  const expected = createMatch(crystalClimb, { seed: 1 })
  await panel.getByLabel('Action of the next tick').selectOption('right+jump')
  await press(page, 'Step forward')
  expected.step('right+jump')
  await nextFrames(page)
  expect(await hashOf(page)).toBe(expected.hash())

  await showTab(page, 'Replays')
  await press(page, 'Let it play')
  await page.waitForFunction(() => window.orrery.match.steps > 30)
  await press(page, 'Stop')
  const stoppedAt = await stepsOf(page)
  await nextFrames(page)
  expect(await stepsOf(page)).toBe(stoppedAt)
  await press(page, 'Close the Lab')
  await page.waitForFunction((steps) => window.orrery.match.steps > steps, stoppedAt)
})

test('the policy `optimal` plays by the solved odds', async () => {
  const page = await playTwoSteps()
  const panel = panelOf(page)
  // The only way to win is to leave the first bag alone, and to pull from the second.
  const levels = [
    { milestone: 0, bag: { bomb3: 1 } },
    { milestone: 5, bag: { point5: 1 } },
  ]
  await drop(page, 'small.json', createMatch(newMoon, { config: { maxHealth: 1, levels } }).save())
  await sees(page, 'Opened small.json')
  await showTab(page, 'Replays')
  await panel.getByRole('region', { name: 'Let a policy play' }).getByLabel('Policy').selectOption('optimal')
  await panel.getByLabel('Playback speed').selectOption('16×')
  await press(page, 'Let it play')
  await page.waitForFunction(() => window.orrery.match.status === 'won')
  expect(await stepsOf(page)).toBe(3)
})

test.each(['new-moon', 'emoji-zork', 'crystal-climb'])(
  'on a phone it is a sheet under %s, with room for a finger on every control',
  async (game) => {
    const page = await site.open(`?game=${game}&seed=1`, { device: 'phone', reducedMotion: true })
    const panel = await openLab(page)
    await nextFrames(page)
    const [sheet, scene] = [await panel.boundingBox(), await page.getByRole('main').boundingBox()]
    expect([sheet.x, sheet.width, Math.round(sheet.y + sheet.height)]).toEqual([0, 360, 640])
    expect(scene.y + scene.height).toBeLessThanOrEqual(sheet.y + 1)

    for (const name of ['Odds', 'Inspector', 'Events', 'Config', 'Replays']) {
      await panel.getByRole('tab', { name }).tap()
      await nextFrames(page)
      const misfits = await panel
        .locator('button, select, input:not([type=checkbox])')
        .evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { width, height, right } = control.getBoundingClientRect()
              return width > 0 && (Math.min(width, height) < 43.9 || right > 360.1)
            })
            .map((control) => control.outerHTML),
        )
      expect(misfits).toEqual([])
    }
    await panel.getByRole('button', { name: 'Tall sheet' }).tap()
    expect((await panel.boundingBox()).height).toBeGreaterThan(550)
  },
)

test('a look at the Lab costs nothing, and help costs that game alone its best score, with a warning and a word', async () => {
  const page = await playTwoSteps()
  const best = () => page.evaluate(() => localStorage.getItem('orrery:best:new-moon'))
  const finish = () =>
    page.evaluate(() => {
      const { match } = window.orrery
      while (match.status === 'playing') match.step(match.legalActions().at(-1))
      return match.score
    })
  const panel = await openLab(page)
  await sees(page, 'forfeits the best score')
  expect(await panel.getByLabel('Win chance now').count()).toBe(0)
  await press(page, 'Show the odds')
  await page.reload()
  await page.getByRole('button', { name: 'No best score' }).click()
  await page.getByRole('alert').getByText('has had help').waitFor()
  expect(await finish()).toBeGreaterThan(0)
  await page.getByRole('region', { name: 'Result' }).waitFor()
  expect(await best()).toBeNull()

  await page.goto(`${site.url}?seed=38&game=new-moon`)
  await openLab(page)
  for (const tab of ['Inspector', 'Events', 'Config', 'Replays']) await showTab(page, tab)
  await press(page, 'Close the Lab')
  const score = await finish()
  await expect.poll(best).toBe(JSON.stringify({ version: 1, value: score }))
})

test('an edited config is marked through a restart and a reload, keeps its comments, and leaves the own game in the list', async () => {
  const page = await playTwoSteps()
  const typed = '{ "maxHealth": 9 } // kinder'
  const editor = (await openLab(page)).getByLabel('Config as JSON')
  await showTab(page, 'Config')
  await editor.fill(typed)
  await press(page, 'Restart with it')
  await sees(page, 'Restarted')
  await press(page, 'Close the Lab')
  await page.getByRole('button', { name: 'Restart', exact: true }).click()
  await page.reload()
  await openLab(page)
  await showTab(page, 'Config')
  expect([
    await editor.inputValue(),
    await page.evaluate(() => window.orrery.match.config.maxHealth),
  ]).toEqual([typed, 9])
  await page.getByRole('button', { name: 'Your games' }).click()
  await page.getByRole('button', { name: '2 moves' }).click()
  expect(await hashOf(page)).toBe(inProgress)
  expect(await page.getByRole('button', { name: 'Edited rules' }).count()).toBe(0)
})

test('a banner, a notice and the odds go with their line, config and game', async () => {
  const page = await playTwoSteps()
  const panel = panelOf(page)
  const small = (bomb1) =>
    createMatch(newMoon, { config: { maxHealth: 1, levels: [{ milestone: 5, bag: { point5: 1, bomb1 } }] } })
  const note = { fuzz: { invariant: 'no step throws', message: 'Oh.', step: 1, action: 'advance' } }
  await drop(page, 'failure.json', small(3).save({ note }))
  await sees(page, 'Breaks at the next step')
  await showTab(page, 'Odds')
  await sees(page, '25.0% at the start')
  await press(page, 'Simulate')
  await sees(page, '95% interval')
  await page.getByRole('button', { name: 'Pull an orb' }).click()
  await sees(page, 'step 1 / 1')
  expect(await panel.innerText()).not.toMatch(/no step throws|Opened/)

  await drop(page, 'other.json', small(1).save())
  await sees(page, 'Opened other.json')
  expect(await panel.innerText()).not.toMatch(/25\.0%|95% interval/)
  await sees(page, '50.0% at the start')
  await page.getByRole('button', { name: 'Menu' }).click()
  await sees(page, 'Start a game')
  expect(await panel.innerText()).not.toMatch(/Opened|%/)
})

test('the write of a link to the clipboard begins within the tap', async () => {
  const page = await playTwoSteps()
  await page.evaluate(() => {
    let during
    addEventListener('click', () => (during = 'click'), { capture: true })
    addEventListener('click', () => (during = undefined))
    navigator.clipboard.write = async ([item]) => {
      window.copied = { during, text: await (await item.getType('text/plain')).text() }
    }
  })
  await openLab(page)
  await showTab(page, 'Replays')
  await press(page, 'Copy link')
  await sees(page, 'The link is copied.')
  expect(await page.evaluate(() => window.copied)).toEqual({
    during: 'click',
    text: expect.stringContaining('#replay=1.'),
  })
})

test('in the built site the systems keep their names, by which an error tells which one threw', async () => {
  const page = await site.open('?game=emoji-zork')
  await gameReady(page)
  const names = await page.evaluate(() => window.orrery.match.game.systems.map(({ name }) => name))
  expect(names).toEqual(emojiZork.systems.map(({ name }) => name))
})
