import * as z from 'zod'
import type { Game } from '../../engine.js'
import { isRecord } from '../../basics/json.js'
import { ExitCode } from '../exit-code.js'
import { checkOutput } from '../files/output-file.js'
import { configFiles, readConfig } from '../files/read-input.js'
import type { ConfigFlags } from '../flags.js'
import { loadGame } from '../games/load-game.js'
import { deliver } from '../report/present.js'
import { jsonText, type Terminal } from '../terminal.js'

interface Flags extends ConfigFlags {
  readonly schema?: boolean
  readonly exportTable?: string
  readonly out?: string
  readonly json?: boolean
}

export async function configCommand(name: string, flags: Flags, terminal: Terminal): Promise<ExitCode> {
  await checkOutput(flags.out, [name, ...configFiles(flags)])
  const game = await loadGame(name)
  const text = flags.schema ? jsonText(schemaOf(game)) : await configText(game, flags)
  if (flags.out === undefined) terminal.stdout.write(text)
  else await deliver(terminal, flags, flags.out, text)
  return ExitCode.fine
}

async function configText(game: Game, flags: Flags): Promise<string> {
  const config = await readConfig(game, flags)
  if (flags.exportTable === undefined) return jsonText(config)
  const { exportTable } = await import('../../tables/index.js')
  const csv = exportTable(game, flags.exportTable, { config })
  // Without a byte order mark, Excel takes a file for its system's old encoding.
  return flags.out !== undefined && /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv
}

/** Describes a config file, which may be partial, and not the whole config that a game gets. */
function schemaOf(game: Game): object {
  const schema = z.toJSONSchema(game.config, { io: 'input', target: 'draft-7', unrepresentable: 'any' })
  excuseDefaults(schema, undefined)
  return {
    ...schema,
    title: `Config of ${game.id}`,
    properties: { $schema: { type: 'string' }, ...schema.properties },
    // VS Code reads these two.
    allowComments: true,
    allowTrailingCommas: true,
  }
}

/** Objects with fixed keys merge, so a key that the default supplies is not required, whatever zod says. */
function excuseDefaults(schema: z.core.JSONSchema.JSONSchema, inherited: unknown): void {
  const fallback = inherited ?? schema.default
  const supplied = (key: string) => (isRecord(fallback) ? fallback[key] : undefined)
  if (schema.properties === undefined) return
  for (const [key, child] of Object.entries(schema.properties)) {
    if (typeof child === 'object') excuseDefaults(child, supplied(key))
  }
  const needsNothing = (child: unknown) =>
    isRecord(child) && 'properties' in child && child.required === undefined
  const required = schema.required?.filter(
    (key) => supplied(key) === undefined && !needsNothing(schema.properties?.[key]),
  )
  schema.required = required?.length ? required : undefined
}
