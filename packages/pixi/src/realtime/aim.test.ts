import { Container } from 'pixi.js'
import { afterEach, expect, test, vi } from 'vitest'
import { createAim } from './aim.js'
import { fakePage } from './testing/fake-page.js'

// Pixi reads this on import, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

afterEach(() => vi.unstubAllGlobals())

function setUp() {
  const { gamepads } = fakePage()
  const view = new Container({ x: 100, y: 100, scale: 2 })
  const element = Object.assign(new EventTarget(), {
    control: null,
    closest: () => element.control,
    getBoundingClientRect: () => ({ left: 10, top: 20 }),
  })
  const moveTo = (clientX, clientY) =>
    element.dispatchEvent(Object.assign(new Event('pointermove'), { clientX, clientY }))
  return { aim: createAim({ element, view }), element, view, gamepads, moveTo }
}

const ORIGIN = { x: 0, y: 0 }

test('the pointer is found in the world, and again when the camera moves under it', () => {
  const { aim, view, moveTo } = setUp()
  expect(aim.point()).toBeUndefined()
  moveTo(130, 140)
  expect(aim.point()).toMatchObject({ x: 10, y: 10 })
  view.x = 140
  expect(aim.angleFrom(ORIGIN)).toBe(135)
})

test.each([
  [210, 120, 0, 0],
  [110, 220, 90, 2],
  [10, 120, 180, 4],
  [110, 20, 270, 6],
  [1110, 119, 0, 0],
])('a pointer at (%i, %i) is at %i degrees, or %i eighths', (x, y, degrees, eighths) => {
  const { aim, moveTo } = setUp()
  moveTo(x, y)
  expect([aim.angleFrom(ORIGIN), aim.angleFrom(ORIGIN, { steps: 8 })]).toEqual([degrees, eighths])
})

test('a stick takes over from the pointer, and the aim stays when it is let go', () => {
  const { aim, gamepads, moveTo } = setUp()
  moveTo(210, 120)
  gamepads.push(null, { axes: [1, 0, 0, -1] })
  expect(aim.angleFrom(ORIGIN)).toBe(270)
  gamepads[1].axes = [1, 0, 0.1, 0.2]
  expect([aim.angleFrom(ORIGIN), aim.point()]).toEqual([270, undefined])
  moveTo(10, 120)
  expect(aim.angleFrom(ORIGIN)).toBe(180)
})

test('a stick points the same way on the screen when the view is turned', () => {
  const { aim, view, gamepads } = setUp()
  view.angle = 90
  gamepads.push({ axes: [0, 0, 0, 1] })
  expect(aim.angleFrom(ORIGIN)).toBe(0)
})

test('a thumb on a pad does not aim', () => {
  const { aim, element, moveTo } = setUp()
  element.control = {}
  moveTo(10, 120)
  expect(aim.point()).toBeUndefined()
})
