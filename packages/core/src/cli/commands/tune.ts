import { ExitCode } from '../exit-code.js'
import { runOptions } from '../files/read-input.js'
import { checkTunedFiles, writeTunedFiles, type TunedFlags } from '../files/tuned-files.js'
import type { GameFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { present } from '../report/present.js'
import { tuneReport } from '../summaries/tune.js'
import type { Terminal } from '../terminal.js'
import { work, type WorkFlags } from '../workers/work.js'

interface Flags extends GameFlags, TunedFlags, WorkFlags {
  readonly vary: readonly string[]
  readonly target: Record<string, number>
  readonly within?: Record<string, number>
  readonly runs?: number
  readonly rotate?: boolean
}

export async function tuneCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { vary, target: targets, within, runs, rotate } = flags
  const opened = await openGame(name, flags, flags.config)
  const { game, config, bots } = opened
  const tables = await checkTunedFiles(opened, flags)
  const options = { ...runOptions(flags), ...bots, config, vary, targets, within, runs, rotate }
  const result = await work({ name, game, job: 'tune', options }, flags, terminal)
  await present(terminal, flags, { result, report: tuneReport(result) })
  await writeTunedFiles(opened, tables, result, flags, terminal)
  return result.reached ? ExitCode.fine : ExitCode.finding
}
