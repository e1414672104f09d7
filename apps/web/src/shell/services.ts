import { createMessages, type Messages } from './messages.ts'
import { createRecords, type Records } from './records.ts'
import { createSpeaker, type Speaker } from './sound.ts'
import { createStore } from './storage.ts'

/** What lasts as long as the page, and every part of the shell may use. */
export interface Services extends Messages {
  readonly records: Records
  readonly speaker: Speaker
}

export function createServices(parent: HTMLElement): Services {
  const messages = createMessages(parent)
  const records = createRecords(createStore({ storage: () => localStorage, notify: messages.notify }))
  const speaker = createSpeaker()
  speaker.muted = records.muted()
  return { ...messages, records, speaker }
}
