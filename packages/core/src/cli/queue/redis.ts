import type * as BullMQ from 'bullmq'
import { messageOf } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { CommandError } from '../explain-error.js'

const GREETING_TIMEOUT_MS = 5000
const RECONNECT_PAUSE_MS = 500

export interface RedisLink {
  readonly bullmq: typeof BullMQ
  /** The address without its user and password. */
  readonly place: string
  readonly database: string
  readonly options: Pick<BullMQ.QueueOptions, 'prefix' | 'connection'>
}

/** Loads BullMQ, which is an optional peer, and makes sure that Redis answers at the address. */
export async function reachRedis(address: string): Promise<RedisLink> {
  const url = URL.canParse(address) ? new URL(address) : undefined
  // The address is not repeated, since it may hold a password.
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^(\/\d*)?$/.test(url.pathname) || url.hash) {
    throw new CommandError(
      'Invalid --queue: it must be like redis://host:6379. Percent-encode any / ? or # in a password.',
    )
  }
  const place = `${url.protocol}//${url.host}${url.pathname}`
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error
      throw new CommandError(
        '--queue needs two more packages beside @orrery/core: npm install bullmq ioredis',
      )
    },
  )

  const probe = new Redis(address, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: GREETING_TIMEOUT_MS,
    commandTimeout: GREETING_TIMEOUT_MS,
  })
  // `connect` itself says only that the connection is closed.
  let cause: unknown
  probe.on('error', (error) => (cause ??= error))
  try {
    await probe.connect()
    await probe.ping()
    if (cause !== undefined) throw cause
  } catch (error) {
    const problem = messageOf(cause ?? error) || (cause as NodeJS.ErrnoException).code
    throw new CommandError(`Cannot reach Redis at ${place}: ${problem}`)
  } finally {
    probe.disconnect()
  }
  return {
    bullmq,
    place,
    database: url.pathname.slice(1) || '0',
    // Commands wait while Redis restarts, instead of failing.
    options: {
      prefix: 'orrery',
      connection: { url: address, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_PAUSE_MS },
    },
  }
}

/** Workers of several games can share one Redis. BullMQ allows no colon here. */
export function queueOf({ id, version }: Game): string {
  return `${encodeURIComponent(id)}-${version}`
}
