import type { Game } from '../../engine.js'
import type { Progress } from '../../lab/progress.js'
import { sizeOf, workAlone, type Plan } from '../../lab/rounds.js'
import { simulate, type SimulateOptions } from '../../lab/simulate/simulate.js'
import { sourcesOf } from '../games/load-game.js'
import { stampOf } from '../games/sources.js'
import { progressText, withProgress } from '../progress.js'
import { amount } from '../report/format.js'
import type { Terminal } from '../terminal.js'
import type { Crew } from './crew.js'
import { jobs, type Assignment, type JobName } from './jobs.js'

export interface WorkFlags {
  readonly workers: number
  readonly queue?: string
}

type ResultOf<Name extends JobName> =
  ReturnType<Awaited<ReturnType<(typeof jobs)[Name]>>['rounds']> extends Generator<unknown, infer Result>
    ? Result
    : never

const PROGRESS: Record<Exclude<JobName, 'train'>, (progress: Progress) => string> = {
  simulate: (progress) => progressText(progress, 'run'),
  sweep: (progress) => progressText(progress, 'point'),
  balance: (progress) => progressText(progress, 'run'),
  // A search does not know how long it will be.
  tune: ({ done }) => `Searching: ${amount(done)} runs or solves so far`,
}

/** Does a job where the flags say, and shows its progress. `name` is the game as the command line gave it. */
export async function work<Name extends keyof typeof PROGRESS>(
  { name, game, job, options }: Assignment<Name> & { name: string; game: Game },
  { workers, queue }: WorkFlags,
  terminal: Terminal,
): Promise<ResultOf<Name>> {
  const plan = (await jobs[job](game, options as never)) as Plan<unknown, unknown, ResultOf<Name>>
  return withProgress(terminal, async (show) => {
    const onProgress = (progress: Progress) => show(PROGRESS[job](progress))
    if (queue !== undefined || workers > 1) {
      const order = { job, options, stamp: stampOf(sourcesOf(game)) }
      const crew =
        queue === undefined
          ? (await import('./crew.js')).threadCrew(name, order, workers, terminal)
          : await (await import('../queue/queue-crew.js')).QueueCrew.hire(queue, game, order, terminal)
      return workWith(crew, plan, onProgress)
    }
    // In one piece, it has nothing to merge.
    if (job === 'simulate')
      return simulate(game, { ...(options as SimulateOptions), onProgress }) as ResultOf<Name>
    return workAlone(plan, onProgress)
  })
}

export async function workWith<Input, Output, Result>(
  crew: Crew,
  plan: Plan<Input, Output, Result>,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  const rounds = plan.rounds()
  let done = 0
  let round
  try {
    round = rounds.next()
    while (!round.done) {
      const pieces = round.value
      const total = done + sizeOf(pieces)
      const counted = pieces.map(() => 0)
      const tell = (at: number, doneNow: number) => {
        const before = counted[at]
        counted[at] = Math.min(doneNow, pieces[at].size)
        onProgress({ done: (done += counted[at] - before), total })
      }
      const inputs = pieces.map(({ input }) => input)
      round = rounds.next((await crew.doRound(inputs, tell)) as Output[])
    }
    return round.value
  } finally {
    await crew.dismiss(round?.done === true)
  }
}
