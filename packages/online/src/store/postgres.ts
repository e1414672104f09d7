import { PostgresDialect, CompiledQuery } from 'kysely'
import pg from 'pg'
import type { Backend, Channel } from './backend.js'

const RETRY_MS = 250
/** With this off, Postgres acknowledges a commit that a crash would lose. Any stricter setting stays. */
const DURABLE = `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`

export function openPostgres(address: string): Backend {
  const settings = {
    connectionString: address,
    connectionTimeoutMillis: 10_000,
    query_timeout: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  }
  const pool = new pg.Pool({ ...settings, max: 4 })
  // A lost connection fails its query too, which is where it is dealt with. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
  return {
    dialect: new PostgresDialect({
      pool,
      async onCreateConnection(connection) {
        await connection.executeQuery(CompiledQuery.raw(DURABLE))
      },
    }),
    listen: (hear) => listen(settings, hear),
  }
}

/** Postgres keeps no notification for a listener that is away, and takes none of 8,000 bytes or more. */
async function listen(settings: pg.ClientConfig, hear: (text: string) => void): Promise<Channel> {
  let client: pg.Client | undefined
  let retry: NodeJS.Timeout | undefined
  let isClosed = false
  let unsent: string[] = []
  let isSending = false

  async function connect(): Promise<void> {
    const next = new pg.Client(settings)
    let isLost = false
    const lose = () => {
      if (isLost) return
      isLost = true
      client = undefined
      next.end().catch(() => {})
      if (!isClosed) retry = setTimeout(() => void connect(), RETRY_MS)
    }
    next.on('error', lose).on('end', lose)
    next.on('notification', ({ payload = '' }) => hear(payload))
    try {
      await next.connect()
      // News is only a hint, so it need not wait for the disk.
      await next.query('set synchronous_commit = off; listen orrery')
      if (isClosed) lose()
      else client = next
    } catch {
      lose()
    }
  }

  async function flush(): Promise<void> {
    isSending = true
    while (unsent.length > 0) {
      const [texts, sender] = [unsent, client]
      unsent = []
      await sender
        ?.query(`select pg_notify('orrery', text) from unnest($1::text[]) as text`, [texts])
        .catch((error: unknown) => sender.emit('error', error))
    }
    isSending = false
  }

  await connect()
  return {
    send(text) {
      unsent.push(text)
      if (!isSending) void flush()
    },
    async close() {
      isClosed = true
      clearTimeout(retry)
      await client?.end()
    },
  }
}
