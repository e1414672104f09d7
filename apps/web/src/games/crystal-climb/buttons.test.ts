import { expect, test } from 'vitest'
import { createActionReader } from './buttons.ts'

const down = (names) => Object.fromEntries(names.map((name) => [name, true]))
const buttons = (held, pressed = []) => ({ held: down(held), pressed: down(pressed) })

test('an action names its buttons in order, and jump and fire only as they go down', () => {
  const actionOf = createActionReader()
  const all = ['fire', 'jump', 'up', 'right']
  expect(actionOf(buttons(all, all))).toBe('right+up+jump+fire')
  expect(actionOf(buttons(all))).toBe('right+up')
  expect(actionOf(buttons([]))).toBe('wait')
})

test('of two opposite directions the later one wins, until it is let go', () => {
  const actionOf = createActionReader()
  const ticks = [
    buttons(['right'], ['right']),
    buttons(['left', 'right'], ['left']),
    buttons(['left', 'right']),
    buttons(['right']),
  ]
  expect(ticks.map(actionOf)).toEqual(['right', 'left', 'left', 'right'])
})
