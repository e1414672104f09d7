import { isGameKey } from '../keys.js'
import type { ButtonBoard } from './button-board.js'

/** Feeds keys to a board by their position, until `signal` aborts. */
export function listenToKeys<Name extends string>(
  board: ButtonBoard<Name>,
  buttonsByCode: ReadonlyMap<string, readonly Name[]>,
  signal: AbortSignal | undefined,
): void {
  function onKeyDown(event: KeyboardEvent): void {
    const names = buttonsByCode.get(event.code)
    if (names === undefined || !board.enabled || !isGameKey(event)) return
    event.preventDefault()
    board.hold(event.code, names, { alreadyDown: event.repeat })
  }

  function onKeyUp(event: KeyboardEvent): void {
    // macOS reports no release of a key that went up while Command was down.
    const codes = event.key === 'Meta' ? buttonsByCode.keys() : [event.code]
    for (const code of codes) board.release(code)
  }

  window.addEventListener('keydown', onKeyDown, { signal })
  // Captured, so that no handler on the page can leave a key stuck by stopping its release.
  window.addEventListener('keyup', onKeyUp, { signal, capture: true })
}
