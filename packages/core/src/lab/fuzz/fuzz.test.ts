import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { newMoon } from '../../games/index.js'
import {
  bag,
  ConfigError,
  createMatch,
  deck,
  defineGame,
  int,
  loadMatch,
  SaveError,
  secret,
} from '../../index.js'
import { fuzz } from '../index.js'
import { countOf, Tally, tally } from './testing/tally.js'

const below = (limit) => ({ below: ({ after }) => after.count < limit })

test('the same seed gives the same result, as plain JSON, and another seed gives other runs', async () => {
  const result = await fuzz(newMoon, { runs: 20, seed: 'moon' })
  expect(await fuzz(newMoon, { runs: 20, seed: 'moon' })).toStrictEqual(JSON.parse(JSON.stringify(result)))
  expect(await fuzz(newMoon, { runs: 20, seed: 'sun' })).not.toEqual(result)
})

test('it counts runs, steps, events and stages, with a zero for an event that never came', async () => {
  const game = tally({ actions: ['up'], stage: ({ world }) => (countOf(world) < 4 ? '__proto__' : 'high') })
  const onProgress = vi.fn()
  expect(await fuzz(game, { runs: 3, maxSteps: 5, onProgress })).toMatchObject({
    ok: true,
    runs: 3,
    steps: 15,
    events: { counted: 15, overflowed: 0 },
    stages: { ['__proto__']: 3, high: 3 },
  })
  expect(onProgress.mock.calls.flat()).toEqual([1, 2, 3].map((done) => ({ done, total: 3 })))
})

test("the caller's invariants see every step, and do not replace the game's of the same name", async () => {
  const seen = []
  const game = tally({ actions: ['up'], invariants: below(3) })
  const { failure } = await fuzz(game, { invariants: { below: (step) => void seen.push(step) } })
  expect(seen.slice(0, 2)).toMatchObject([
    { before: { count: 0 }, action: 'up', events: [{ type: 'counted' }], after: { count: 1 } },
    { before: { count: 1 }, after: { count: 2 } },
  ])
  expect(failure).toMatchObject({ invariant: 'below', step: 3 })
})

test('an invariant that throws is broken, with its message', async () => {
  const invariants = { small: ({ after }) => expect(after.count).toBeLessThan(2) }
  const { failure } = await fuzz(tally(), { invariants })
  expect(failure).toMatchObject({ message: 'expected 2 to be less than 2', actions: ['up', 'up'] })
})

test('a policy may change the list and the view that it is given', async () => {
  const untidy = ({ view, legalActions }) => {
    view.count = -1
    return legalActions.pop()
  }
  const game = tally({ policies: { untidy }, invariants: { counted: ({ before }) => before.count >= 0 } })
  expect((await fuzz(game, { runs: 5, maxSteps: 20 })).failure).toBeUndefined()
})

describe('reaching deep states', () => {
  /** A count that any other action than the wanted one sets back to 0. */
  const streak = (wanted, changes) =>
    tally({
      systems: [
        function extend(world) {
          world.columns(Tally).count[1] = world.action === wanted(countOf(world)) ? countOf(world) + 1 : 0
        },
      ],
      refuse: undefined,
      ...changes,
    })

  test('an action is held for a second', async () => {
    const game = streak(() => 'up', { ticksPerSecond: 60 })
    const { failure } = await fuzz(game, { invariants: below(60) })
    expect(failure).toMatchObject({ actions: Array(60).fill('up'), minimal: true })
  })

  test('a policy leads to where buttons would not soon, and other actions are tried there', async () => {
    const wanted = (count) => (count % 3 === 0 ? 'up' : 'down')
    const invariants = { 'no rest so deep': ({ before, action }) => before.count < 40 || action !== 'rest' }
    const options = { runs: 15, maxSteps: 100, invariants }
    expect((await fuzz(streak(wanted), options)).ok).toBe(true)
    const { failure } = await fuzz(
      streak(wanted, { policies: { knowing: ({ view }) => wanted(view.count) } }),
      options,
    )
    expect(failure.actions).toEqual([...Array.from({ length: 40 }, (_, count) => wanted(count)), 'rest'])
  })
})

describe('shrinking', () => {
  test('lets go of the buttons that do not matter', async () => {
    const clock = tally({
      ticksPerSecond: 60,
      actions: ['up', 'down', 'rest', 'up+fire', 'down+fire'],
      refuse: undefined,
      systems: [(world) => world.columns(Tally).count[1]++],
    })
    const invariants = { early: ({ world, action }) => !action.includes('fire') || countOf(world) < 100 }
    const { failure } = await fuzz(clock, { invariants })
    expect(failure.actions).toEqual(Array(100).fill('up+fire'))
  })

  test('says so when it runs out of steps, and the longer line still fails', async () => {
    const { failure } = await fuzz(tally(), { invariants: below(9), maxShrinkSteps: 0 })
    expect(failure.minimal).toBe(false)
    expect(failure.actions.length).toBeGreaterThan(9)
    expect(loadMatch(tally(), failure.save).view().count).toBe(9)
  })

  test('keeps the failure when the arbitrary shrinks to a bad config', async () => {
    const config = fc.noBias(fc.nat(1e9)).map((size) => ({ stride: size < 5 ? 'none' : size }))
    const { failure } = await fuzz(tally(), { config, invariants: below(1) })
    expect(failure).toMatchObject({ config: { stride: 5 }, actions: ['up'] })
  })
})

