import { parentPort, workerData } from 'node:worker_threads'
import { SaveError } from '@orrery/core'
import { explainError, loadGame } from '@orrery/core/host'
import { OnlineError } from '../online-error.js'
import { createJobs } from './jobs.js'
import { Slot, type Answer, type Order, type Setting } from './orders.js'

/** Answers travel together, but none waits long behind slow work. */
const LONGEST_HOLD_MS = 5

const setting = workerData as Setting
const { slots } = setting
const jobs: Record<string, (input: never, table: number) => unknown> = createJobs(
  await loadGame(setting.game),
  setting,
)

function answer([serial, table, job, input]: Order): Answer {
  Atomics.store(slots, Slot.running, serial)
  try {
    return [serial, jobs[job](input as never, table)]
  } catch (error) {
    const isRefusal = error instanceof OnlineError
    const reason = isRefusal || error instanceof SaveError ? error.reason : 'rule-failed'
    return [serial, null, { isRefusal, reason, message: isRefusal ? error.message : explainError(error) }]
  } finally {
    Atomics.store(slots, Slot.running, 0)
  }
}

parentPort!.on('message', (text: string) => {
  const answers: Answer[] = []
  const send = () => parentPort!.postMessage(JSON.stringify(answers.splice(0)))
  let sentAtMs = performance.now()
  for (const order of JSON.parse(text) as Order[]) {
    if ((Atomics.load(slots, Slot.owner) || order[1]) !== order[1]) continue
    answers.push(answer(order))
    if (performance.now() - sentAtMs < LONGEST_HOLD_MS) continue
    send()
    sentAtMs = performance.now()
  }
  if (answers.length > 0) send()
})
