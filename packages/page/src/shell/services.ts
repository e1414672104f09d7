import { isMuted } from './records.js'
import { createSpeaker } from './sound.js'
import { createStore } from './storage.js'

interface Choice {
  readonly label: string
  readonly act: () => void
}

/** It can always be declined. */
export interface Question {
  readonly title: string
  readonly text: string
  readonly choice: Choice
  readonly decline: () => void
}

const MOST_ANNOUNCEMENTS = 8
const MOST_NOTICES = 2

export type Services = ReturnType<typeof createServices>

/** What lasts as long as the page, and every part of the shell may use. `redraw` shows a change of it. */
export function createServices(redraw: () => void, signal: AbortSignal) {
  const told = {
    notices: [] as string[],
    /** Each has a key of its own, so that the same words twice are read twice. */
    announcements: [] as { key: number; text: string }[],
    question: undefined as Question | undefined,
    isOutOfDate: false,
  }

  function tell(change: Partial<typeof told>): void {
    Object.assign(told, change)
    redraw()
  }

  const dismiss = (text: string) => tell({ notices: told.notices.filter((other) => other !== text) })

  /** Shows a message until it is dismissed, or what it is `about` has gone. */
  function notify(text: string, about?: AbortSignal): void {
    about?.addEventListener('abort', () => dismiss(text))
    if (!told.notices.includes(text)) tell({ notices: [...told.notices, text].slice(-MOST_NOTICES) })
  }

  const store = createStore({ storage: () => localStorage, notify })
  const speaker = createSpeaker(signal)

  function followMute(): void {
    speaker.muted = isMuted(store)
    if (speaker.muted) speaker.stop()
    redraw()
  }

  addEventListener('storage', followMute, { signal })
  return {
    told,
    store,
    speaker,
    loadedAtMs: Date.now(),
    redraw,
    notify,
    dismiss,
    dismissAll: () => tell({ notices: [] }),
    followMute,
    toggleMute: () => {
      store.write('muted', !speaker.muted)
      followMute()
    },
    /** Tells screen readers. */
    announce: (text: string) => {
      const key = (told.announcements.at(-1)?.key ?? 0) + 1
      tell({ announcements: [...told.announcements, { key, text }].slice(-MOST_ANNOUNCEMENTS) })
    },
    /** The question goes when it is answered, or when `about` aborts. */
    ask(question: Question, about: AbortSignal): void {
      about.addEventListener('abort', () => tell({ question: undefined }))
      tell({ question })
    },
    endQuestion: () => tell({ question: undefined }),
    /** A newer version of the page is at work in another tab. */
    retire(): void {
      store.seal()
      if (!told.isOutOfDate) tell({ isOutOfDate: true })
    },
  }
}
