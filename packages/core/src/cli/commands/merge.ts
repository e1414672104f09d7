import { limits } from '../../basics/limits.js'
import { merge, readSimulation, type SimulationResult } from '../../lab/index.js'
import { ExitCode } from '../exit-code.js'
import { inFile } from '../explain-error.js'
import { checkOutput } from '../files/output-file.js'
import { readInput } from '../files/read-input.js'
import { present, type ReportFlags } from '../report/present.js'
import { simulationReport } from '../summaries/simulation.js'
import { jsonText, type Terminal } from '../terminal.js'

export async function mergeCommand(
  paths: string[],
  flags: ReportFlags,
  terminal: Terminal,
): Promise<ExitCode> {
  await checkOutput(flags.out, paths)
  await checkOutput(flags.html, [...paths, flags.out])
  const shards: SimulationResult[] = []
  for (const path of paths) {
    const content = await readInput(path, limits.saveLength)
    shards.push(inFile(path, () => readSimulation(content)))
  }
  const result = merge(shards, { names: paths })
  await present(terminal, flags, { result, report: simulationReport(result), out: jsonText(result) })
  return ExitCode.fine
}
