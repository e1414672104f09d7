import { findWin } from '../../lab/index.js'
import { ExitCode } from '../exit-code.js'
import type { OutputFlags } from '../files/outputs.js'
import type { GameFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { withProgress } from '../progress.js'
import { counted } from '../report/format.js'
import { present } from '../report/present.js'
import { findWinReport } from '../summaries/find-win.js'
import type { Terminal } from '../terminal.js'

export async function findWinCommand(
  name: string,
  flags: GameFlags & OutputFlags,
  terminal: Terminal,
): Promise<ExitCode> {
  const { maxStates, seed = 0 } = flags
  const { game, config } = await openGame(name, flags)
  const result = await withProgress(terminal, (show) =>
    findWin(game, {
      config,
      seed,
      maxStates,
      onProgress: ({ states }) => show(`${counted(states, 'state')} found`),
    }),
  )
  await present(terminal, flags, { result, report: findWinReport(game, { seed, config }, result) })
  return result.actions === null ? ExitCode.finding : ExitCode.fine
}
