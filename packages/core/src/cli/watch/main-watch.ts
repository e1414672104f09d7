import { Worker } from 'node:worker_threads'
import { SILENCE_MS } from './stuck-rule.js'
import { tellWhereabouts } from './whereabouts.js'

const pulses = new Int32Array(new SharedArrayBuffer(4))
let onStuck: ((problem: string) => void) | undefined
let watcher: Worker | undefined

/** A thread cannot see that it is stuck, so the main one has another to watch it. */
export const mainWatch = {
  /** The default of `--patience`, until the flag is read. */
  patienceSeconds: 10,

  /** Only whoever owns the process may have its work stopped. */
  allow(listener: (problem: string) => void): void {
    onStuck = listener
  },

  /** Call it before a user's code first runs. */
  start(): void {
    const listener = onStuck
    if (!listener || watcher || !process.features.inspector) return
    tellWhereabouts()
    const workerData = { pulses, patienceSeconds: mainWatch.patienceSeconds }
    // Most commands are over before it is needed, so it loads nothing at first.
    const module = JSON.stringify(new URL('./watcher.js', import.meta.url))
    watcher = new Worker(`setTimeout(() => import(${module}), ${SILENCE_MS / 4})`, { eval: true, workerData })
    watcher.on('message', (problem: string) => void mainWatch.stop().then(() => listener(problem))).unref()
    // Stopped work leaves the thread nothing to wait for, so it would end before it heard why.
    process.once('beforeExit', () => setTimeout(() => {}, SILENCE_MS / 4))
    setInterval(mainWatch.pulse, SILENCE_MS / 4).unref()
  },

  /** A sign of life, which spares the thread a look from the debugger. */
  pulse: (): void => void Atomics.add(pulses, 0, 1),

  async stop(): Promise<void> {
    await watcher?.terminate()
  },
}
