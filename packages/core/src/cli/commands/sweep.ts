import { ExitCode } from '../exit-code.js'
import { CommandError } from '../explain-error.js'
import { deliver, type OutputFlags } from '../files/outputs.js'
import { editConfig } from '../files/edit-config.js'
import { isSameFile } from '../files/output-file.js'
import { runOptions } from '../files/read-input.js'
import type { GameFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { present } from '../report/present.js'
import { sweepReport } from '../summaries/sweep.js'
import { jsonText, type Terminal } from '../terminal.js'
import { work, type WorkFlags } from '../workers/work.js'

interface Flags extends GameFlags, OutputFlags, WorkFlags {
  readonly vary: readonly string[]
  readonly target?: number
  readonly runs?: number
}

export async function sweepCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { vary, target, runs } = flags
  if (flags.out !== undefined && target === undefined) {
    throw new CommandError('--out writes the config nearest to a target. Add one, such as --target 0.4.')
  }
  // It may be the config itself, which is then edited in place, unless tables hold some of its values.
  const editable = flags.table ? undefined : flags.config
  const { game, config, bots } = await openGame(name, flags, editable)
  const options = { ...runOptions(flags), ...bots, config, vary, target, runs }
  const result = await work({ name, game, job: 'sweep', options }, flags, terminal)
  await present(terminal, flags, { result, report: sweepReport(game, result) })
  if (flags.out === undefined || result.nearest === null) return ExitCode.fine
  const after = result.nearest.config
  const text = isSameFile(flags.out, editable)
    ? await editConfig(editable, { before: result.config, after })
    : jsonText(after)
  await deliver(terminal, flags, flags.out, text, editable)
  return ExitCode.fine
}
