import { Writable } from 'node:stream'
import { parentPort, workerData } from 'node:worker_threads'
import { quote } from '../../basics/errors.js'
import { isRehearsing } from '../../lab/rehearsal.js'
import type { Plan } from '../../lab/rounds.js'
import { CommandError, explainError } from '../explain-error.js'
import type { Lane } from '../fuzz/lane.js'
import { loadGame } from '../games/load-game.js'
import { jobs, type Order, type Reply } from './jobs.js'

const TELL_INTERVAL_MS = 100

const port = parentPort!
const reply = (message: Reply) => port.postMessage(message)

// A thread's own streams hold text back while it is busy, and drop it when it ends. Sent this way, text arrives before
// the result that follows it.
const printer = new Writable({
  write(chunk: Uint8Array, _, written) {
    // A small buffer is a view of a large pool, all of which would be sent.
    if (!isRehearsing()) reply({ printed: new Uint8Array(chunk) })
    written()
  },
})
for (const stream of [process.stdout, process.stderr]) stream.write = printer.write.bind(printer)

// A function cannot cross to a thread, so each loads the game itself.
const game = await loadGame(workerData as string)
let last: { key: string; plan: Plan<unknown, unknown, unknown> } | undefined

let toldAtMs = 0
function tell(done: number): void {
  if (performance.now() - toldAtMs < TELL_INTERVAL_MS) return
  toldAtMs = performance.now()
  reply({ done })
}

async function planFor(order: Order): Promise<Plan<unknown, unknown, unknown>> {
  const { job, options, stamp } = order
  if (!Object.hasOwn(jobs, job)) throw new CommandError(`There is no job ${quote(job)}.`)
  const plan = await jobs[job](game, options as never)
  if (stamp === undefined || stamp === (await import('../queue/stamp.js')).stampOf(game, order)) return plan
  throw new CommandError(
    `The work comes from other rules: ${game.id}, its bots or Orrery changed, though the game's version did not. Start every worker from the same code.`,
  )
}

async function answer(order: Order | Lane): Promise<void> {
  try {
    if ('signals' in order)
      return reply({ output: (await import('../fuzz/lane.js')).searchLane(game, order, tell) })
    const { input, ...assignment } = order
    const key = JSON.stringify(assignment)
    if (last?.key !== key) last = { key, plan: await planFor(order) }
    reply({ output: last.plan.doPiece(input, tell) })
  } catch (error) {
    reply({ error: explainError(error) })
  }
}

port.on('message', (order: Order | Lane) => void answer(order))
