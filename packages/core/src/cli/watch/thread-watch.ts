import { EventEmitter } from 'node:events'
import { mainWatch } from './main-watch.js'
import { findStuckRule, SILENCE_MS } from './stuck-rule.js'

/** Looks at a thread of a pool whenever it has been silent, until the watch ends. */
export function watchThread(threadId: number, onStuck: (problem: string) => void) {
  let pulses = 0
  const look = async (seen = pulses) => {
    const problem = await findStuckThread(threadId, () => pulses !== seen)
    if (problem !== undefined) onStuck(problem)
    else silence.refresh()
  }
  const silence = setTimeout(() => process.features.inspector && void look(), SILENCE_MS)
  return {
    pulse() {
      pulses++
      silence.refresh()
    },
    end() {
      pulses++
      clearTimeout(silence)
    },
  }
}

async function findStuckThread(threadId: number, isAlive: () => boolean): Promise<string | undefined> {
  const session = new (await import('node:inspector/promises')).Session()
  const heard = new EventEmitter()
  let sessionId: string | undefined
  let lastId = 0
  session.connect()
  session.on('NodeWorker.attachedToWorker', ({ params }) => {
    if (params.workerInfo.title.startsWith(`[worker ${threadId}]`)) sessionId = params.sessionId
  })
  session.on('NodeWorker.receivedMessageFromWorker', ({ params }) => {
    const message = JSON.parse(params.message) as { id?: number; method?: string }
    if (params.sessionId === sessionId) heard.emit(message.method ?? String(message.id), message)
  })
  const post = (method: string, params?: object) =>
    new Promise((answered, fail) => {
      heard.once(String(++lastId), ({ result }: { result: unknown }) => answered(result))
      const message = JSON.stringify({ id: lastId, method, params })
      session.post('NodeWorker.sendMessageToWorker', { sessionId: sessionId!, message }).catch(fail)
    })
  const ended = new Promise<undefined>((done) =>
    session.on(
      'NodeWorker.detachedFromWorker',
      ({ params }) => params.sessionId === sessionId && done(undefined),
    ),
  )
  try {
    await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false })
    if (sessionId === undefined) return undefined
    const line = Object.assign(heard, { post })
    const problem = await Promise.race([findStuckRule(line, mainWatch.patienceSeconds, isAlive), ended])
    // A thread that is left paused can neither go on nor be stopped.
    await Promise.race([post('Debugger.disable'), ended])
    return problem
  } finally {
    session.disconnect()
  }
}
