import { bindKeys, createControls } from '@orrery/pixi'
import type { ClimbHost } from '../climb.ts'
import { showMap } from '../map/map.ts'
import { endCard, pauseCard } from './cards.ts'

/** The loop stands still behind a card, so the gamepad needs a clock of its own there. */
const POLL_MS = 40

/** Keeps the right card over the scene, and lets keys and a gamepad pause the game and work the card. */
export function createCardTable(host: ClimbHost) {
  const { signal } = host
  const menu = createControls({
    buttons: {
      previous: { gamepad: ['left', 'up'] },
      next: { gamepad: ['right', 'down'] },
      choose: { gamepad: ['south'] },
      pause: { gamepad: ['start'] },
    },
    signal,
  })
  let card: HTMLElement | undefined
  let mapLife: AbortController | undefined

  /** The start screen is the pause before the first tick. */
  function show(): void {
    const { status, steps } = host.match
    const isOver = status !== 'playing'
    if (host.pausedBy === 'lab' || (!isOver && host.pausedBy === undefined)) put(() => undefined)
    else if (steps === 0) openMap()
    else put(() => (isOver ? endCard : pauseCard)(host, () => openMap(show)))
  }

  function openMap(goBack?: () => void): void {
    put(() => showMap(host, (mapLife = new AbortController()).signal, goBack))
  }

  function put(build: () => HTMLElement | undefined): void {
    card?.remove()
    mapLife?.abort()
    mapLife = undefined
    card = build()
    if (!card) return freeSpaceBar()
    host.element.append(card)
    takeFocus()
  }

  /** Not out of the Lab or the toolbar, where the keyboard is already at work. */
  function takeFocus(): void {
    if (document.activeElement === document.body) primaryButton()?.focus({ preventScroll: true })
  }

  function togglePause(): void {
    if (host.match.status === 'playing' && host.pausedBy !== 'lab')
      host.setPaused(host.pausedBy === undefined)
  }

  function moveFocus(by: number): void {
    const buttons = Array.from(card?.querySelectorAll('button') ?? [])
    const focused = buttons.findIndex((button) => button === document.activeElement)
    buttons.at((focused + by) % buttons.length)?.focus({ focusVisible: true })
  }

  /** A button that kept the focus while the game runs, such as Mute, would take the jump key. */
  function freeSpaceBar(): void {
    const focused = document.activeElement
    const isRunning = host.pausedBy === undefined && host.match.status === 'playing'
    if (isRunning && focused instanceof HTMLButtonElement && !focused.closest('dialog, [data-no-game-keys]'))
      focused.blur()
  }

  /** One deed a poll: a button that got the focus in the same instant is not the one that the player saw. */
  function readGamepad(): void {
    const { pressed } = menu.read()
    // A question that has been declined leaves the focus nowhere.
    takeFocus()
    if (pressed.pause) togglePause()
    else if (pressed.choose) (card?.querySelector<HTMLElement>(':focus') ?? primaryButton())?.click()
    else if (pressed.previous) moveFocus(-1)
    else if (pressed.next) moveFocus(1)
  }

  const primaryButton = () => card?.querySelector<HTMLElement>('.primary')
  const poll = setInterval(readGamepad, POLL_MS)
  signal.addEventListener('abort', () => {
    clearInterval(poll)
    mapLife?.abort()
  })
  const [back, on] = [() => moveFocus(-1), () => moveFocus(1)]
  bindKeys(
    { Escape: togglePause, KeyP: togglePause, ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on },
    { signal },
  )
  addEventListener('click', freeSpaceBar, { signal })

  return {
    show,
    get isMapShown() {
      return mapLife !== undefined
    },
  }
}
