import { readFileSync } from 'node:fs'
import { createMatch, loadMatch, playEntry, type Match } from '@orrery/core'
import { newMoon } from '@orrery/core/games'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bids } from '../testing/bids.js'
import { walk } from '../testing/walk.js'
import { Timeline } from './timeline.js'

const timelineOf = (match: Match, game = match.game) => Timeline.of(game, match.save())

const stretches = fc.array(
  fc.record({
    action: fc.constantFrom('stroll', 'leap'),
    times: fc.integer({ min: 1, max: 150 }),
    forced: fc.boolean(),
    reseed: fc.option(fc.nat(), { freq: 2 }),
  }),
  { maxLength: 6 },
)

test('any step, of a line or of its branch, is the moment that was played, forced draws and reseeds included', async () => {
  const property = fc.asyncProperty(
    stretches,
    fc.array(fc.nat(), { minLength: 3 }),
    async (parts, visits) => {
      let match: Match = createMatch(walk, { seed: 5, draws: [7] })
      const hashes: string[] = []
      for (const { action, times, forced, reseed } of parts) {
        if (reseed !== null) match = match.clone({ seed: reseed })
        for (let time = 0; time < times; time++) {
          hashes.push(match.hash())
          match.step(action, { draws: forced ? [time] : [] })
        }
      }
      hashes.push(match.hash())
      const timeline = timelineOf(match)
      expect(await timeline.save()).toBe(match.save())

      const branch = timeline.branch(visits[0] % hashes.length)
      for (const line of [timeline, branch]) {
        for (const step of [line.length, ...visits.map((visit) => visit % (line.length + 1))]) {
          line.visit(match, step)
          expect(match.hash()).toBe(hashes[step])
        }
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a long line is walked in slices, and then no step is more than a short replay away', async () => {
  let stepsRun = 0
  const counting = { ...walk, systems: [...walk.systems, () => stepsRun++] }
  const match = createMatch(walk)
  const hashes = new Map<number, string>()
  while (match.steps < 200_000) {
    if (match.steps % 9973 === 0) hashes.set(match.steps, match.hash())
    match.step('stroll')
  }
  const timeline = timelineOf(match, counting)
  const walking = timeline.walk()
  expect(timeline.walked).toBeLessThan(timeline.length)
  await walking

  for (const [step, hash] of hashes) {
    stepsRun = 0
    expect(timeline.matchAt(step).hash()).toBe(hash)
    expect(stepsRun).toBeLessThan(512)
  }
})

test('the log of a real-time game lists the ticks that had events, and a branch keeps only its own', async () => {
  const match = createMatch(walk)
  for (const action of ['stroll', 'leap', 'stroll', 'leap'] as const) match.step(action)
  const timeline = timelineOf(match)
  await timeline.walk()
  expect(timeline.log.map(({ step }) => step)).toEqual([2, 4])
  expect([0, 1, 2, 3, 4].map((step) => timeline.loggedBy(step))).toEqual([0, 0, 1, 1, 2])
  expect(timeline.branch(3).log.map(({ step }) => step)).toEqual([2])
})

test('a step that no longer replays is reported, and tried only once', async () => {
  let tries = 0
  const broken = {
    ...walk,
    systems: [
      () => {
        tries++
        throw new Error('hidden state')
      },
    ],
  }
  const match = createMatch(walk)
  match.step('leap')
  const timeline = timelineOf(match, broken)
  await expect(timeline.walk()).rejects.toThrow('hidden state')
  await expect(timeline.save()).rejects.toThrow('hidden state')
  expect(tries).toBe(1)
})

test('a save of the first release still plays by that release’s rules on its line', async () => {
  const match = loadMatch(
    newMoon,
    readFileSync(new URL('../../../../../tests/golden/new-moon-won.json', import.meta.url)),
  )
  const timeline = timelineOf(match)
  expect(await timeline.save()).toBe(match.save())
  expect(timeline.matchAt(timeline.length).hash()).toBe(match.hash())
})

test('a line keeps who moved, and each redeal', async () => {
  const match = createMatch(bids)
  match.step('bid:2', { player: 1 })
  playEntry(match, ['reseed', 4, 0])
  playEntry(match, ['reseed', 5])
  match.step('bid:2', { player: 0 })
  expect(await timelineOf(match).save()).toBe(match.save())
})
