import type { ListenOptions } from './listen.js'

const TAKES_EVERY_KEY = 'input, textarea, select, [data-no-game-keys]'
const PRESSED_BY = new Map([
  ['Space', 'button, summary'],
  ['Enter', 'button, summary, a[href]'],
  ['NumpadEnter', 'button, summary, a[href]'],
])

/**
 * Whether a key press is meant for the game. A shortcut is not, nor is typing, Space or Enter on a focused button, or
 * any key inside an element with the attribute `data-no-game-keys`.
 */
export function isGameKey(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false
  const pressed = PRESSED_BY.get(event.code)
  const takers = pressed ? `${TAKES_EVERY_KEY}, ${pressed}` : TAKES_EVERY_KEY
  // The path, unlike the target, reaches into shadow roots.
  return !event
    .composedPath()
    .some((node) => node instanceof HTMLElement && (node.isContentEditable || node.matches(takers)))
}

/** Calls a function once for each press of its key. Keys are named by position, as in `KeyboardEvent.code`. */
export function bindKeys(keys: Readonly<Record<string, () => void>>, { signal }: ListenOptions = {}): void {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || !Object.hasOwn(keys, event.code) || !isGameKey(event)) return
    event.preventDefault()
    if (!event.repeat) keys[event.code]()
  }
  addEventListener('keydown', onKeyDown, { signal })
}
