import { readFileSync } from 'node:fs'
import { createMatch } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import { balance, simulate, tune } from '@orrery/core/lab'
import { expect, test } from 'vitest'
import { useSite } from '../../testing/index.ts'
import { openLab, press, reachesHash, sees } from './testing/lab-page.ts'

const site = useSite()

test('what is broken and what to change: the findings of balance, and a tuned config to play', async () => {
  const page = await site.open('?game=new-moon&seed=1', { reducedMotion: true, device: 'phone' })
  const panel = await openLab(page)
  const options = { policy: 'cautious', runs: 60 }
  await panel.getByLabel('Games').fill('')
  await press(page, 'Check')
  await sees(page, '“Games” needs a whole number from 1')
  await panel.getByLabel('Games').fill('60')
  await press(page, 'Check')
  for (const { text } of balance(newMoon, options).findings) await sees(page, text)

  await panel.getByLabel('Vary').fill('maxHelth=3..9')
  await press(page, 'Tune')
  await sees(page, 'Did you mean "maxHealth"?')
  await panel.getByLabel('Vary').fill('maxHealth=3, 5, 7 levels.4.milestone=100..160')
  await panel.getByLabel('Targets').fill('winRate=60%')
  await press(page, 'Tune')
  await press(page, 'Play it')
  const vary = ['maxHealth=3,5,7', 'levels.4.milestone=100..160']
  const { config, changes } = tune(newMoon, { ...options, vary, targets: { winRate: 0.6 } })
  expect(changes).not.toEqual([])
  await reachesHash(page, createMatch(newMoon, { seed: 1, config }).hash())
})

test('a bot is trained in the panel, with its curve, and then plays the simulation and can be kept', async () => {
  const page = await site.open('?game=new-moon&seed=1', { reducedMotion: true, device: 'phone' })
  const panel = await openLab(page)
  await panel.getByLabel('Seconds').fill('1')
  await press(page, 'Train a bot')
  await panel.getByRole('img', { name: 'Training curve' }).waitFor()
  await panel
    .getByRole('region', { name: 'Training' })
    .getByRole('progressbar')
    .waitFor({ state: 'detached' })
  await panel.getByLabel('Runs').fill('50')
  await press(page, 'Simulate')
  await sees(page, '50 runs by the trained bot')

  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  const policy = JSON.parse(readFileSync(await file.path(), 'utf8'))
  expect(simulate(newMoon, { policy, runs: 50 }).runs).toBe(50)
})
