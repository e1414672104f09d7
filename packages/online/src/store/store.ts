import { Kysely, sql } from 'kysely'
import { OnlineError } from '../online-error.js'
import type { Backend } from './backend.js'
import type { Entry, Placed } from './entry.js'
import { migrate, type Tables } from './schema.js'

const ROWS_AT_ONCE = 500
const DAY_MS = 86_400_000

interface Write {
  readonly row: Tables['orrery_entries']
  readonly settle: (isStored: boolean) => void
  readonly fail: (error: unknown) => void
}

/** The logs of all rooms. */
export class Store {
  readonly listen: Backend['listen']
  readonly #db: Kysely<Tables>
  readonly #unwritten: Write[] = []
  #writing: Promise<void> | undefined

  private constructor({ dialect, listen }: Backend) {
    this.#db = new Kysely({ dialect })
    this.listen = listen
  }

  /** `address` is a SQLite file's path, or a Postgres address. */
  static async open(address: string, { isOnlyRead = false } = {}): Promise<Store> {
    const isPostgres = /^postgres(ql)?:\/\//i.test(address)
    if (!isPostgres && /:\/\/|password=/.test(address))
      throw new OnlineError(
        'bad-store',
        'A store is the path of a SQLite file, or like postgres://host/database.',
      )
    let store: Store | undefined
    try {
      store = new Store(
        isPostgres
          ? (await import('./postgres.js')).openPostgres(address)
          : (await import('./sqlite.js')).openSqlite(address, isOnlyRead),
      )
      await migrate(store.#db, isOnlyRead)
      return store
    } catch (error) {
      await store?.close()
      // An address may hold a password anywhere, so none of it is repeated.
      const { message, code } = error as NodeJS.ErrnoException
      throw new OnlineError(
        'bad-store',
        `Cannot open ${isPostgres ? 'the Postgres store' : address}: ${message || code}`,
      )
    }
  }

  /**
   * Resolves once the entry is on disk, or with `false` if another holds its place. If it rejects, the entry may or may not be
   * there. All entries of one turn of the event loop share a commit.
   */
  append(room: string, at: number, entry: Entry): Promise<boolean> {
    const row = { room, at, type: entry.type, body: JSON.stringify(entry), stored_ms: Date.now() }
    return new Promise((settle, fail) => {
      this.#unwritten.push({ row, settle, fail })
      this.#writing ??= this.#writeAll()
    })
  }

  /** A room's entries from one place to another, both included. */
  async read(room: string, from: number, to = 2 ** 31 - 1): Promise<Placed[]> {
    const rows = await this.#db
      .selectFrom('orrery_entries')
      .select(['at', 'body'])
      .where('room', '=', room)
      .where('at', '>=', from)
      .where('at', '<=', to)
      .orderBy('at')
      .execute()
    return rows.map(({ at, body }) => ({ at, entry: JSON.parse(body) as Entry }))
  }

  /** A room's entries from the start of its last match. There are none if there is no such room. */
  async readLastMatch(room: string): Promise<Placed[]> {
    const start = await this.#db
      .selectFrom('orrery_entries')
      .select('at')
      .where('room', '=', room)
      .where('type', '=', 'match')
      .orderBy('at', 'desc')
      .limit(1)
      .executeTakeFirst()
    return start ? this.read(room, start.at) : []
  }

  /** Those of these rooms whose log has an entry after the given place. */
  async ahead(known: readonly (readonly [room: string, at: number])[]): Promise<string[]> {
    const found: string[] = []
    for (let from = 0; from < known.length; from += ROWS_AT_ONCE) {
      const next = known
        .slice(from, from + ROWS_AT_ONCE)
        .map(([room, at]) => sql`(${room}, cast(${at + 1} as integer))`)
      const { rows } = await sql<{ room: string }>`
        with wanted (room, at) as (values ${sql.join(next)})
        select wanted.room from wanted join orrery_entries using (room, at)`.execute(this.#db)
      found.push(...rows.map(({ room }) => room))
    }
    return found
  }

  /** Oldest first. */
  async rooms(): Promise<string[]> {
    return (await this.#openings().select('room').orderBy('stored_ms').execute()).map(({ room }) => room)
  }

  async roomsInLastDay(): Promise<number> {
    const { count } = await this.#openings()
      .select(({ fn }) => fn.countAll().as('count'))
      .where('stored_ms', '>', Date.now() - DAY_MS)
      .executeTakeFirstOrThrow()
    return Number(count)
  }

  /** Rejects if the store does not answer. */
  async check(): Promise<void> {
    await this.#db.selectFrom('orrery_schema').select('name').execute()
  }

  async close(): Promise<void> {
    await this.#writing
    await this.#db.destroy()
  }

  /** The 0 is written out, so that the index of first entries is seen to serve. */
  #openings() {
    return this.#db.selectFrom('orrery_entries').where('at', '=', sql.lit(0))
  }

  /** Where two processes wrote the very same entry, each may take it for its own. */
  async #holds({ room, at, body }: Write['row']): Promise<boolean> {
    const [{ entry }] = await this.read(room, at, at)
    return JSON.stringify(entry) === body
  }

  async #writeAll(): Promise<void> {
    while (this.#unwritten.length > 0) {
      await new Promise(setImmediate)
      // In one order everywhere, so that two processes cannot each wait for a row of the other's.
      const writes = this.#unwritten
        .splice(0, ROWS_AT_ONCE)
        .sort((a, b) => Number(a.row.room > b.row.room) - Number(a.row.room < b.row.room))
      try {
        const { numInsertedOrUpdatedRows: stored } = await this.#db
          .insertInto('orrery_entries')
          .values(writes.map(({ row }) => row))
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirstOrThrow()
        for (const { row, settle } of writes)
          settle(Number(stored) === writes.length || (await this.#holds(row)))
      } catch (error) {
        for (const { fail } of writes) fail(error)
      }
    }
    this.#writing = undefined
  }
}
