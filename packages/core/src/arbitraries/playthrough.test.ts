import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { newMoon } from '../games/index.js'
import { ConfigError, createMatch } from '../index.js'
import { countOf, tally } from '../lab/fuzz/testing/tally.js'
import { newMoonConfig, playthrough, reachableMatch } from './index.js'

const SEEDED = { seed: 1 }

test('a playthrough is what its seed, config and actions give in a real match', () => {
  const property = fc.property(playthrough(newMoon, { config: newMoonConfig() }), (line) => {
    const match = createMatch(newMoon, { seed: line.seed, config: line.config })
    const steps = line.actions.map((action) => ({
      before: match.view(),
      action,
      events: match.step(action),
      after: match.view(),
    }))
    expect(line.steps).toEqual(steps)
    expect(line.match.hash()).toBe(match.hash())
    expect(match.status).not.toBe('playing')
  })
  fc.assert(property, SEEDED)
})

test('a counterexample shrinks to the shortest line, and prints as a seed and actions', () => {
  const property = fc.property(playthrough(newMoon), ({ match }) => match.view().level < 2)
  // Only 5 + 7 reach the first milestone in two pulls.
  expect(() => fc.assert(property, SEEDED)).toThrow(
    /Counterexample: \[\{ seed: \d+, actions: \["pull", "pull", "advance"\] \}\]/,
  )
})

test('its config shrinks too, and a held action prints once', () => {
  const config = fc.record({ stride: fc.integer({ min: 1, max: 99 }) })
  const property = fc.property(
    playthrough(tally(), { config }),
    ({ actions }) => actions.filter((action) => action === 'up').length < 9,
  )
  expect(() => fc.assert(property, SEEDED)).toThrow(
    'config: {"stride":1}, actions: [...Array(9).fill("up")] }',
  )
})

test('a line stops at maxSteps', () => {
  const lines = fc.sample(playthrough(tally(), { maxSteps: 7 }), { ...SEEDED, numRuns: 3 })
  expect(lines.map(({ actions }) => actions.length)).toEqual([7, 7, 7])
})

test('reachable matches stand at setup, at every level and at the end', () => {
  const matches = fc.sample(reachableMatch(newMoon), { ...SEEDED, numRuns: 300 })
  expect(matches.some(({ steps }) => steps === 0)).toBe(true)
  expect(new Set(matches.map(({ stage }) => stage))).toEqual(new Set([1, 2, 3, 4, 5]))
  expect(new Set(matches.map(({ status }) => status))).toEqual(new Set(['playing', 'won', 'lost']))
})

test('a property may play on: each use gets a fresh match, and the line prints as it was', () => {
  const used = new Set()
  const property = fc.property(reachableMatch(tally(), { maxSteps: 20 }), fc.nat(10), (match, size) => {
    expect(used.has(match)).toBe(false)
    used.add(match)
    match.step('up')
    return match.view().count < 3 || size < 1
  })
  expect(() => fc.assert(property, SEEDED)).toThrow(/actions: \["up", "up"\] \},1\]/)
})

test('a rule that throws is reported with its line', () => {
  const game = tally({ actions: ['up'], also: (world) => expect(countOf(world)).toBe(1) })
  expect(() => fc.sample(playthrough(game), SEEDED)).toThrow(/failed at step 2.* actions: \["up", "up"\]/)
})

test.each([{ maxStep: 1 }, { maxSteps: 0 }, { config: { maxHealth: 0 } }])(
  '%j is refused at once',
  (options) => {
    expect(() => playthrough(newMoon, options)).toThrow(ConfigError)
    expect(() => reachableMatch(newMoon, options)).toThrow(ConfigError)
  },
)
