import { quote } from '../../basics/errors.js'
import { canonicalText } from '../../basics/json.js'
import { limits } from '../../basics/limits.js'
import type { Game } from '../../engine.js'
import type { TuneResult } from '../../lab/index.js'
import { withValue } from '../../lab/sweep/with-value.js'
import { applyTables, TableError, updateTable } from '../../tables/index.js'
import { folded } from '../../tables/shapes.js'
import { CommandError, inFile } from '../explain-error.js'
import type { ConfigFlags } from '../flags.js'
import { sourcesOf } from '../games/load-game.js'
import type { OpenGame } from '../games/open-game.js'
import { jsonText, printLines, type Terminal } from '../terminal.js'
import { editConfig } from './edit-config.js'
import { isSameFile } from './output-file.js'
import { checkOutput, deliver, type OutputFlags } from './outputs.js'
import { readConfig, readInput } from './read-input.js'

/** A file for each path in the config. */
type Tables = Readonly<Record<string, string>>

export interface TunedFlags extends ConfigFlags, OutputFlags {
  readonly outTable?: Tables
}

/** Each output may replace the file that it is a tuned copy of. Gives the tables that the config comes from. */
export async function checkTunedFiles(
  opened: OpenGame,
  flags: TunedFlags & { vary: readonly string[] },
): Promise<Tables> {
  const { out, html, outTable = {} } = flags
  let tables = flags.table ?? {}
  const outputs = [out, html]
  for (const [path, file] of Object.entries(outTable)) {
    if (!Object.hasOwn(tables, path)) tables = { ...tables, [path]: await ownTable(opened, path) }
    checkOutput(file, flags, opened.inputs, tables[path])
    if (outputs.some((other) => isSameFile(file, other)))
      throw new CommandError(`Cannot write ${file}: this command uses that file for something else.`)
    outputs.push(file)
  }
  if (out === undefined && flags.outTable === undefined) return tables
  // The files that are written must hold all of the tuning.
  for (const axis of flags.vary) {
    const path = axis.split('=')[0].trim()
    const holder = tableHolding(path, tables)
    if (holder === undefined ? out !== undefined : Object.hasOwn(outTable, holder)) continue
    const flag = holder === undefined ? '--out <file>' : `--out-table ${holder}=<file>`
    throw new CommandError(`A change to ${path} would not be written. Add ${flag}.`)
  }
  return tables
}

/** The file among those that the game imports whose rows are what the config has at `path`. */
async function ownTable({ game, config }: OpenGame, path: string): Promise<string> {
  const found: string[] = []
  for (const file of sourcesOf(game).keys()) {
    if (!/\.(csv|tsv|txt)$/i.test(file)) continue
    try {
      const laid = applyTables<Game>(game, { [path]: await readInput(file, limits.configLength) }, { config })
      if (canonicalText(laid) === canonicalText(config)) found.push(file)
    } catch (error) {
      if (!(error instanceof TableError)) throw error
    }
  }
  if (found.length === 1) return found[0]
  throw new CommandError(
    `--out-table needs a --table with the path ${quote(path)}, or a game whose own table is there.`,
  )
}

/** Writes the config and the tables with only the changed values replaced. */
export async function writeTunedFiles(
  { game, config: before }: OpenGame,
  tables: Tables,
  { changes, reached }: TuneResult,
  flags: TunedFlags,
  terminal: Terminal,
): Promise<void> {
  const { config, out, outTable = {} } = flags
  if (out === undefined && flags.outTable === undefined) return
  if (canonicalText(await readConfig(game, { config, table: tables })) !== canonicalText(before))
    throw new CommandError('The config or a table was edited during the search, so nothing was written.')
  const holders = changes.map(({ path }) => tableHolding(path, tables))
  const changesIn = (holder: string | undefined) => changes.filter((_, at) => holders[at] === holder)

  const files: { file: string; content: string | Uint8Array; original: string | undefined }[] = []
  if (out !== undefined) {
    const after = changesIn(undefined).reduce<unknown>(
      (sofar, { path, to }) => withValue(sofar, path, to),
      before,
    )
    const isWhole = config === undefined && Object.keys(tables).length === 0
    files.push({
      file: out,
      content: isWhole ? jsonText(after) : await editConfig(config, { before, after }),
      original: config,
    })
  }
  for (const [path, file] of Object.entries(outTable)) {
    const original = tables[path]
    const content = await readInput(original, limits.configLength)
    const cells = Object.fromEntries(changesIn(path).map((change) => [change.path, change.to]))
    files.push({ file, content: inFile(original, () => updateTable(game, path, content, cells)), original })
  }
  for (const { file, content, original } of files) {
    if (reached || !isSameFile(file, original)) await deliver(terminal, flags, file, content, original)
    else printLines(terminal.stderr, [`Left ${file} as it was, since the targets were not reached.`])
  }
}

/** The innermost table that a path of the config lies in. */
function tableHolding(path: string, tables: Tables): string | undefined {
  const holders = Object.keys(tables).filter((holder) => folded(`${path}.`).startsWith(folded(`${holder}.`)))
  return holders.sort((a, b) => b.length - a.length)[0]
}
