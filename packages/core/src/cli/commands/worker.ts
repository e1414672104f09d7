import { hostname } from 'node:os'
import type { Job } from 'bullmq'
import { ExitCode } from '../exit-code.js'
import { explainError } from '../explain-error.js'
import { loadGame } from '../games/load-game.js'
import { queueOf, reachRedis } from '../queue/redis.js'
import { counted } from '../report/format.js'
import { printLines, type Terminal } from '../terminal.js'
import type { Order } from '../workers/jobs.js'
import { createPool } from '../workers/pool.js'

/**
 * A piece runs in a thread, so its lock is renewed however long it takes, and can be short: a killed worker's piece
 * goes to another after about ten seconds. By BullMQ's default a second loss of one piece would fail it.
 */
const STALLS = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 10, runRetryDelay: 1000 }

/** Does pieces of the game that it was started with, until it is stopped. */
export async function workerCommand(
  name: string,
  { queue, workers }: { queue: string; workers: number },
  terminal: Terminal,
): Promise<ExitCode> {
  const game = await loadGame(name)
  const pool = createPool(name, workers, terminal)
  let lastLine = ''
  const say = (line: string) => {
    if (line !== lastLine) printLines(terminal.stderr, [(lastLine = line)])
  }

  async function doPiece({
    data: { job, options, input, stamp, fingerprint },
  }: Job<Order>): Promise<unknown> {
    try {
      return await pool.run({ job, options, input, stamp, fingerprint })
    } catch (error) {
      say(`A piece failed: ${explainError(error)}`)
      throw new Error(`The worker on ${hostname()} failed: ${explainError(error)}`)
    }
  }

  try {
    const { bullmq, options, place } = await reachRedis(queue)
    const worker = new bullmq.Worker(queueOf(game), doPiece, {
      ...options,
      ...STALLS,
      concurrency: workers,
      autorun: false,
    })
    worker.on('error', (error) => say(`Trouble with Redis at ${place}, so trying again: ${error.message}`))
    await worker.waitUntilReady()
    say(`Working on ${game.id}, version ${game.version}, for ${place}, in ${counted(workers, 'thread')}.`)
    await worker.run()
    return ExitCode.fine
  } finally {
    await pool.stop()
  }
}
