import { solve, solveValue } from '../../lab/index.js'
import { ExitCode } from '../exit-code.js'
import type { OutputFlags } from '../files/outputs.js'
import type { GameFlags } from '../flags.js'
import { openGame } from '../games/open-game.js'
import { withProgress } from '../progress.js'
import { counted } from '../report/format.js'
import { present } from '../report/present.js'
import { solveCharts } from '../summaries/solve-charts.js'
import { solveReport, valueReport } from '../summaries/solve.js'
import type { Terminal } from '../terminal.js'

type Flags = GameFlags & OutputFlags & { readonly valueOnly?: boolean }

export async function solveCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const { maximize, minimize, tolerance, maxStates, seed, html } = flags
  const { game, config, bots } = await openGame(name, flags)
  if (flags.valueOnly) {
    const result = await withProgress(terminal, (show) => {
      const onProgress = ({ states }: { states: number }) => show(`${counted(states, 'state')} worked out`)
      return solveValue(game, { maximize, minimize, maxStates, config, seed, onProgress })
    })
    await present(terminal, flags, { result, report: valueReport(result) })
    return ExitCode.fine
  }
  const { result, charts } = await withProgress(terminal, (show) => {
    const onProgress = ({ states }: { states: number }) => show(`${counted(states, 'state')} found`)
    const options = { maximize, minimize, tolerance, maxStates }
    const solved = solve(game, { ...options, config, seed, policy: bots.policy, onProgress })
    return {
      result: solved,
      charts: html === undefined ? [] : solveCharts(game, solved, { ...options, show }),
    }
  })
  await present(terminal, flags, { result, report: solveReport(game, result, charts) })
  return result.goal === 'win' && result.shortestWin === null ? ExitCode.finding : ExitCode.fine
}
