import { saveOf, stepsIn } from '../store/saves.js'
import type { Store } from '../store/store.js'
import { Displaced, newTable, type Crew, type Thread } from '../threads/crew.js'
import type { Jobs } from '../threads/jobs.js'
import type { Standing } from './standing.js'

/** A room's match in a thread. It may be dropped at any time, and is made again from the store. It does one job at a time. */
export class Copy {
  /** The place in the log that it has played up to. */
  stepAt = -1
  #table = 0
  #thread: Thread | undefined

  constructor(
    private readonly crew: Crew,
    private readonly store: Store,
    private readonly room: string,
  ) {}

  /** Does a job on the match as it stood at that place. */
  async run<Name extends keyof Jobs>(
    { matchAt, stepAt }: Pick<Standing, 'matchAt' | 'stepAt'>,
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]>> {
    for (;;) {
      try {
        const isCurrent = this.#thread !== undefined && this.stepAt === stepAt
        const thread = isCurrent ? this.#thread! : await this.#catchUp(matchAt, stepAt)
        return await thread.run(this.#table, name, input)
      } catch (error) {
        if (!(error instanceof Displaced)) throw error
        this.drop()
      }
    }
  }

  drop(): void {
    this.#thread?.drop(this.#table)
    this.#thread = undefined
  }

  async #catchUp(matchAt: number, stepAt: number): Promise<Thread> {
    let thread = this.#thread
    if (thread && this.stepAt >= matchAt && this.stepAt < stepAt) {
      const steps = stepsIn(await this.store.read(this.room, this.stepAt + 1, stepAt))
      await thread.run(this.#table, 'follow', steps)
    } else {
      this.drop()
      const save = saveOf(await this.store.read(this.room, matchAt, stepAt))
      thread = this.#thread = this.crew.shared()
      this.stepAt = -1
      await thread.run((this.#table = newTable()), 'open', save)
    }
    this.stepAt = stepAt
    return thread
  }
}
