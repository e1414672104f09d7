import type * as BullMQ from 'bullmq'
import type { Redis } from 'ioredis'
import { messageOf } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { CommandError } from '../explain-error.js'
import { readAddress } from './address.js'

const GREETING_TIMEOUT_MS = 10_000
const RECONNECT_PAUSE_MS = 500

export interface RedisLink {
  readonly bullmq: typeof BullMQ
  /** The address without its user and password. */
  readonly place: string
  connect(): Redis
  readonly options: Pick<BullMQ.QueueOptions, 'prefix' | 'connection'>
}

/** Loads BullMQ, which is an optional peer, and makes sure that Redis answers at the address. */
export async function reachRedis(address: string): Promise<RedisLink> {
  const { place, connection } = readAddress(address)
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error
      throw new CommandError(
        '--queue needs two more packages beside @orrery/core: npm install bullmq ioredis',
      )
    },
  )

  const probe = new Redis({
    ...connection,
    lazyConnect: true,
    enableReadyCheck: false,
    retryStrategy: () => null,
    connectTimeout: GREETING_TIMEOUT_MS,
    commandTimeout: GREETING_TIMEOUT_MS,
  })
  // `connect` itself says only that the connection is closed.
  let cause: unknown
  let mayAskVersion
  probe.on('error', (error) => (cause ??= error))
  try {
    await probe.connect()
    await probe.ping()
    if (cause !== undefined) throw cause
    mayAskVersion = await probe.info('server').then(Boolean, () => false)
  } catch (error) {
    const problem = messageOf(cause ?? error) || (cause as NodeJS.ErrnoException).code
    const hint =
      /WRONGPASS/.test(problem ?? '') && address.includes('%') ? ' Write a % in a password as %25.' : ''
    throw new CommandError(`Cannot reach Redis at ${place}: ${problem}${hint}`)
  } finally {
    probe.disconnect()
  }
  // Commands wait while Redis restarts, instead of failing.
  const patient = {
    ...connection,
    enableReadyCheck: mayAskVersion,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_PAUSE_MS,
  }
  return {
    bullmq,
    place,
    connect: () => new Redis(patient),
    options: { prefix: 'orrery', connection: { ...patient, skipVersionCheck: !mayAskVersion } },
  }
}

/** Workers of several games can share one Redis. BullMQ allows no colon here. */
export function queueOf({ id, version }: Game): string {
  return `${encodeURIComponent(id)}-${version}`
}
