// Loaded before a server. On SIGUSR2 it prints the CPU time used so far, and on SIGHUP the memory that survives a collection.

import { writeSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import { isMainThread } from 'node:worker_threads'

const LIVE_BYTES = '(gc(), gc(), (({ heapUsed, external }) => heapUsed + external)(process.memoryUsage()))'
const tell = (figures: object) => writeSync(2, `probe ${JSON.stringify(figures)}\n`)

/** Each thread has a heap of its own, which only the inspector reaches from outside. */
async function liveBytes(): Promise<number> {
  const session = new Session()
  const threads: string[] = []
  session.connect()
  session.on('NodeWorker.attachedToWorker', ({ params }) => threads.push(params.sessionId))
  await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false })
  let bytes = Number((await session.post('Runtime.evaluate', { expression: LIVE_BYTES })).result.value)
  for (const sessionId of threads) {
    const answer = new Promise<string>((heard) =>
      session.once('NodeWorker.receivedMessageFromWorker', ({ params }) => heard(params.message)),
    )
    const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression: LIVE_BYTES } })
    await session.post('NodeWorker.sendMessageToWorker', { sessionId, message })
    bytes += (JSON.parse(await answer) as { result: { result: { value: number } } }).result.result.value
  }
  session.disconnect()
  return bytes
}

if (isMainThread) {
  process.on('SIGUSR2', () => {
    const { user, system } = process.cpuUsage()
    tell({ seconds: (user + system) / 1e6 })
  })
  process.on(
    'SIGHUP',
    () => void liveBytes().then((live) => tell({ live, resident: process.memoryUsage.rss() })),
  )
}
