import { element } from './element.ts'
import { icon } from './icons.ts'
import './messages.css'

export interface Messages {
  /** Tells screen readers. */
  readonly announce: (text: string) => void
  /** Shows a message until it is dismissed, or until `signal` aborts. */
  readonly notify: (text: string, options?: { signal?: AbortSignal }) => void
}

const MOST_ANNOUNCEMENTS = 8
const MOST_NOTICES = 3

export function createMessages(parent: HTMLElement): Messages {
  const log = element('div', { className: 'visually-hidden', role: 'log', ariaLive: 'polite' })
  const notices = element('div', { className: 'notices' })
  parent.append(log, notices)
  return {
    // Each is a new node, so that the same words twice are read twice.
    announce: (text) => appendKeeping(log, element('p', {}, text), MOST_ANNOUNCEMENTS),
    notify(text, { signal } = {}) {
      if (Array.from(notices.children).some(({ textContent }) => textContent === text)) return
      const dismiss = element('button', { className: 'tool', ariaLabel: 'Dismiss' }, icon('close'))
      const notice = element('div', { className: 'notice', role: 'alert' }, element('p', {}, text), dismiss)
      dismiss.addEventListener('click', () => notice.remove())
      signal?.addEventListener('abort', () => notice.remove(), { once: true })
      appendKeeping(notices, notice, MOST_NOTICES)
    },
  }
}

function appendKeeping(list: HTMLElement, item: HTMLElement, most: number): void {
  list.append(item)
  if (list.children.length > most) list.firstElementChild?.remove()
}
