import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  ConfigError,
  createMatch,
  defineGame,
  IllegalActionError,
  loadMatch,
  playEntry,
  SystemError,
} from '../engine.js'
import { Bee, hive, thrownBy } from '../testing/games.js'

const played = (actions, options = {}) => {
  const match = createMatch(hive, options)
  for (const action of actions) match.step(action)
  return match
}
const everything = (match) => ({ hash: match.hash(), view: match.view(), save: match.save() })
const busyLine = (length) =>
  Array.from({ length }, (_, at) => ['hatch', 'cull', 'cull', 'wait', 'cull'][at % 5])

describe('stepping', () => {
  test('legal actions keep the listed order, and are empty once the match is over', () => {
    expect(played([]).legalActions()).toEqual(['hatch', 'wait', 'crash', 'quit'])
    expect(played(['hatch']).legalActions()).toEqual(['hatch', 'cull', 'wait', 'crash', 'quit'])
    expect(played(['quit']).legalActions()).toEqual([])
  })

  test('the history is that of the save, whenever it was asked for before and whatever was done to it', () => {
    const deeds = fc.array(fc.constantFrom('hatch', 'wait', 'undo', 'snapshot', 'restore', 'reseed', 'look'))
    const holds = (line) => {
      const match = played([])
      let snapshot = match.snapshot()
      for (const [at, deed] of line.entries()) {
        if (deed === 'undo') match.undo()
        else if (deed === 'snapshot') snapshot = match.snapshot()
        else if (deed === 'restore') match.restore(snapshot)
        else if (deed === 'reseed') playEntry(match, ['reseed', at])
        else if (deed !== 'look') match.step(deed)
        else for (const { events } of match.history()) Object.assign(events.pop() ?? {}, { id: -1 })
      }
      expect(match.history()).toEqual(loadMatch(hive, match.save()).history())
    }
    fc.assert(fc.property(deeds, holds), { seed: 1, numRuns: 500 })
  })

  test('events stay valid after later steps', () => {
    const match = played([])
    const events = match.step('hatch')
    match.step('hatch')
    expect(events).toEqual([2, 3, 4].map((id) => ({ type: 'hatched', id })))
  })

  test.each([
    [[], 'hach', 'unknown-action', 'Did you mean "hatch"?'],
    [[], '__proto__', 'unknown-action', '__proto__'],
    [[], undefined, 'unknown-action', 'undefined'],
    [[], 'cull', 'only-the-queen', 'only-the-queen'],
    [['quit'], 'wait', 'match-over', 'match-over'],
  ])('after %j, %s is refused as %s and changes nothing', (line, action, reason, text) => {
    const match = played(line)
    const before = everything(match)
    const error = thrownBy(() => match.step(action))
    expect(error).toBeInstanceOf(IllegalActionError)
    expect(error).toMatchObject({ reason, message: expect.stringContaining(text) })
    expect(everything(match)).toEqual(before)
  })

  test.each([3, 300])('a system that throws after %i steps is named, and its writes are undone', (length) => {
    const match = played(busyLine(length))
    const before = everything(match)
    const error = thrownBy(() => match.step('crash'))
    expect(error).toBeInstanceOf(SystemError)
    expect(error.message).toBe(`System "forage" failed at step ${length + 1}: the hive fell`)
    expect(everything(match)).toEqual(before)
  })

  test.each([
    ['refuse', (match) => match.legalActions()],
    ['refuse', (match) => match.step('wait')],
    ['view', (match) => match.view()],
    ['score', (match) => match.score],
    ['stage', (match) => match.stage],
  ])('a throwing %s is named with its step, as a system is', (name, use) => {
    const cause = new Error('stung')
    const failInASwarm = ({ world }) => {
      if (world.query(Bee).length > 1) throw cause
    }
    const match = createMatch({ ...hive, [name]: failInASwarm })
    match.step('hatch')
    expect(thrownBy(() => use(match))).toMatchObject({ name: 'SystemError', system: name, step: 1, cause })
  })

  test('a throwing data is named too, unless it refuses the config', () => {
    const errorFor = (cause) => {
      const data = () => {
        throw cause
      }
      return thrownBy(() => createMatch({ ...hive, data }))
    }
    expect(errorFor(new Error('no wax')).message).toBe('System "data" failed at step 0: no wax')
    const refusal = new ConfigError('cells', 'too few.')
    expect(errorFor(refusal)).toBe(refusal)
  })

  test('a refusal of false or null is none', () => {
    for (const none of [false, null])
      expect(createMatch({ ...hive, refuse: () => none }).legalActions()).toEqual(hive.actions)
  })

  test.each([
    (match) => match.clone(7),
    (match) => match.clone({ sed: 7 }),
    (match) => match.step('wait', { draw: [0] }),
    (match) => match.step('wait', null),
    (match) => match.save('my note'),
  ])('wrong options %# are refused, not ignored', (misuse) => {
    expect(thrownBy(() => misuse(played([]))).name).toBe('ConfigError')
  })

  test('a view cannot draw or spawn', () => {
    const viewing = (view) => () => createMatch(defineGame({ ...hive, view })).view()
    expect(viewing(({ world }) => world.chance.int(2))).toThrow('Chance can only be used while')
    expect(viewing(({ world }) => world.spawn(Bee))).toThrow('can only be changed while')
  })

  test('a thousand matches stepped in turn each go as they would alone', () => {
    const lineOf = (seed) => busyLine(4 + (seed % 9))
    const matches = Array.from({ length: 1000 }, (_, seed) => played([], { seed }))
    for (let turn = 0; turn < 13; turn++) {
      for (const [seed, match] of matches.entries())
        if (turn < lineOf(seed).length) match.step(lineOf(seed)[turn])
    }
    const alone = (seed) => createMatch({ ...hive }, { seed })
    for (const [seed, match] of matches.entries()) {
      const twin = alone(seed)
      for (const action of lineOf(seed)) twin.step(action)
      expect(match.hash()).toBe(twin.hash())
    }
  })
})

