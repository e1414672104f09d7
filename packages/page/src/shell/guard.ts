/** Longer than the gap in a double tap. */
const DOUBLE_MS = 500
/** A finger that goes further has swiped, and has not tapped. */
const SWIPE_PX = 24
/** Long enough for a screen's last animation, and for a look at the card that follows it. */
const SHORTEST_COVER_MS = 1500
/** Someone who has pressed for this long has seen the card, and means it. */
const LONGEST_COVER_MS = 5000
const PRESSING_KEYS = new Set(['Space', 'Enter', 'NumpadEnter'])
const CONTROLS = 'button, a[href], summary, label, input, select, textarea, [role=button], [role=option]'

interface GuardOptions {
  root: HTMLElement
  viewport: HTMLElement
  /** A running game's pad may move under a thumb, and must take every press. */
  isClockRunning: () => boolean
  signal: AbortSignal
}

/** What a finger or a key has pressed. */
interface Press {
  readonly element: Element
  readonly name: string
  readonly scene: number
}

export type Guard = ReturnType<typeof createGuard>

/**
 * Sees that nothing which appears under a finger takes that finger's tap, whoever drew it. If what was pressed gives
 * way to something else, a clear spot lies over that place for a moment. Likewise, a second Enter or Space counts only
 * if it would press the same thing as the first.
 */
export function createGuard({ root, viewport, isClockRunning, signal }: GuardOptions) {
  const listening = { capture: true, signal }
  let scene = 0
  let lastKey: (Press & { code: string; atMs: number }) | undefined
  let takenKey: string | undefined
  let watch: AbortController | undefined

  const isOnScreen = (element: Element) => element === document.body || viewport.contains(element)
  const isOurs = (node: unknown) => node === root || (node instanceof Element && node.matches('.orrery-lab'))
  const pressOn = (element: Element): Press => ({ element, name: nameOf(element), scene })

  /** A control that was drawn anew is still the same. One with a `name` is the same for as long as that is. */
  function isStill(press: Press, element: Element): boolean {
    if (press.scene !== scene && isOnScreen(element)) return false
    return (element === press.element && !element.hasAttribute('name')) || nameOf(element) === press.name
  }

  function onPointerDown(down: PointerEvent): void {
    const path = down.composedPath()
    lastKey = undefined
    if (!path.some(isOurs) || (down.target as Element).matches('.orrery-spot, .shield')) return
    watch?.abort()
    const pressed = isClockRunning() && path.includes(viewport) ? undefined : thingAt(down)
    if (!pressed) return
    const press = pressOn(pressed)
    const life = (watch = new AbortController())
    const onPointerUp = (up: PointerEvent) => {
      const hasSwiped = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > SWIPE_PX
      if (up.pointerId === down.pointerId && !hasSwiped) watchPlace(down, press, life)
    }
    addEventListener('pointerup', onPointerUp, { capture: true, once: true, signal: life.signal })
  }

  function watchPlace(point: PointerEvent, press: Press, life: AbortController): void {
    function look(): void {
      const now = life.signal.aborted ? undefined : thingAt(point)
      // A button that shrinks or shakes may slip from under a finger at its edge.
      const hasSlipped =
        now !== press.element && now?.contains(press.element) && press.element.getClientRects().length > 0
      if (!now || hasSlipped || isStill(press, now)) return
      life.abort()
      if (!now.matches('.shield')) laySpot(point, signal)
    }

    const changes = new MutationObserver(look)
    changes.observe(root, { subtree: true, childList: true, attributes: true })
    life.signal.addEventListener('abort', () => changes.disconnect())
    endAfter(DOUBLE_MS, life, look)
    look()
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat, timeStamp: atMs } = event
    const [target] = event.composedPath()
    if (!PRESSING_KEYS.has(code) || !(target instanceof Element)) return void (lastKey = undefined)
    if (target !== document.body && !event.composedPath().some(isOurs)) return
    const isSecond = repeat ? target.matches(CONTROLS) : atMs - (lastKey?.atMs ?? 0) < DOUBLE_MS
    if (lastKey?.code === code && isSecond && !isStill(lastKey, target)) {
      takenKey = code
      take(event)
    } else if (!repeat) lastKey = { ...pressOn(target), code, atMs }
  }

  /** Space presses a button on its way up. */
  function onKeyUp(event: KeyboardEvent): void {
    if (event.code === takenKey) event.preventDefault()
    takenKey = undefined
  }

  addEventListener('pointerdown', onPointerDown, listening)
  addEventListener('keydown', onKeyDown, listening)
  addEventListener('keyup', onKeyUp, listening)
  signal.addEventListener('abort', () => watch?.abort())

  return {
    /** All on the screen means something else now, though a canvas may look the same to the page. */
    noteNewScene(): void {
      scene++
    },

    /**
     * A result opens by itself, under the finger of a player who may tap on for a while. This takes all taps and keys
     * on the screen, until they have stopped for a moment. It is over when the returned controller has aborted.
     */
    coverScreen(): AbortController {
      const life = new AbortController()
      const shield = viewport.appendChild(
        Object.assign(document.createElement('div'), { className: 'shield' }),
      )
      const raisedAtMs = performance.now()
      let timer = setTimeout(() => life.abort(), SHORTEST_COVER_MS)

      function prolong(event: Event): void {
        take(event)
        const ageMs = performance.now() - raisedAtMs
        const leftMs = Math.min(Math.max(SHORTEST_COVER_MS - ageMs, DOUBLE_MS), LONGEST_COVER_MS - ageMs)
        clearTimeout(timer)
        timer = setTimeout(() => life.abort(), leftMs)
      }

      function onKey(event: KeyboardEvent): void {
        const { target, code } = event
        if (PRESSING_KEYS.has(code) && (!(target instanceof Element) || isOnScreen(target))) prolong(event)
      }

      shield.addEventListener('pointerdown', prolong)
      addEventListener('keydown', onKey, { capture: true, signal: life.signal })
      life.signal.addEventListener('abort', () => {
        clearTimeout(timer)
        shield.remove()
      })
      return life
    },
  }
}

