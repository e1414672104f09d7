import { setImmediate } from 'node:timers/promises'
import { TrainPlan } from '../../lab/train/train-plan.js'
import { ExitCode } from '../exit-code.js'
import { CommandError } from '../explain-error.js'
import type { OutputFlags } from '../files/outputs.js'
import { readBot } from '../files/read-bots.js'
import { botFileIn, type GameFlags } from '../flags.js'
import { sourcesOf } from '../games/load-game.js'
import { openGame } from '../games/open-game.js'
import { stampOf } from '../games/sources.js'
import { withProgress } from '../progress.js'
import { present } from '../report/present.js'
import { trainingInWords, trainReport } from '../summaries/train.js'
import { jsonText, type Terminal } from '../terminal.js'
import { threadCrew, type Crew } from '../workers/crew.js'
import { workWith } from '../workers/work.js'

interface Flags extends GameFlags, OutputFlags {
  readonly seconds?: number
  readonly games?: number
  readonly from?: string
  readonly workers: number
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const

export async function trainCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { seconds, games, seed, maxSteps, maximize, minimize, workers } = flags
  if (flags.out !== undefined && botFileIn(flags.out) === undefined)
    throw new CommandError(
      `Name the bot's file ${flags.out}.json or the like: --policy knows a bot by that ending.`,
    )
  const { game, config } = await openGame(name, flags, flags.from)
  const from = flags.from === undefined ? undefined : await readBot(flags.from, game, config)
  const options = { seconds, games, config, seed, maxSteps, maximize, minimize }
  const plan = new TrainPlan(game, { ...options, from })
  const crew =
    workers > 1
      ? threadCrew(name, { job: 'train', options, stamp: stampOf(sourcesOf(game)) }, workers, terminal)
      : ownThread(plan)
  plan.threads = workers
  const stop = () => (plan.isStopped = true)
  for (const signal of SIGNALS) process.once(signal, stop)
  const result = await withProgress(terminal, (show) =>
    workWith(crew, plan, () => show(trainingInWords(plan))),
  ).finally(() => {
    for (const signal of SIGNALS) process.off(signal, stop)
  })
  const { name: _, ...bot } = result.bot
  await present(terminal, flags, {
    result,
    report: trainReport(result),
    out: jsonText(bot),
    editable: flags.from,
  })
  return ExitCode.fine
}

/** It pauses after each round, so that a signal is heard. */
function ownThread(plan: TrainPlan): Crew {
  return {
    doRound: (inputs, tell) =>
      setImmediate(inputs.map((input, at) => plan.doPiece(input as never, (done) => tell(at, done)))),
    dismiss: async () => {},
  }
}
