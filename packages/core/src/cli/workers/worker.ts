import { threadId, type MessagePort } from 'node:worker_threads'
import { workerData } from 'piscina'
import { quote } from '../../basics/errors.js'
import type { Game } from '../../engine.js'
import { currentRun } from '../../lab/current-run.js'
import type { Plan } from '../../lab/rounds.js'
import { divertOutput } from '../divert-output.js'
import { CommandError, explainError } from '../explain-error.js'
import type { Lane } from '../fuzz/lane.js'
import { loadGame, sourcesOf } from '../games/load-game.js'
import { stampOf } from '../games/sources.js'
import { tellWhereabouts } from '../watch/whereabouts.js'
import { jobs, type Answer, type News, type Order } from './jobs.js'

const TELL_INTERVAL_MS = 100

let news: MessagePort
const send = (message: News) => news.postMessage(message)
let loaded: { game: Game; stamp: string } | undefined
let last: { key: string; plan: Plan<unknown, unknown, unknown> } | undefined

// A thread's own streams hold text back while it is busy, and drop it when it ends. A small buffer is a view of a large
// pool, all of which would be sent.
divertOutput((bytes) => send({ printed: new Uint8Array(bytes) }))
tellWhereabouts()

let toldAtMs = 0
function tell(done: number): void {
  if (performance.now() - toldAtMs < TELL_INTERVAL_MS) return
  toldAtMs = performance.now()
  send({ done })
}

/** A function cannot cross to a thread, so each loads the game itself. */
async function load() {
  const game = await loadGame(workerData as string)
  return { game, stamp: stampOf(sourcesOf(game)) }
}

async function work(order: Order | Lane): Promise<unknown> {
  const { game, stamp } = (loaded ??= await load())
  if ('signals' in order) return (await import('../fuzz/lane.js')).searchLane(game, order, tell)
  const { input, ...assignment } = order
  const { job, options, fingerprint } = assignment
  currentRun.seed = options?.seed ?? 0
  const key = JSON.stringify(assignment)
  if (last?.key !== key) {
    if (!Object.hasOwn(jobs, job)) throw new CommandError(`There is no job ${quote(job)}.`)
    const playsAlike = async () =>
      fingerprint === undefined ||
      fingerprint === (await import('../queue/fingerprint.js')).fingerprintFor(game, order)
    if (order.stamp !== stamp || !(await playsAlike())) {
      throw new CommandError(
        `The work comes from other rules: ${game.id}, a file that it loads or Orrery has changed. Start every worker from the same code.`,
      )
    }
    last = { key, plan: await jobs[job](game, options as never) }
  }
  return last.plan.doPiece(input, tell)
}

export default async function answer({
  order,
  port,
}: {
  order: Order | Lane
  port: MessagePort
}): Promise<Answer> {
  news = port
  send({ threadId })
  try {
    return { output: await work(order) }
  } catch (error) {
    return { error: explainError(error) }
  }
}