function take(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function thingAt({ clientX: x, clientY: y }: PointerEvent): Element | undefined {
  const outer = document.elementFromPoint(x, y)
  const element = outer?.shadowRoot?.elementFromPoint(x, y) ?? outer
  return element?.closest(CONTROLS) ?? element ?? undefined
}

function nameOf(element: Element): string {
  const label = element.getAttribute('name') ?? element.getAttribute('aria-label') ?? element.textContent
  return `${element.tagName} ${label || element.getAttribute('class')}`
}

function laySpot({ clientX, clientY }: PointerEvent, signal: AbortSignal): void {
  const life = new AbortController()
  const spot = Object.assign(document.createElement('div'), { className: 'orrery-spot' })
  Object.assign(spot.style, { left: `${clientX}px`, top: `${clientY}px` })
  for (const type of ['pointerdown', 'mousedown', 'click']) spot.addEventListener(type, take)
  /** Nothing outside an open dialog can be hit. */
  function stayOnTop(): void {
    const parent = [...document.querySelectorAll(':modal')].at(-1) ?? document.body
    if (spot.parentNode !== parent) parent.append(spot)
  }
  signal.addEventListener('abort', () => life.abort(), { signal: life.signal })
  life.signal.addEventListener('abort', () => spot.remove())
  endAfter(DOUBLE_MS, life, stayOnTop)
  stayOnTop()
}

/** Ends in a frame, and not on a timer: a page that was busy hears its waiting taps before its next frame. */
function endAfter(durationMs: number, life: AbortController, eachFrame: () => void): void {
  const endMs = performance.now() + durationMs
  requestAnimationFrame(function frame() {
    if (life.signal.aborted) return
    eachFrame()
    if (performance.now() > endMs) life.abort()
    else requestAnimationFrame(frame)
  })
}