describe('seeds', () => {
  test('the default is 0, and a number draws as its digits do', () => {
    expect(played(['wait']).hash()).toBe(played(['wait'], { seed: 0 }).hash())
    expect(played(['wait'], { seed: '42' }).hash()).toBe(played(['wait'], { seed: 42 }).hash())
    expect(played([], { seed: 2 ** 32 }).hash()).not.toBe(played([]).hash())
  })

  test.each([1.5, NaN, 2 ** 53, null, {}, 1n, 'x'.repeat(1001)])('bad seed %# is refused', (seed) => {
    expect(thrownBy(() => createMatch(hive, { seed }))).toMatchObject({ name: 'ConfigError', path: 'seed' })
  })

  test('a misspelt option is no silent default', () => {
    expect(() => createMatch(hive, { sead: 1 })).toThrow('Did you mean "seed"?')
  })
})

describe('forced draws', () => {
  test('they decide setup and steps, and survive undo and a save', () => {
    const match = createMatch(hive, { draws: [70] })
    match.step('wait', { draws: [0] })
    expect(match.score).toBe(70)
    match.step('wait', { draws: [2] })
    match.step('wait')
    match.undo()
    expect(match.score).toBe(70 + 2 / 3)
    expect(everything(loadMatch(hive, match.save()))).toEqual(everything(match))
  })

  test.each([
    [{ draws: [1] }, 'weight 0'],
    [{ draws: [3] }, 'the choices are 0 to 2'],
    [{ draws: [0, 0] }, 'only 1 took place'],
    [{ draws: [-1] }, 'whole number from 0'],
    [[0], '{ draws'],
  ])('%j is refused and changes nothing', (options, text) => {
    const match = played(['hatch'])
    const before = everything(match)
    expect(thrownBy(() => match.step('wait', options))).toMatchObject({
      reason: 'bad-draws',
      message: expect.stringContaining(text),
    })
    expect(everything(match)).toEqual(before)
  })
})

