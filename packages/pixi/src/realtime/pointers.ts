import type { ButtonBoard } from './button-board.js'

/** The buttons under the four sides of a touch pad. */
export type PadButtons<Name extends string> = { readonly [_ in 'left' | 'right' | 'up' | 'down']?: Name }

/** A thumb drifts. It has slid off only when it is this far outside. */
const SLACK_PX = 24
/** The pad's still centre, as a part of its radius. */
const DEAD_ZONE = 0.18
/** A direction is held within 60° of its axis, which makes the diagonals half as wide as the sides. */
const MIN_COSINE = 0.5

/** The buttons that a finger holds at a point of a pad, whose edges are at -1 and 1. */
export function buttonsOnPad<Name extends string>(pad: PadButtons<Name>, x: number, y: number): Name[] {
  const distance = Math.hypot(x, y)
  if (distance < DEAD_ZONE) return []
  const across = Math.abs(x) / distance > MIN_COSINE ? pad[x < 0 ? 'left' : 'right'] : undefined
  const along = Math.abs(y) / distance > MIN_COSINE ? pad[y < 0 ? 'up' : 'down'] : undefined
  return [across, along].filter((name) => name !== undefined)
}

/** Feeds each finger or mouse that goes down on an element to a board, by itself, until `signal` aborts. */
export function listenToPointers<Name extends string>(
  board: ButtonBoard<Name>,
  element: HTMLElement,
  buttonsAt: (x: number, y: number) => readonly Name[],
  signal: AbortSignal | undefined,
): void {
  const pointers = new Map<number, readonly Name[]>()

  function show(): void {
    if (pointers.size === 0) delete element.dataset.held
    else element.dataset.held = [...pointers.values()].flat().join(' ')
  }

  function track({ pointerId, clientX, clientY }: PointerEvent): void {
    const box = element.getBoundingClientRect()
    const x = clientX - (box.left + box.width / 2)
    const y = clientY - (box.top + box.height / 2)
    const isOn = Math.abs(x) <= box.width / 2 + SLACK_PX && Math.abs(y) <= box.height / 2 + SLACK_PX
    const names = isOn ? buttonsAt((2 * x) / box.width, (2 * y) / box.height) : []
    pointers.set(pointerId, names)
    board.hold(`pointer ${pointerId}`, names)
    show()
  }

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return
    element.setPointerCapture(event.pointerId)
    track(event)
  }

  function end({ pointerId }: PointerEvent): void {
    if (!pointers.delete(pointerId)) return
    board.release(`pointer ${pointerId}`)
    show()
  }

  /** A click that no pointer made comes from the keyboard or a screen reader. */
  function tap({ detail }: MouseEvent): void {
    if (detail !== 0) return
    board.hold('click', buttonsAt(0, 0))
    board.release('click')
  }

  element.style.touchAction = 'none'
  element.addEventListener('pointerdown', begin, { signal })
  element.addEventListener('pointermove', (event) => pointers.has(event.pointerId) && track(event), {
    signal,
  })
  element.addEventListener('click', tap, { signal })
  // On the window, because an element that is hidden in mid-press hears no more of its pointer.
  window.addEventListener('pointerup', end, { signal, capture: true })
  window.addEventListener('pointercancel', end, { signal, capture: true })
  // These would take the focus, select text, or open a menu or a magnifier under a long press.
  for (const type of ['mousedown', 'touchstart', 'contextmenu']) {
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    })
  }
}
