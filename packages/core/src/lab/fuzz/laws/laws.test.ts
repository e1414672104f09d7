import { expect, test } from 'vitest'
import { combatEvents, projectileEvents, scoringEvents, timerEvents } from '../../../index.js'
import { defineComponent, loadMatch, readSave } from '../../../index.js'
import { fuzz } from '../../index.js'
import { countOf, Tally, tally } from '../testing/tally.js'
import { laws } from './index.js'

const ONLY_READ = 'a function that may only read does not write'
const TO_TWO = ['up', 'up']
const Lamp = defineComponent('Lamp', { glow: 'u8' })
const fail = () => {
  throw new Error('boom')
}
const atTwo = (act) => (world) => (countOf(world) === 2 ? act(world) : undefined)
const setSpare = (world, value) => void (world.columns(Tally).spare[1] = value)

/** Each fault is made by a function, so that one game can be fuzzed and a fresh one given its save. */
const FAULTS = [
  {
    fault: 'NaN in a field that no view shows',
    game: () => tally({ also: atTwo((world) => setSpare(world, NaN)) }),
    failure: { invariant: 'no value is NaN', message: 'Tally.spare of entity 1 is NaN.', actions: TO_TWO },
  },
  {
    fault: 'NaN in the view',
    game: () => tally({ view: ({ world }) => ({ bars: [{ share: countOf(world) === 2 ? NaN : 1 }] }) }),
    failure: { invariant: 'no value is NaN', message: 'view.bars.0.share is NaN.', actions: TO_TWO },
  },
  {
    fault: 'NaN in an event',
    game: () => tally({ also: atTwo((world) => world.emit({ type: 'overflowed', by: NaN })) }),
    failure: { invariant: 'no value is NaN', message: 'events.1.by is NaN.', actions: TO_TWO },
  },
  {
    fault: 'a NaN score at setup',
    game: () => tally({ score: () => NaN }),
    failure: { invariant: 'no value is NaN', message: 'score is NaN.', step: 0, actions: [] },
  },
  ...[0, 2].map((entity) => ({
    fault: `a write to entity ${entity}, which lacks the component`,
    game: () => tally({ also: atTwo((world) => (world.columns(Tally).spare[entity] = 1)) }),
    failure: {
      invariant: 'only held components have values',
      message: `Tally.spare was written for entity ${entity}, which has no Tally.`,
      actions: TO_TWO,
    },
  })),
  {
    fault: 'a state in which all is refused',
    game: () => tally({ actions: ['up'], refuse: ({ world }) => atTwo(() => 'stuck')(world) }),
    failure: { invariant: 'a running match has a legal action', actions: TO_TWO },
  },
  {
    fault: 'a refusal that writes',
    game: () =>
      tally({
        refuse({ world, action }) {
          if (action !== 'down') return undefined
          world.columns(Tally).spare[1]++
          return 'never'
        },
      }),
    failure: { invariant: ONLY_READ, message: expect.stringContaining('"refuse"'), actions: [] },
  },
  {
    fault: 'state kept in the data, which clones share',
    game: () =>
      tally({
        data: () => ({ steps: new Int32Array(1) }),
        also: (world) => world.data.steps[0]++,
        view: ({ world }) => ({ steps: world.data.steps[0] }),
      }),
    failure: { invariant: 'data does not change', actions: [expect.any(String)] },
  },
  {
    fault: 'the last count kept in a variable, which a replay from the start sets right',
    game() {
      let last
      return tally({
        actions: ['up'],
        setup(world) {
          last = 0
          world.spawn(Tally)
        },
        also(world) {
          setSpare(world, last)
          last = countOf(world)
        },
      })
    },
    failure: { invariant: 'rolling back and playing again gives the same hash', actions: ['up'] },
  },
  {
    fault: 'a setup that counts its matches',
    game() {
      let matches = 0
      return tally({ setup: (world) => world.spawn(Tally.with({ spare: matches++ })) })
    },
    failure: { invariant: 'a replay gives the same hashes', actions: [] },
  },
  {
    fault: 'data that differs each time it is built',
    game() {
      let builds = 0
      return tally({ data: () => builds++, also: atTwo((world) => setSpare(world, world.data)) })
    },
    failure: { invariant: 'a replay gives the same hashes', actions: TO_TWO },
  },
  {
    fault: 'a score kept outside the world',
    game() {
      let matches = 0
      return tally({ setup: (world) => (matches++, world.spawn(Tally)), score: () => matches })
    },
    failure: { invariant: 'a save loads', actions: [] },
  },
  {
    fault: 'a view that writes the same value each time',
    game: () => tally({ view: ({ world }) => ({ spare: atTwo(() => setSpare(world, 5))(world) }) }),
    failure: { invariant: ONLY_READ, message: expect.stringContaining('"view"'), actions: TO_TWO },
  },
  {
    fault: 'a Set in the view',
    game: () => tally({ view: ({ world }) => ({ seen: atTwo(() => new Set())(world) }) }),
    failure: {
      invariant: 'a view is plain JSON',
      message: expect.stringContaining('view.seen is of type Set'),
    },
  },
  {
    fault: 'an event that is not declared',
    game: () => tally({ also: atTwo((world) => world.emit({ type: 'countd' })) }),
    failure: {
      invariant: 'every event is declared',
      message: expect.stringContaining('Did you mean "counted"?'),
    },
  },
  ...Object.entries({ combatEvents, projectileEvents, scoringEvents, timerEvents }).flatMap(
    ([name, events]) =>
      Object.keys(events).map((type) => ({
        fault: `the kit's event ${type}, not declared`,
        game: () => tally({ also: atTwo((world) => world.emit({ type })) }),
        failure: { invariant: 'every event is declared', message: expect.stringContaining(`...${name}`) },
      })),
  ),
  {
    fault: 'text in a narrow column',
    game: () =>
      tally({
        components: [Tally, Lamp],
        setup: (world) => world.spawn(Tally, Lamp),
        also: atTwo((world) => (world.columns(Lamp).glow[1] = 'dim')),
      }),
    failure: { message: expect.stringContaining('Lamp.glow cannot hold "dim"'), actions: TO_TWO },
  },
  {
    fault: 'NaN in a narrow column',
    game: () =>
      tally({
        components: [Tally, Lamp],
        setup: (world) => world.spawn(Tally, Lamp),
        also: atTwo((world) => (world.columns(Lamp).glow[1] = NaN)),
      }),
    failure: { message: expect.stringContaining('Lamp.glow cannot hold NaN'), actions: TO_TWO },
  },
  ...['dim', NaN].map((glow) => ({
    fault: `${glow} given to a narrow field through with`,
    game: () =>
      tally({ components: [Tally, Lamp], also: atTwo((world) => world.spawn(Lamp.with({ glow }))) }),
    failure: { message: expect.stringContaining('Lamp.glow cannot hold'), actions: TO_TWO },
  })),
  {
    fault: 'a canonical that forgets what decides the ending',
    game: () =>
      tally({
        also: atTwo((world) => world.end('won')),
        refuse: undefined,
        canonical: (world) => void (world.columns(Tally).count[1] = 0),
      }),
    failure: { invariant: 'canonical gives a state that plays alike', actions: ['up'] },
  },
  {
    fault: 'a policy that picks an illegal action',
    game: () => tally({ policies: { eager: ({ view }) => (view.count === 2 ? 'leap' : 'up') } }),
    failure: { invariant: 'a policy picks a legal action', actions: TO_TWO },
  },
  {
    fault: 'a system that throws',
    game: () => tally({ also: atTwo(fail) }),
    failure: {
      invariant: 'no rule throws',
      message: 'System "systems[1]" failed at step 2: boom',
      actions: TO_TWO,
    },
  },
  {
    fault: 'a setup that throws',
    game: () => tally({ setup: fail }),
    failure: { invariant: 'no rule throws', message: 'System "setup" failed at step 0: boom', actions: [] },
  },
  {
    fault: 'a stage that throws',
    game: () => tally({ stage: ({ world }) => atTwo(fail)(world) ?? 1 }),
    failure: {
      invariant: 'no rule throws',
      message: 'System "stage" failed at step 2: boom',
      actions: TO_TWO,
    },
  },
  {
    fault: 'a view that throws',
    game: () => tally({ view: ({ world }) => atTwo(fail)(world) ?? {} }),
    failure: {
      invariant: 'no rule throws',
      message: 'System "view" failed at step 2: boom',
      actions: TO_TWO,
    },
  },
]