describe('going back', () => {
  test('undo passes through every earlier state, across keyframes, and stops at the start', () => {
    const match = played([])
    const hashes = [...busyLine(400), ...Array(500).fill('wait')].map((action) => {
      const hash = match.hash()
      match.step(action)
      return hash
    })
    for (const hash of hashes.reverse()) {
      expect(match.undo()).toBe(true)
      expect(match.hash()).toBe(hash)
    }
    expect(match.undo()).toBe(false)
  })

  test('a restore removes newer entities, brings back older ones, and gives the same ids again', () => {
    const match = played(['hatch', 'cull'])
    const [snapshot, before] = [match.snapshot(), everything(match)]
    const future = () => ['cull', 'cull', ...Array(9).fill('hatch')].map((action) => match.step(action))
    const [events, after] = [future(), everything(match)]
    for (let time = 0; time < 2; time++) {
      match.restore(snapshot)
      expect(everything(match)).toEqual(before)
      expect(future()).toEqual(events)
      expect(everything(match)).toEqual(after)
    }
  })

  test('a snapshot restores into another match of any capacity, and can be undone there', () => {
    const game = { ...hive }
    const [small, large] = [createMatch(game), createMatch(game, { config: { brood: 3 } })]
    for (let step = 0; step < 20; step++) large.step('hatch')
    small.restore(large.snapshot())
    for (const match of [small, large]) match.undo()
    expect(everything(small)).toEqual(everything(large))
  })

  test.each([
    ['another seed', () => played([], { seed: 1 }).snapshot()],
    ['another config', () => played([], { config: { brood: 1 } }).snapshot()],
    ['another game', () => createMatch({ ...hive, id: 'other' }).snapshot()],
    ['not a snapshot', () => ({})],
  ])('restore refuses what is %s', (text, snapshot) => {
    expect(thrownBy(() => played([]).restore(snapshot()))).toMatchObject({
      reason: 'wrong-snapshot',
      message: expect.stringContaining(text),
    })
  })

  test('a clone with a seed keeps the state and draws anew', () => {
    const match = played(['hatch'])
    const [same, fresh] = [match.clone(), match.clone({ seed: 9 })]
    expect(fresh.view()).toEqual(match.view())
    for (const each of [match, same, fresh]) for (const action of busyLine(20)) each.step(action)
    expect(same.view()).toEqual(match.view())
    expect(fresh.view()).not.toEqual(match.view())
  })

  test('any mix of steps, undos, reseeds and restores equals its own save', () => {
    const move = fc.oneof(
      fc.record({ action: fc.constantFrom('hatch', 'cull', 'wait'), times: fc.constantFrom(1, 2, 64, 127) }),
      fc.record({ undos: fc.integer({ min: 1, max: 3 }) }),
      fc.record({ reseed: fc.nat(5) }),
      fc.record({ restore: fc.nat() }),
    )
    fc.assert(
      fc.property(fc.array(move, { maxLength: 14, size: 'max' }), (moves) => {
        let match = played([], { config: { brood: 1 } })
        const snapshots = []
        for (const { action, times = 0, undos = 0, reseed, restore } of moves) {
          snapshots.push(match.snapshot())
          for (let time = 0; time < times && match.legalActions().includes(action); time++) match.step(action)
          for (let time = 0; time < undos; time++) match.undo()
          if (reseed !== undefined) match = match.clone({ seed: reseed })
          if (restore !== undefined) match.restore(snapshots[restore % snapshots.length])
        }
        const before = everything(match)
        expect(() => match.step('crash')).toThrow(SystemError)
        expect(everything(match)).toEqual(before)
        expect(everything(loadMatch(hive, before.save))).toEqual(before)
      }),
      { seed: 1, numRuns: 100 },
    )
  })
})
