const SIGNS = ['pointermove', 'pointerdown', 'keydown', 'gamepadconnected']

/** Calls once, when someone first stirs. That is the time to fetch what a first screen does without. */
export function onSignOfPlayer(act: () => void, signal: AbortSignal): void {
  const waiting = new AbortController()
  signal.addEventListener('abort', () => waiting.abort(), { signal: waiting.signal })
  function onSign(): void {
    waiting.abort()
    act()
  }
  for (const type of SIGNS) addEventListener(type, onSign, { capture: true, signal: waiting.signal })
}
