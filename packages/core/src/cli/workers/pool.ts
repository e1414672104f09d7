import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import { Piscina } from 'piscina'
import { CommandError, explainError } from '../explain-error.js'
import type { Lane } from '../fuzz/lane.js'
import type { Terminal } from '../terminal.js'
import { watchThread } from '../watch/thread-watch.js'
import type { Answer, News, Order } from './jobs.js'

/** Threads that each load a game, named as on the command line, and do one piece at a time. */
export function createPool(game: string, size: number, terminal: Terminal) {
  const filename = new URL('./worker.js', import.meta.url).href
  const pool = new Piscina({
    filename,
    workerData: game,
    minThreads: 0,
    maxThreads: size,
    idleTimeout: Infinity,
    atomics: 'disabled',
  })
  // A thread that dies between two pieces has lost nothing.
  pool.on('error', () => {})

  async function run(order: Order | Lane, tell: (done: number) => void = () => {}): Promise<unknown> {
    const { port1: news, port2: port } = new MessageChannel()
    const stuck = new AbortController()
    let watch: ReturnType<typeof watchThread> | undefined
    const hear = (message: News) => {
      if ('printed' in message) terminal.stderr.write(message.printed)
      else if ('threadId' in message) watch = watchThread(message.threadId, (problem) => stuck.abort(problem))
      else {
        watch?.pulse()
        tell(message.done)
      }
    }
    news.on('message', hear)
    const answer = (await pool
      .run({ order, port }, { transferList: [port], signal: stuck.signal })
      .catch((error: unknown) => ({
        error: stuck.signal.reason ?? `A worker died, so there is no result: ${explainError(error)}`,
      }))) as Answer
    for (let next; (next = receiveMessageOnPort(news));) hear(next.message as News)
    news.close()
    watch?.end()
    if ('error' in answer) throw new CommandError(answer.error)
    return answer.output
  }

  return { run, stop: () => pool.destroy() }
}
