import { parse } from '#jsonc-parser'
import { decodeText, type JsonFault } from '../../basics/json-text.js'
import { valueAt } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import { merge, readSimulation } from '../../lab/index.js'
import { ExitCode } from '../exit-code.js'
import { CommandError, inFile } from '../explain-error.js'
import { checkOutputs, type OutputFlags } from '../files/outputs.js'
import { readInput } from '../files/read-input.js'
import { present } from '../report/present.js'
import { simulationReport } from '../summaries/simulation.js'
import { jsonText, type Terminal } from '../terminal.js'

export async function mergeCommand(
  paths: string[],
  flags: OutputFlags,
  terminal: Terminal,
): Promise<ExitCode> {
  checkOutputs(flags, paths)
  const shards = []
  for (const path of paths) shards.push(await readShard(path))
  const result = merge(
    shards.map((shard) => shard.result),
    { names: paths },
  )
  // One that was played from code has no sources, only the fingerprint that `merge` has compared.
  const stamped = shards.filter(({ sources }) => sources !== undefined)
  const stranger = stamped.find(({ sources }) => sources !== stamped[0].sources)
  if (stranger) {
    throw new CommandError(
      `${stranger.path} comes from other rules than ${stamped[0].path}: ${result.game.id}, a file that it loads or Orrery changed between them. Play every shard from the same code.`,
    )
  }
  await present(terminal, flags, { result, report: simulationReport(result), out: jsonText(result) })
  return ExitCode.fine
}

async function readShard(path: string) {
  const content = await readInput(path, limits.saveLength)
  const fail = ({ problem }: JsonFault): never => {
    throw new CommandError(problem)
  }
  return inFile(path, () => ({
    path,
    result: readSimulation(content),
    sources: valueAt(parse(decodeText(content, limits.saveLength, fail)), ['sources']),
  }))
}
