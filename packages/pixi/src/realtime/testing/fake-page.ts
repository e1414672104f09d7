import { vi } from 'vitest'

/** The few globals that the loop and the controls listen to, and a stage whose frames the test runs. */
export function fakePage() {
  const window = new EventTarget()
  const document = Object.assign(new EventTarget(), { hidden: false })
  const gamepads = []
  const frameListeners = new Set()
  vi.stubGlobal('window', window)
  vi.stubGlobal('document', document)
  vi.stubGlobal('navigator', { getGamepads: () => gamepads })
  vi.stubGlobal('HTMLElement', class {})
  return {
    gamepads,
    frameListeners,
    stage: {
      onFrame(listener, { signal }) {
        frameListeners.add(listener)
        signal.addEventListener('abort', () => frameListeners.delete(listener))
      },
    },
    frame: (elapsedMs) => frameListeners.forEach((listener) => listener({ elapsedMs })),
    send: (type, fields = {}) => window.dispatchEvent(Object.assign(new Event(type), fields)),
    setHidden: (hidden) => {
      document.hidden = hidden
      document.dispatchEvent(new Event('visibilitychange'))
    },
  }
}
