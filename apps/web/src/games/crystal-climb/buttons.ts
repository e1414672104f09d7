import type { ActionOf } from '@orrery/core'
import type { Buttons } from '@orrery/pixi'
import type { Climb } from './climb.ts'

export const BUTTONS = {
  left: { keys: ['ArrowLeft', 'KeyA'], gamepad: ['left'] },
  right: { keys: ['ArrowRight', 'KeyD'], gamepad: ['right'] },
  up: { keys: ['ArrowUp', 'KeyW'], gamepad: ['up'] },
  down: { keys: ['ArrowDown', 'KeyS'], gamepad: ['down'] },
  jump: { keys: ['Space'], gamepad: ['south'] },
  fire: { keys: ['KeyQ', 'KeyE'], gamepad: ['west', 'east', 'north', 'rightBumper', 'rightTrigger'] },
} as const

export type Button = keyof typeof BUTTONS

/** Returns a function that names each tick's action. Of two opposite directions, the one pressed later wins. */
export function createActionReader(): (buttons: Buttons<Button>) => ActionOf<Climb> {
  const latest: Button[] = []

  function direction({ held, pressed }: Buttons<Button>, axis: number, one: Button, other: Button) {
    if (pressed[one]) latest[axis] = one
    if (pressed[other]) latest[axis] = other
    if (held[one] && held[other]) return latest[axis]
    return held[one] ? one : held[other] && other
  }

  return (buttons) => {
    const { jump, fire } = buttons.pressed
    const across = direction(buttons, 0, 'left', 'right')
    const along = direction(buttons, 1, 'up', 'down')
    const names = [across, along, jump && 'jump', fire && 'fire'].filter(Boolean)
    return (names.join('+') || 'wait') as ActionOf<Climb>
  }
}
