import type { Dialect } from 'kysely'

/** Carries short texts between the processes that share a store. Any of them may be dropped. */
export interface Channel {
  send(text: string): void
  close(): Promise<void>
}

/** What differs between SQLite and Postgres. */
export interface Backend {
  readonly dialect: Dialect
  readonly listen?: (hear: (text: string) => void) => Promise<Channel>
}
