import { isForGame } from '../board/keys.js'
import type { ScreenHost } from './screen.js'

/**
 * Space and Enter start a real-time game, and Escape pauses it. Under the page's own card, Enter and P pause too, and
 * Space and Enter play again. Call it after the screen is mounted: a key that the screen has answered is left to it.
 */
export function bindClockKeys(host: ScreenHost, { hasCard }: { hasCard: boolean }): void {
  const { match, signal } = host
  const pausing = hasCard ? ['Escape', 'Enter', 'NumpadEnter', 'KeyP'] : ['Escape']
  const starting = ['Space', 'Enter', 'NumpadEnter']
  /** A key that mounts a screen reaches the new one's listeners too, but not on its way down. */
  let before: { event: Event; pausedBy: ScreenHost['pausedBy'] } | undefined

  function onKey(event: KeyboardEvent): void {
    const { code } = event
    const { pausedBy } = host
    const isAnswered = before?.event !== event || before.pausedBy !== pausedBy
    if (isAnswered || pausedBy === 'lab' || event.repeat || !isForGame(event)) return
    // A screen's controls may take Space even while its clock stands still.
    if (event.defaultPrevented && code !== 'Space') return
    if (match.status !== 'playing') {
      if (!hasCard || !starting.includes(code)) return
      host.restart()
    } else if (pausing.includes(code) || (pausedBy && starting.includes(code))) host.setPaused(!pausedBy)
    else return
    event.preventDefault()
  }

  const noteBefore = (event: Event) => (before = { event, pausedBy: host.pausedBy })
  addEventListener('keydown', noteBefore, { capture: true, signal })
  addEventListener('keydown', onKey, { signal })
}
