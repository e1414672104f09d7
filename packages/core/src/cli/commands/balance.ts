import { ExitCode } from '../exit-code.js'
import type { OutputFlags } from '../files/outputs.js'
import { runOptions } from '../files/read-input.js'
import type { GameFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { present } from '../report/present.js'
import { balanceReport } from '../summaries/balance.js'
import type { Terminal } from '../terminal.js'
import { work, type WorkFlags } from '../workers/work.js'

interface Flags extends GameFlags, OutputFlags, WorkFlags {
  readonly runs?: number
  readonly moves?: string[]
}

export async function balanceCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { runs, moves } = flags
  const { game, config, bots } = await openGame(name, flags)
  const options = { ...runOptions(flags), ...bots, config, runs, moves }
  const result = await work({ name, game, job: 'balance', options }, flags, terminal)
  await present(terminal, flags, { result, report: balanceReport(result) })
  return ExitCode.fine
}
