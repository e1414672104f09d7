import { quote } from '../../basics/errors.js'
import { canonicalText } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import type { Game } from '../../engine.js'
import type { TuneResult } from '../../lab/index.js'
import { withValue } from '../../lab/sweep/with-value.js'
import { folded } from '../../tables/shapes.js'
import { updateTable } from '../../tables/index.js'
import { CommandError, inFile } from '../explain-error.js'
import type { ConfigFlags } from '../flags.js'
import { deliver, type ReportFlags } from '../report/present.js'
import { jsonText, printLines, type Terminal } from '../terminal.js'
import { editConfig } from './edit-config.js'
import { checkOutput, isSameFile } from './output-file.js'
import { configFiles, readConfig, readInput } from './read-input.js'

export interface TunedFlags extends ConfigFlags, ReportFlags {
  /** A file for each path of `table` that is to be written back. */
  readonly outTable?: ConfigFlags['table']
}

/** Each output may replace the file that it is a tuned copy of, and no other. */
export async function checkTunedFiles(
  game: string,
  flags: TunedFlags & { vary: readonly string[] },
): Promise<void> {
  const { config, table = {}, out, outTable = {} } = flags
  const tables = (files: Record<string, string>, but?: string) =>
    Object.keys(files).flatMap((path) => (path === but ? [] : files[path]))
  await checkOutput(out, [game, ...tables(table)])
  for (const [path, file] of Object.entries(outTable)) {
    if (!Object.hasOwn(table, path))
      throw new CommandError(`--out-table needs a --table with the path ${quote(path)}.`)
    await checkOutput(file, [game, config, out, ...tables(table, path), ...tables(outTable, path)])
  }
  if (out === undefined && flags.outTable === undefined) return
  // The files that are written must hold all of the tuning.
  for (const axis of flags.vary) {
    const path = axis.split('=')[0].trim()
    const holder = tableHolding(path, flags)
    if (holder === undefined ? out !== undefined : Object.hasOwn(outTable, holder)) continue
    const flag = holder === undefined ? '--out <file>' : `--out-table ${holder}=<file>`
    throw new CommandError(`A change to ${path} would not be written. Add ${flag}.`)
  }
}

/** Writes the config and the tables with only the changed values replaced. `before` is the whole config that they made. */
export async function writeTunedFiles(
  game: Game,
  before: unknown,
  { changes, reached }: TuneResult,
  flags: TunedFlags,
  terminal: Terminal,
): Promise<void> {
  const { config, table = {}, out, outTable = {} } = flags
  if (out === undefined && flags.outTable === undefined) return
  if (canonicalText(await readConfig(game, flags)) !== canonicalText(before))
    throw new CommandError('The config or a table was edited during the search, so nothing was written.')
  const holders = changes.map(({ path }) => tableHolding(path, flags))
  const changesIn = (holder: string | undefined) => changes.filter((_, at) => holders[at] === holder)

  const files: [path: string, content: string | Uint8Array][] = []
  if (out !== undefined) {
    const after = changesIn(undefined).reduce((sofar, { path, to }) => withValue(sofar, path, to), before)
    files.push([
      out,
      config === undefined && flags.table === undefined
        ? jsonText(after)
        : await editConfig(config, { before, after }),
    ])
  }
  for (const [path, file] of Object.entries(outTable)) {
    const content = await readInput(table[path], limits.configLength)
    const cells = Object.fromEntries(changesIn(path).map((change) => [change.path, change.to]))
    files.push([file, inFile(table[path], () => updateTable(game, path, content, cells))])
  }
  for (const [file, content] of files) {
    const inputs = configFiles(flags).filter((input) => input !== undefined)
    const isInput = (await Promise.all(inputs.map((input) => isSameFile(input, file)))).includes(true)
    if (reached || !isInput) await deliver(terminal, flags, file, content)
    else printLines(terminal.stderr, [`Left ${file} as it was, since the targets were not reached.`])
  }
}

/** The innermost table that a path of the config lies in. */
function tableHolding(path: string, { table = {} }: ConfigFlags): string | undefined {
  const holders = Object.keys(table).filter((holder) => folded(`${path}.`).startsWith(folded(`${holder}.`)))
  return holders.sort((a, b) => b.length - a.length)[0]
}
