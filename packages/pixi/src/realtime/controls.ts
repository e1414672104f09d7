import type { ListenOptions } from '../listen.js'
import { ButtonBoard, type Buttons } from './button-board.js'
import { pollGamepads, type GamepadButtonName } from './gamepad.js'
import { listenToKeys } from './keyboard.js'
import { buttonsOnPad, listenToPointers, type PadButtons } from './pointers.js'

/** What works one button. */
export interface ButtonBinding {
  /** Values of `KeyboardEvent.code`, so `KeyW` is the same place on every layout. */
  readonly keys?: readonly string[]
  readonly gamepad?: readonly GamepadButtonName[]
}

export interface ControlsOptions<Name extends string> extends ListenOptions {
  buttons: Readonly<Record<Name, ButtonBinding>>
}

/** A real-time game's buttons, from keys, gamepads, fingers and the mouse. */
export interface Controls<Name extends string> {
  /** Switch it off behind a menu: everything is released, and keys go to the page again. */
  enabled: boolean
  /** Takes the buttons of one tick. */
  read(): Buttons<Name>
  /** Makes an element a button. While it is held, its `data-held` attribute names the button. */
  addButton(element: HTMLElement, name: Name): void
  /** Makes an element an eight-way pad. Its `data-held` attribute lists the buttons under the thumb. */
  addPad(element: HTMLElement, buttons: PadButtons<Name>): void
}

/** Starts listening for the named buttons. Browser shortcuts and typing in a field are left alone. */
export function createControls<Name extends string>({
  buttons,
  signal,
}: ControlsOptions<Name>): Controls<Name> {
  const names = Object.keys(buttons) as Name[]
  const board = new ButtonBoard(names)

  function buttonsBy<Source>(sourcesOf: (binding: ButtonBinding) => readonly Source[] | undefined) {
    const bound = new Map<Source, Name[]>()
    for (const name of names) {
      for (const source of sourcesOf(buttons[name]) ?? [])
        bound.set(source, [...(bound.get(source) ?? []), name])
    }
    return bound
  }

  const byKey = buttonsBy(({ keys }) => keys)
  const byGamepad = buttonsBy(({ gamepad }) => gamepad)
  const poll = pollGamepads(board, byGamepad)
  listenToKeys(board, byKey, signal)
  window.addEventListener('blur', () => board.clear(), { signal })
  // Here and on enabling: the gamepad button that closed a menu is still down, and is no press in the game.
  poll({ alreadyDown: true })

  return {
    get enabled() {
      return board.enabled
    },
    set enabled(enabled) {
      if (enabled === board.enabled) return
      board.enabled = enabled
      board.clear()
      poll({ alreadyDown: true })
    },
    read() {
      poll()
      return board.take()
    },
    addButton: (element, name) => listenToPointers(board, element, () => [name], signal),
    addPad: (element, pad) => listenToPointers(board, element, (x, y) => buttonsOnPad(pad, x, y), signal),
  }
}
