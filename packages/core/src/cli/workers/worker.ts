import { parentPort, workerData } from 'node:worker_threads'
import { explainError } from '../explain-error.js'
import { loadGame } from '../games/load-game.js'
import { jobs, type Assignment, type JobName, type Reply } from './jobs.js'

const TELL_INTERVAL_MS = 100

const port = parentPort!
const assignment = workerData as Assignment<never>
const game = await loadGame(assignment.game)
const doPiece = jobs[assignment.job as JobName](game, assignment.options)
const reply = (message: Reply<unknown>) => port.postMessage(message)

let toldAtMs = 0
function tell(done: number): void {
  if (performance.now() - toldAtMs < TELL_INTERVAL_MS) return
  toldAtMs = performance.now()
  reply({ done })
}

port.on('message', (input: unknown) => {
  try {
    reply({ output: doPiece(input as never, tell) })
  } catch (error) {
    reply({ error: explainError(error) })
  }
})