describe('checking a save', () => {
  const saveOf = (game, actions) => {
    const match = createMatch(game)
    for (const action of actions) match.step(action)
    return match.save()
  }

  test('follows its reseeds and forced draws, and stops on the breaking step', async () => {
    let match = createMatch(newMoon, { seed: 5 })
    match.step('pull', { draws: [3] })
    match = match.clone({ seed: 'again' })
    match.step('pull')
    const hash = match.hash()
    match.step('pull')
    const save = match.save()
    expect(await fuzz(newMoon, { save })).toMatchObject({ ok: true, runs: 1, steps: 3 })

    const invariants = { full: ({ after }) => Object.values(after.bag).reduce((a, b) => a + b) > 8 }
    const { failure } = await fuzz(newMoon, { save, invariants })
    expect(failure).toMatchObject({ invariant: 'full', step: 2, minimal: false })
    expect(loadMatch(newMoon, failure.save).hash()).toBe(hash)
  })

  test('passes once the bug is mended', async () => {
    const broken = tally({ also: (world) => expect(countOf(world)).toBeLessThan(2) })
    const { save } = (await fuzz(broken)).failure
    expect(await fuzz(tally(), { save })).toMatchObject({ ok: true, steps: 2 })
  })

  test('tells how much of it the rules no longer allow', async () => {
    const save = saveOf(tally({ refuse: undefined }), ['up', 'down', 'down', 'up'])
    expect(await fuzz(tally(), { save })).toMatchObject({ ok: true, steps: 2, unplayedSteps: 2 })
  })

  test('refuses one that is damaged, of another game, or whose config no longer fits', async () => {
    const save = saveOf(tally(), ['up'])
    await expect(fuzz(tally(), { save: save.slice(0, -9) })).rejects.toMatchObject({ reason: 'damaged' })
    await expect(fuzz(newMoon, { save })).rejects.toMatchObject({ reason: 'wrong-game' })
    await expect(fuzz({ ...newMoon, id: 'tally' }, { save })).rejects.toThrow(SaveError)
  })
})

test.each([
  [{ run: 5 }, 'options.run', 'Did you mean "runs"?'],
  [{ runs: 0 }, 'options.runs', 'whole number from 1'],
  [{ seconds: '5' }, 'options.seconds', 'a number above 0'],
  [{ corpus: [{ seed: 1, actions: ['pull'] }] }, 'options.corpus.0.actions.0', 'expected tuple'],
  [{ maxSteps: 1.5 }, 'options.maxSteps', 'whole number from 1 to 2,000,000'],
  [{ maxShrinkSteps: -1 }, 'options.maxShrinkSteps', 'whole number from 0'],
  [{ seed: 0.5 }, 'seed', 'safe integer or a string'],
  [{ config: { maxHelth: 1 } }, 'maxHelth', 'Did you mean "maxHealth"?'],
  [{ config: fc.constant({ maxHealth: 0 }) }, 'maxHealth', 'Found 0'],
  [{ invariants: [() => true] }, 'options.invariants', 'functions by name'],
  [{ invariants: { fair: true } }, 'options.invariants.fair', 'must be a function'],
  [{ invariants: { fair: async () => false } }, 'invariants.fair', 'must not be async'],
  [{ onProgress: 'yes' }, 'options.onProgress', 'must be a function'],
  [{ save: '{}', runs: 2 }, 'options.runs', 'cannot go with "save"'],
  [null, 'options', 'must be an object'],
])('bad options get a ConfigError: %j', async (options, path, problem) => {
  const error = await fuzz(newMoon, options).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(ConfigError)
  expect(error).toMatchObject({ path, problem: expect.stringContaining(problem) })
})

test('what onProgress throws stops the work', async () => {
  const onProgress = vi.fn(() => {
    throw new Error('cancelled')
  })
  await expect(fuzz(newMoon, { onProgress })).rejects.toThrow('cancelled')
  expect(onProgress).toHaveBeenCalledOnce()
})

test.each([false, true])(
  'its search for lucky seeds does not change how a hand is dealt, with a question: %s',
  async (asks) => {
    const cards = deck({ a: 6, b: 5, c: 5 })
    const game = defineGame({
      id: 'hands',
      version: 1,
      state: { turns: int(), stock: secret(bag(cards, { full: true })), hand: bag(cards) },
      setup: ({ state, chance }) => void chance.deal(state.stock, state.hand, 3),
      moves: {
        draw: {
          play({ state, chance, ask, end }) {
            chance.deal(state.stock, state.hand, 2)
            if (asks) ask(0, 'name', ['x', 'y'])
            chance.deal(state.stock, state.hand, 2)
            if (++state.turns === 2) end('ended')
          },
        },
      },
    })
    expect((await fuzz(game, { seconds: 0.5 })).failure).toBeUndefined()
  },
)
