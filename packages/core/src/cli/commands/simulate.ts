import { ExitCode } from '../exit-code.js'
import type { OutputFlags } from '../files/outputs.js'
import { runOptions } from '../files/read-input.js'
import type { GameFlags } from '../flags.js'
import { sourcesOf } from '../games/load-game.js'
import { openGame } from '../games/open-game.js'
import { stampOf, stampOfOrrery } from '../games/sources.js'
import { present } from '../report/present.js'
import { simulationReport } from '../summaries/simulation.js'
import { jsonText, type Terminal } from '../terminal.js'
import { work, type WorkFlags } from '../workers/work.js'

interface Flags extends GameFlags, OutputFlags, WorkFlags {
  readonly runs: number
  readonly shard?: string
  readonly rotate?: boolean
}

export async function simulateCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { runs, rotate, shard } = flags
  const { game, config, bots } = await openGame(name, flags)
  const options = { ...runOptions(flags), ...bots, config, runs, rotate, shard }
  // Taken before the work, during which Orrery could be updated.
  const sources = shard === undefined ? undefined : stampOf(sourcesOf(game)) + stampOfOrrery()
  const played = await work({ name, game, job: 'simulate', options }, flags, terminal)
  const result = played.shard.count > 1 ? { ...played, sources } : played
  await present(terminal, flags, { result, report: simulationReport(result), out: jsonText(result) })
  return ExitCode.fine
}
