import { expect, test, vi } from 'vitest'
import { createControls } from './controls.js'
import { buttonsOnPad } from './pointers.js'
import { fakePage } from './testing/fake-page.js'

function start(signal) {
  const page = fakePage()
  const pad = { axes: [0, 0], buttons: [{ pressed: false }] }
  page.gamepads.push(null, pad)
  const controls = createControls({
    buttons: { left: { keys: ['KeyA', 'ArrowLeft'], gamepad: ['left'] }, jump: { gamepad: ['south'] } },
    signal,
  })
  return { ...page, pad, controls }
}

test('a direction tapped between two ticks is held for one tick', () => {
  const { controls, send } = start()
  send('keydown', { code: 'KeyA' })
  send('keyup', { code: 'KeyA' })
  expect([controls.read().held.left, controls.read().held.left]).toEqual([true, false])
})

test('a button on two keys is held until both are up', () => {
  const { controls, send } = start()
  for (const code of ['KeyA', 'ArrowLeft']) {
    send('keydown', { code })
    expect(controls.read().pressed.left).toBe(true)
  }
  send('keyup', { code: 'KeyA' })
  expect(controls.read().held.left).toBe(true)
  send('keyup', { code: 'ArrowLeft' })
  expect(controls.read().held.left).toBe(false)
})

test("a key's own repeats hold its button but do not press it", () => {
  const { controls, send } = start()
  send('keydown', { code: 'KeyA', repeat: true })
  expect(controls.read()).toMatchObject({ held: { left: true }, pressed: { left: false } })
})

test.each([
  ['the window loses focus', 'blur', {}],
  ['Command goes up, which hides other releases on macOS', 'keyup', { key: 'Meta', code: 'MetaLeft' }],
])('a held key counts as released when %s', (_, type, fields) => {
  const { controls, send } = start()
  send('keydown', { code: 'KeyA' })
  expect(controls.read().held.left).toBe(true)
  send(type, fields)
  expect(controls.read().held.left).toBe(false)
})

test('what was pressed behind a menu does not reach the game', () => {
  const { controls, send, pad } = start()
  controls.enabled = false
  send('keydown', { code: 'KeyA' })
  pad.buttons[0].pressed = true
  controls.enabled = true
  expect(controls.read().pressed).toEqual({ left: false, jump: false })
})

test('a gamepad button is pressed once for each time that it goes down', () => {
  const { controls, pad } = start()
  const presses = [true, true, false, true].map((pressed) => {
    pad.buttons[0].pressed = pressed
    return controls.read().pressed.jump
  })
  expect(presses).toEqual([true, false, false, true])
})

test('a stick that trembles around its threshold does not chatter', () => {
  const { controls, pad } = start()
  const held = [-0.45, -0.55, -0.45, -0.55, -0.1].map((lean) => {
    pad.axes[0] = lean
    return controls.read().held.left
  })
  expect(held).toEqual([false, true, true, true, false])
})

test('a gamepad that is unplugged lets go', () => {
  const { controls, pad, gamepads } = start()
  pad.axes[0] = -1
  expect(controls.read().held.left).toBe(true)
  gamepads.length = 0
  expect(controls.read().held.left).toBe(false)
})

test('keys work on a page that has no access to gamepads', () => {
  const { controls, send } = start()
  vi.stubGlobal('navigator', {})
  send('keydown', { code: 'KeyA' })
  expect(controls.read().held.left).toBe(true)
})

test('aborted controls hear nothing', () => {
  const life = new AbortController()
  const { controls, send } = start(life.signal)
  life.abort()
  send('keydown', { code: 'KeyA' })
  expect(controls.read().held.left).toBe(false)
})

test.each([
  [0.05, 0.05, []],
  [0.8, -0.3, ['right']],
  [-0.2, 0.8, ['down']],
  [-0.6, -0.6, ['left', 'up']],
])('a thumb at %d, %d on a pad holds %j', (x, y, held) => {
  expect(buttonsOnPad({ left: 'left', right: 'right', up: 'up', down: 'down' }, x, y)).toEqual(held)
})
