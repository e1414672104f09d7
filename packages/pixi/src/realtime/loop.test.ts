import { createMatch, defineGame, Position } from '@orrery/core'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { createControls } from './controls.js'
import { startLoop } from './loop.js'
import { fakePage } from './testing/fake-page.js'

const TICK_MS = 1000 / 60
const WALKER = 1

/** Everything walks 3 px a tick, which is 180 px/s. */
const walk = defineGame({
  id: 'walk',
  version: 1,
  ticksPerSecond: 60,
  config: z.strictObject({}),
  components: [Position],
  events: {},
  actions: ['walk', 'leap', 'spawn', 'stop'],
  setup: (world) => world.spawn(Position),
  systems: [
    (world) => {
      for (const entity of world.query(Position)) world.columns(Position).x[entity] += 3
      if (world.action === 'leap') world.columns(Position).y[WALKER] += 1000
      if (world.action === 'spawn') world.spawn(Position.with({ x: 50 }))
      if (world.action === 'stop') world.end('ended')
    },
  ],
  view: () => null,
})

function start({ action = () => 'walk', signal, page = fakePage() } = {}) {
  const match = createMatch(walk)
  const loop = startLoop({ stage: page.stage, match, tick: () => match.step(action()), draw() {}, signal })
  const drawn = (entity = WALKER) => {
    const point = { x: NaN, y: NaN }
    loop.place(point, entity)
    return point
  }
  return { ...page, match, loop, drawn }
}

describe.each([30, 60, 120, 144])('on a display of %i Hz', (hertz) => {
  test('ten seconds are 600 ticks', () => {
    const { match, frame } = start()
    for (let count = 0; count < 10 * hertz; count++) frame(1000 / hertz)
    expect(match.steps).toBe(600)
  })

  test('a steady walk is drawn where the clock says, however uneven the frames', () => {
    const { frame, drawn, loop } = start()
    let nowMs = 0
    for (let count = 0; count < 2 * hertz; count++) {
      const elapsedMs = 1000 / hertz + ((count % 3) - 1) * 1.5
      nowMs += elapsedMs
      frame(elapsedMs)
      expect(drawn().x).toBeCloseTo((180 * nowMs) / 1000, 4)
      expect(loop.ticks).toBeCloseTo(nowMs / TICK_MS, 4)
    }
  })

  test('no press is lost or doubled, even one shorter than a tick', () => {
    const page = fakePage()
    const controls = createControls({ buttons: { fire: { keys: ['KeyQ'] } } })
    let presses = 0
    const action = () => {
      if (controls.read().pressed.fire) presses++
      return 'walk'
    }
    const { frame, send } = start({ page, action })
    for (let count = 0; count < 140; count++) {
      // One tap and then two, each over before the next frame.
      const taps = { 0: 1, 7: 2 }[count % 14] ?? 0
      for (let tap = 0; tap < taps; tap++) {
        send('keydown', { code: 'KeyQ' })
        send('keyup', { code: 'KeyQ' })
      }
      frame(1000 / hertz)
    }
    expect(presses).toBe(30)
  })
})

test('a tab that was hidden for 15 minutes resumes with no catching up', () => {
  const { match, frame, setHidden } = start()
  frame(TICK_MS)
  setHidden(true)
  frame(1000)
  frame(1000)
  setHidden(false)
  frame(15 * 60_000)
  expect(match.steps).toBe(1)
  frame(TICK_MS)
  expect(match.steps).toBe(2)
})

test('a paused loop asks for no frames, shows the exact tick, and goes on from it', () => {
  const { match, frame, frameListeners, loop, drawn } = start()
  frame(TICK_MS / 2)
  loop.paused = true
  expect([frameListeners.size, drawn().x]).toEqual([0, 3])
  loop.paused = false
  frame(TICK_MS / 3)
  expect(match.steps).toBe(2)
  expect(drawn().x).toBeCloseTo(4)
})

test('a tick that pauses the loop is the last of its frame', () => {
  const { match, frame, loop } = start({ action: () => ((loop.paused = true), 'walk') })
  frame(10 * TICK_MS)
  expect(match.steps).toBe(1)
})

test('a match that is over is not ticked, and one that is taken back owes no ticks', () => {
  const actions = ['stop']
  const { match, frame } = start({ action: () => actions.pop() ?? 'walk' })
  frame(10 * TICK_MS)
  expect(match.steps).toBe(1)
  match.undo()
  frame(TICK_MS)
  expect(match.steps).toBe(1)
})

test('nothing glides from another moment, across a leap, or into its first tick', () => {
  const actions = ['leap', 'spawn']
  const { match, frame, drawn } = start({ action: () => actions.shift() ?? 'walk' })
  frame(TICK_MS / 2)
  expect(drawn()).toEqual({ x: 3, y: 1000 })
  frame(TICK_MS)
  expect(drawn(WALKER + 1).x).toBe(50)
  expect(drawn().x).toBeCloseTo(4.5)
  match.step('walk')
  expect(drawn().x).toBe(9)
})

test('an aborted loop cannot be started again', () => {
  const life = new AbortController()
  const { frameListeners, loop } = start({ signal: life.signal })
  life.abort()
  loop.paused = false
  expect(frameListeners.size).toBe(0)
})

test('a turn-based game is refused by name', () => {
  const match = createMatch(defineGame({ ...walk, ticksPerSecond: undefined }))
  expect(() => startLoop({ match })).toThrow('"walk" has no ticksPerSecond')
})