test.each(FAULTS)('$fault breaks a law, and so does its save', async ({ game, failure }) => {
  const found = (await fuzz(game(), { runs: 50, maxSteps: 20, maxShrinkSteps: 2000 })).failure
  expect(found).toMatchObject(failure)
  expect((await fuzz(game(), { save: found.save })).failure).toMatchObject(failure)
})

test('every law has a fault that breaks it', () => {
  const broken = new Set(FAULTS.map(({ failure }) => failure.invariant))
  const unbroken = laws.map(({ name }) => name).filter((name) => !broken.has(name))
  // These have a test file of their own.
  expect(unbroken).toEqual([
    'a seat learns nothing that is secret from it',
    'a redeal tells nothing, and keeps the invariants',
  ])
})

test('the game without a fault breaks none', async () => {
  expect(await fuzz(tally(), { runs: 20, maxSteps: 40 })).toMatchObject({ ok: true })
})

test('the save of a step that throws ends just before it, and its note names the step', async () => {
  const game = tally({ also: atTwo(fail) })
  const { save } = (await fuzz(game)).failure
  expect(readSave(save).note.fuzz).toMatchObject({ step: 2, action: 'up' })
  const match = loadMatch(game, save)
  expect(match.steps).toBe(1)
  expect(() => match.step('up')).toThrow('boom')
})
