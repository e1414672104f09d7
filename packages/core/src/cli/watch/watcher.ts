import { Session } from 'node:inspector/promises'
import { setTimeout as pause } from 'node:timers/promises'
import { parentPort, workerData } from 'node:worker_threads'
import { findStuckRule, SILENCE_MS, type Line } from './stuck-rule.js'

const { pulses, patienceSeconds } = workerData as { pulses: Int32Array; patienceSeconds: number }
// A session alone does not keep a thread alive.
parentPort!.on('message', () => {})

for (;;) {
  const seen = Atomics.load(pulses, 0)
  const isAlive = () => Atomics.load(pulses, 0) !== seen
  await pause(SILENCE_MS)
  if (isAlive()) continue
  const session = new Session()
  session.connectToMainThread()
  const problem = await findStuckRule(session as Line, patienceSeconds, isAlive)
  if (problem !== undefined) {
    parentPort!.postMessage(problem)
    await session.post('Debugger.resume', { terminateOnResume: true })
  }
  session.disconnect()
}
