import { Worker } from 'node:worker_threads'
import { OnlineError } from '../online-error.js'
import type { Jobs } from './jobs.js'
import { Slot, type Answer, type Order, type Setting } from './orders.js'

/** The built file, also where this one runs as TypeScript. */
const ENTRY = new URL('../../dist/threads/thread.js', import.meta.url)
const LOOK_MS = 250
/** After so long at one job, a thread is left to that job's room, and the others move to a new one. */
const HOG_MS = 1000
const MOST_SET_ASIDE = 4
const HEAP_MB = 1024

/** A job was not done, through no fault of its own, and the thread no longer holds its match. */
export class Displaced extends Error {}

/** The game's code has failed. `message` may tell a secret of the match, so it is for the server's log alone. */
export class RuleFault extends Error {
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message)
  }
}

interface Waiting {
  readonly table: number
  readonly seconds: number
  readonly resolve: (result: never) => void
  readonly reject: (error: Error) => void
}

let lastTable = 0

/** The number by which threads know one copy of a match. */
export function newTable(): number {
  return (lastTable = (lastTable % 0x7fffffff) + 1)
}

/** Threads that run a game's code. All rooms share one, so that their jobs travel together, until a room holds it up. */
export class Crew {
  readonly #threads = new Set<Thread>()
  #isClosed = false

  constructor(readonly setting: Omit<Setting, 'slots'>) {}

  /** The thread for a match that none holds yet. */
  shared(): Thread {
    if (this.#isClosed) throw new Error('The server is stopping.')
    for (const thread of this.#threads) if (thread.owner === undefined) return thread
    const thread = new Thread(this)
    this.#threads.add(thread)
    return thread
  }

  /** Does a job that keeps no match. */
  async once<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0], seconds?: number) {
    for (const table = newTable(); ;) {
      const thread = this.shared()
      try {
        return await thread.run(table, name, input, seconds)
      } catch (error) {
        if (!(error instanceof Displaced)) throw error
      } finally {
        thread.drop(table)
      }
    }
  }

  /** Whether one more thread may be left to a room. One that rests makes way. */
  makeWay(): boolean {
    const aside = [...this.#threads].filter(({ owner }) => owner !== undefined)
    if (aside.length < MOST_SET_ASIDE) return true
    const resting = aside.find(({ isResting }) => isResting)
    void resting?.end()
    return resting !== undefined
  }

  forget(thread: Thread): void {
    this.#threads.delete(thread)
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all([...this.#threads].map((thread) => thread.end()))
  }
}

export class Thread {
  /** The one table that it serves, once it has been set aside. */
  owner: number | undefined
  readonly #crew: Crew
  readonly #worker: Worker
  readonly #slots = new Int32Array(new SharedArrayBuffer(8))
  readonly #waiting = new Map<number, Waiting>()
  readonly #watch = setInterval(() => this.#look(), LOOK_MS)
  #unsent: Order[] = []
  #serial = 0
  #seen = { serial: 0, forMs: 0 }
  #isEnded = false

  constructor(crew: Crew) {
    this.#crew = crew
    this.#worker = new Worker(ENTRY, {
      workerData: { ...crew.setting, slots: this.#slots } satisfies Setting,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      execArgv: [],
    })
    this.#worker.on('message', (text: string) =>
      (JSON.parse(text) as Answer[]).forEach((each) => this.#hear(each)),
    )
    this.#worker.on('error', (error) => this.#fail(error instanceof Error ? error.message : String(error)))
    this.#worker.on('exit', () => this.#fail('The game ended its thread.'))
  }

  get isResting(): boolean {
    return this.#waiting.size === 0
  }

  serves(table: number): boolean {
    return !this.#isEnded && (this.owner ?? table) === table
  }

  run<Name extends keyof Jobs>(
    table: number,
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    seconds = this.#crew.setting.patienceSeconds,
  ): Promise<ReturnType<Jobs[Name]>> {
    if (!this.serves(table)) return Promise.reject(new Displaced())
    const serial = (this.#serial = (this.#serial % 0x7fffffff) + 1)
    this.#send([serial, table, name, input])
    return new Promise((resolve, reject) => this.#waiting.set(serial, { table, seconds, resolve, reject }))
  }

  drop(table: number): void {
    if (this.owner === table) void this.end()
    else if (this.serves(table)) this.#send([0, table, 'drop', undefined])
  }

  async end(error: Error = new Displaced()): Promise<void> {
    this.#isEnded = true
    this.#crew.forget(this)
    clearInterval(this.#watch)
    for (const { reject } of this.#waiting.values()) reject(error)
    this.#waiting.clear()
    await this.#worker.terminate()
  }

  #send(order: Order): void {
    if (this.#unsent.push(order) > 1) return
    setImmediate(() => {
      this.#worker.postMessage(JSON.stringify(this.#unsent))
      this.#unsent = []
    })
  }

  #hear([serial, result, failure]: Answer): void {
    const waiting = this.#waiting.get(serial)
    this.#waiting.delete(serial)
    if (failure === undefined) waiting?.resolve(result as never)
    else waiting?.reject(new (failure.isRefusal ? OnlineError : RuleFault)(failure.reason, failure.message))
  }

  /** Time is counted in looks, so that none passes while the whole process is held up or the machine sleeps. */
  #look(): void {
    const serial = Atomics.load(this.#slots, Slot.running)
    const running = this.#waiting.get(serial)
    this.#seen = { serial, forMs: serial === this.#seen.serial ? this.#seen.forMs + LOOK_MS : 0 }
    if (serial === 0) return
    const seconds = running?.seconds ?? this.#crew.setting.patienceSeconds
    if (this.#seen.forMs >= seconds * 1000)
      return this.#fail(`It has not returned after ${seconds} s.`, 'too-slow')
    if (!running || this.#seen.forMs < HOG_MS || this.owner !== undefined || !this.#crew.makeWay()) return
    Atomics.store(this.#slots, Slot.owner, (this.owner = running.table))
    for (const [other, { table, reject }] of this.#waiting) {
      if (table === this.owner) continue
      this.#waiting.delete(other)
      reject(new Displaced())
    }
  }

  /** The job that was running is to blame. If none was, the game does not load, and trying again at once would not help. */
  #fail(problem: string, reason = 'rule-failed'): void {
    if (this.#isEnded) return
    const serial = Atomics.load(this.#slots, Slot.running)
    this.#waiting.get(serial)?.reject(new RuleFault(reason, problem))
    void this.end(serial === 0 ? new Error(problem) : undefined)
  }
}
